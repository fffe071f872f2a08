/* One team's games in a ledger, against everyone or against one opponent, added up. */
#ifndef ONETWO_FINDINGS_SCOPE_H
#define ONETWO_FINDINGS_SCOPE_H

#include "findings/ledger.h"

enum party { US, THEM, PARTIES };

struct scope_game {
	int row; /* in the ledger, and in matches.csv */
	enum side side;
	const struct side_book *books[PARTIES];
};

struct count {
	int tries, slips;
	double cost;
};

struct scope_total {
	struct occasion occasion;
	struct count counts[PARTIES];
};

struct scope_absence {
	const char *reason;
	int games;
};

struct scope {
	const struct ledger *ledger;
	int team, opponent;             /* the latter is NO_TEAM for everyone */
	ARRAY(struct scope_game) games; /* those that count */
	ARRAY(int) opponents;           /* in those, by name */
	ARRAY(struct scope_absence) absences;
	int left_out;
	int wins, draws, losses, goals[PARTIES];
	ARRAY(struct scope_total) totals[TOPICS];
};

/* A slip, and where to find it. */
struct sighting {
	const struct scope_game *game;
	const struct slip *slip;
};

struct sightings {
	ARRAY(struct sighting) list;
};

/* The ledger must outlast it. */
void scope_open(const struct ledger *ledger, int team, int opponent, struct scope *scope);
void scope_free(struct scope *scope);

struct count scope_count(
	const struct scope *scope, const struct pattern *pattern, enum party party);

/* A party's slips, the costliest first; `opponent` may narrow them further. Free the list. */
struct sightings scope_slips(
	const struct scope *scope, const struct pattern *pattern, enum party party, int opponent);

static inline const char *scope_team_name(const struct scope *scope, int team)
{
	return scope->ledger->teams.items[team];
}

#endif
