/* Who gets a kicked ball, when and where. */
#ifndef ONETWO_PLAY_PREDICT_H
#define ONETWO_PLAY_PREDICT_H

#include "play/fitted.h"
#include "play/scene.h"

enum predictor_kind {
	PREDICTOR_CLASSIC,
	PREDICTOR_KINEMATIC,
	PREDICTOR_CALIBRATED,
	PREDICTOR_KINDS
};

struct predictor {
	enum predictor_kind kind;
	const struct fitted *fitted;
};

/* One player's prospect. Without a chance, `steps` and `point` mean nothing. */
struct chance {
	double p;  /* that the next touch is his; a yes/no predictor gives 0 or 1 */
	int steps; /* frames until his touch shows: one more than until he can play the ball */
	struct vec point; /* where he plays it */
};

struct prediction {
	double p_lost;   /* that the other side touches next */
	double p_nobody; /* that the ball leaves the pitch, or lies, untouched */
	int player;      /* the likeliest, or NOBODY */
	struct chance chances[MATCH_PLAYERS];
};

/* Allocates nothing; safe on any thread. The cost grows with the players near the ball's path. */
void predict(const struct predictor *predictor, const struct scene *scene, struct prediction *out);

/* The prediction for a real flight, from its first frame. */
void predict_flight(const struct predictor *predictor, const struct replay *replay,
	const struct flight *flight, struct prediction *out);

/* "classic", "kinematic" or "calibrated". */
const char *predict_name(enum predictor_kind kind);

#endif
