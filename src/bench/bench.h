/* Real flights with each predictor's answer: what the intercept bench scores. */
#ifndef ONETWO_BENCH_BENCH_H
#define ONETWO_BENCH_BENCH_H

#include "replay/scenes.h"

/* The user's own predictor comes after the built-in ones. */
enum { BENCH_OWN = PREDICTOR_KINDS, BENCH_PREDICTORS };

/* What a predictor leaves unsaid is NAN. */
struct predictor_answer {
	double p_lost;
	double steps; /* 0 if it names no one */
	int player;   /* NOBODY if it names no one */
	bool says_player;
};

struct bench_flight {
	int match; /* for the caller to number */
	int frame, cycle, player;
	int next_player; /* NOBODY unless the flight ends in one player's touch */
	int steps;
	bool is_standard; /* scored by default */
	bool is_scored;
	double ball_decay;
	struct vec ball, ball_vel; /* in its first frame */
	struct vec played_at;      /* where the next player played it */
	struct predictor_answer answers[BENCH_PREDICTORS];
};

struct bench_flights {
	ARRAY(struct bench_flight) list; /* in order of match, then of frame */
};

/* Append every flight of the match. Those that end in one player's touch get built-in answers. */
void bench_gather(
	const struct replay *replay, const struct fitted *fitted, struct bench_flights *flights);

/* From the point where the answer's timing has the ball to where it was really played. */
double bench_metres_off(const struct bench_flight *flight, const struct predictor_answer *answer);

const char *bench_predictor_name(int predictor);

#endif
