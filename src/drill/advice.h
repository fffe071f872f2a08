/*
 * A row of decisions.csv, as the two kicks that a drill plays: the player's own, and the advised
 * one.
 */
#ifndef ONETWO_DRILL_ADVICE_H
#define ONETWO_DRILL_ADVICE_H

#include "drill/setting.h"
#include "events/run_note.h"
#include "math/random.h"

struct advice {
	int kicker;        /* in the log, like the point */
	struct vec target; /* of the advised kick */
	double speed;      /* at its launch */
	double chosen_value, advised_value;

	/* From the log, as the setting has it. */
	struct vec launch; /* of the advised kick, without noise */
	double kick_noise; /* the most that the server adds to that */
};

/* Why the two kicks cannot be played from this frame, or NULL. */
const char *advice_misfit(const struct advice *advice, const struct replay *replay, int frame);

/* Give the setting of its frame the player's own kick, and work out the advised one. */
void advice_prepare(
	struct advice *advice, const struct replay *replay, bool turned, struct setting *setting);

/* Replace that kick with the advised one, struck with the server's noise. */
void advice_strike(const struct advice *advice, double top_speed, struct random *random,
	struct setting *setting);

#endif
