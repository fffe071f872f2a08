/* Did a team get better or worse between two sets of games, and what changed? */
#ifndef ONETWO_COMPARE_AB_H
#define ONETWO_COMPARE_AB_H

#include "base/buffer.h"
#include "base/error.h"
#include "behaviour/traits.h"
#include "compare/measures.h"
#include "game/frame.h"
#include "math/contrast.h"
#include "store/csv/table.h"

/* The first metrics, of which the first three come from matches.csv; the rest of teams.csv follows.
 */
enum { METRIC_GOAL_DIFFERENCE, METRIC_WIN_RATE, METRIC_CRASHES, METRIC_ADJUSTED };
enum { SCORE_METRICS = METRIC_ADJUSTED };

enum { AB_FEW_GAMES = 5 }; /* in a run; fewer may agree on a rare count by chance */

#define AB_DEFAULT_DROP 0.75 /* goals a game */

enum ab_verdict {
	AB_UNTESTED, /* too few games */
	AB_OPEN,
	AB_BETTER,
	AB_WORSE,
	AB_HIGHER, /* of a metric that is neither good nor bad */
	AB_LOWER,
	AB_VERDICTS
};

/* In rising order of what decides the exit status. */
enum ab_outcome { AB_PASSED, AB_UNDECIDED, AB_REGRESSION };

/* The games that a gate still needs: of B alone, or in each run if A's are too few for that. */
struct ab_need {
	int games; /* 0 if it cannot be said */
	bool in_each;
	bool is_least; /* that many give a first estimate, and no more */
};

struct metric {
	const struct column *column;
	const struct measure *measure;
	const struct topic *topic;
	bool gated;
	double drop; /* the worsening that a gate must be able to catch; 0 leaves it to ab_judge */
	/* From ab_judge. */
	struct contrast contrast;
	double low, high;  /* the difference's confidence interval */
	double p_adjusted; /* among the gates, or among all changes */
	enum ab_verdict verdict;
	/* Of a gate. */
	double power; /* the chance that these games catch the drop */
	enum ab_outcome outcome;
	struct ab_need need;
};

/* One row of behaviour.csv. Frames and cycles are for a low and a high case; 0 is none. */
struct showing {
	float cases, value;
	int frames[2], cycles[2];
};

typedef struct showing team_showings[TEAM_PLAYERS][TRAITS];

struct ab_game {
	int group, opponent; /* indexes `opponents` */
	char *match;
	enum side side;
	bool counts;             /* otherwise it is left out, and only tells of crashes */
	double *values;          /* for each metric; NAN if it has none */
	team_showings *showings; /* NULL without rows in behaviour.csv */
};

struct opponent {
	char *name;
};

struct left_out {
	int group;
	char *match, *reason;
};

struct ab {
	const char *folders[GROUPS], *teams[GROUPS];
	double alpha;
	bool pooled; /* all opponents count as one */
	ARRAY(struct metric) metrics;
	ARRAY(struct ab_game) games;
	ARRAY(struct opponent) opponents;
	ARRAY(struct left_out) left_out;
	int fair_games[GROUPS], games_in_both;
	/* From ab_judge. */
	bool lacks_adjusted; /* so that plain goal difference is the default gate */
	enum ab_outcome outcome;
	struct ab_need need; /* the most that any gate has */
};

/* With every metric, no gate and no games. */
void ab_init(struct ab *ab);
void ab_free(struct ab *ab);

/*
 * "METRIC" or "METRIC=DROP", by its column or its name. False unless it is a metric that can be
 * worse.
 */
bool ab_add_gate(struct ab *ab, const char *text);
bool ab_has_gate(const struct ab *ab);

/* An opponent's index in `opponents`; a new one is added. */
int ab_opponent(struct ab *ab, const char *name);

/* A game that counts, without values. The pointer lasts until the next one. */
struct ab_game *ab_add_game(struct ab *ab, int group, int opponent, const char *match);

/* A metric over the games against one opponent, or all for NOBODY. */
struct contrast ab_contrast(const struct ab *ab, int metric, int opponent);

/*
 * Half of alpha goes to a gate that is worse, and half to the changes. Of that the metrics that are
 * no gates get this share, and behaviour the rest.
 */
#define AB_TOTALS_SHARE 0.15

bool ab_has_behaviour(const struct ab *ab); /* of both runs */

/* Only some games have behaviour. Releases count differently, so totals differ by themselves. */
bool ab_mixes_releases(const struct ab *ab);

static inline bool ab_has_few_games(const struct contrast *contrast)
{
	return contrast->counts[GROUP_A] < AB_FEW_GAMES || contrast->counts[GROUP_B] < AB_FEW_GAMES;
}

/* Whether both runs have values of it. No other metric is shown or counted. */
bool ab_is_compared(const struct metric *metric);
int ab_count_compared(const struct ab *ab);

static inline bool ab_has_changed(const struct metric *metric)
{
	return metric->verdict > AB_OPEN;
}

const char *ab_verdict_name(enum ab_verdict verdict);

#endif
