/* One team's games in a ledger, against everyone or against one opponent, added up. */
#ifndef ONETWO_EVIDENCE_SCOPE_H
#define ONETWO_EVIDENCE_SCOPE_H

#include "evidence/ledger.h"

/* More games would show only what is too slight to matter, so this many are drawn by lot. */
enum { SCOPE_MOST_GAMES = 200 };

/* In the order of a survey's groups: the reference comes first. */
enum party { THEM, US, PARTIES };

struct scope_game {
	int row; /* in the ledger */
	enum side side;
	bool is_whole;
	const struct side_book *books[PARTIES];
};

struct scope_absence {
	const char *reason;
	int games;
};

struct scope {
	struct ledger *ledger;
	int team, opponent;             /* the latter is NO_TEAM for everyone */
	ARRAY(struct scope_game) games; /* those whose play counts */
	ARRAY(int) opponents;           /* in those, by name */
	ARRAY(struct scope_absence) absences;
	int left_out, older;            /* games; the older ones count, but have no measures */
	int whole, wins, draws, losses; /* only whole games count in these, and in `score` */
	int score[PARTIES];
	double cycles;        /* of the whole games together */
	bool is_short_handed; /* most games had a team of fewer than eleven */
	struct tallies tallies[PARTIES];
	struct positions positions; /* ours */
};

/* It holds its games until it is freed. */
void scope_open(struct ledger *ledger, int team, int opponent, struct scope *scope);
/* The same for chosen rows of the ledger, whatever they may be used for. */
void scope_open_rows(
	struct ledger *ledger, int team, const int *rows, int count, struct scope *scope);
void scope_free(struct scope *scope);

static inline struct count scope_count(
	const struct scope *scope, const struct pattern *pattern, enum party party)
{
	return tallies_count(&scope->tallies[party], pattern);
}

/* Some players' cases of a measure in all its games. */
struct observation scope_observe(
	const struct scope *scope, enum party party, enum measure_id measure, uint32_t players);

static inline const char *scope_team_name(const struct scope *scope, int team)
{
	return scope->ledger->teams.items[team];
}

static inline bool scope_row_is_whole(const struct scope *scope, int row)
{
	return scope->ledger->games.items[row].admission.use == USE_WHOLE;
}

#endif
