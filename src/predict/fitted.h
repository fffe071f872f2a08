/* The model file: everything that is fitted to recorded games. */
#ifndef ONETWO_PREDICT_FITTED_H
#define ONETWO_PREDICT_FITTED_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "predict/hazard.h"
#include "predict/threat.h"

/* Of the log-linear score for whom a kick was meant. */
struct receiver_weights {
	double pace, too_hard, covered, gain;   /* of a point */
	double distance, offside, keeper, took; /* of a player */
	double run, late, closing, turn;        /* of a player and a point */
};

/* Of what a kick was for. */
struct intent_weights {
	double base, fit, log_steps, chase; /* log-odds of a pass against a dribble */
	double plain_fit;                   /* a receiver who fits better is plainly meant */
	double hopeless_fit;                /* two real passes in a thousand fit worse */
};

/* Of the log-odds that a shot scores. */
struct xg_weights {
	double base, gap, log_angle;
};

struct fitted {
	uint32_t checksum; /* of the numbers; tells models apart */
	struct threat threat;
	struct hazard hazard;
	struct receiver_weights receiver;
	struct intent_weights intent;
	struct xg_weights xg;
};

/* Load a file that `onetwo fit` wrote, or the built-in model if `path` is NULL. */
bool fitted_load(const char *path, struct fitted *fitted, struct error *err);

/* The file's text. The counts of what it was fitted to go into a comment. */
void fitted_write(const struct fitted *fitted, int games, int flights, struct buffer *out);

#endif
