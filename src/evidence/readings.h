/* One side's measures in one game. This is the one reader of behaviour.csv. */
#ifndef ONETWO_EVIDENCE_READINGS_H
#define ONETWO_EVIDENCE_READINGS_H

#include "behaviour/positions.h"
#include "evidence/survey.h"
#include "store/rows.h"

/* A case to watch. There is none while `frame` is 0. */
struct shown_case {
	uint16_t frame, cycle;
	int8_t x, y; /* of the ball, in metres in his team's view */
};

struct reading {
	float cases, value;
	float spread, typical;      /* of a mean; 0 and NAN where they are not known */
	struct shown_case shown[2]; /* a no and a yes, or twice a typical case */
};

/* What is said of a case to watch. */
struct case_figure {
	float value; /* of a mean, that of its typical case; of a share, the game's */
	int cases;   /* in that game */
	bool is_yes; /* of a share, the answer in this case */
};

static inline struct case_figure reading_figure(const struct reading *reading, bool is_yes)
{
	return (struct case_figure){ isnan(reading->typical) ? reading->value : reading->typical,
		(int)reading->cases, is_yes };
}

struct readings {
	struct reading of[TEAM_PLAYERS][PLAYER_MEASURES];
};

/* The caller frees them. NULL if the side has no rows. */
struct readings *readings_from_rows(const struct rows *behaviour, enum side side);

/* Some players' cases together. `readings` may be NULL. */
struct observation readings_observe(
	const struct readings *readings, enum measure_id measure, uint32_t players);

/* Who plays where, by their mean places in some games. Any of the readings may be NULL. */
struct positions readings_positions(struct readings *const *games, int count);

static inline double readings_strength(enum measure_id measure, const struct answer *answer)
{
	return measure_strength(measure, answer->difference, answer->error);
}

/*
 * How a survey asks about a measure. The caller's `level` is split by the kind of measure, so that
 * the many places of players do not drown the few things that a team can plainly get wrong.
 */
static inline struct question readings_question(enum measure_id id, int level)
{
	const struct measure *measure = &measures[id];
	bool is_share = measure->form == FORM_SHARE,
	     can_be_wrong = measure->better && !measure->is_effect;

	return (struct question){ is_share, measure->least,
		.level = 4 * level + 2 * is_share + can_be_wrong };
}

#endif
