#include "fit/threat_fit.h"

enum { NEWTON_STEPS = 60, FIT_ROUNDS = 4000 };

/*
 * With all weights but the constant held at or below 0, threat never rises away from the goal,
 * whatever the games. The prior is a plain slope; it decides only where the games have next to no
 * goals.
 */
static const double PRIOR[THREAT_TERMS] = { 0, -2, -2, -0.5 };
static const double PRIOR_PRECISION = 2;

void threat_gather(const struct replay *replay, struct threat_counts *counts)
{
	const struct match *match = replay->match;
	struct mode next_goal = { MODE_GOAL, SIDE_NONE };
	int goal_frame = 0;

	for (int frame = match->frames.count - 1; frame >= 0; frame--) {
		const struct frame *shown = match_frame(match, frame);
		int holder = players_sole(replay->moments[frame].kickable);

		if (shown->mode.kind == MODE_GOAL) {
			next_goal = shown->mode;
			goal_frame = frame;
		}
		if (holder == NOBODY || !frame_is_play_on(shown))
			continue;
		struct vec ball = pitch_view(player_side(holder), shown->ball);
		int column = (int)clamp(ball.x + PITCH_HALF_LENGTH, 0, THREAT_COLUMNS - 1);
		int row = (int)clamp(fabs(ball.y), 0, THREAT_ROWS - 1);

		counts->frames[column][row]++;
		counts->goals[column][row] += next_goal.side == player_side(holder) &&
			goal_frame - frame <= THREAT_FRAMES;
	}
}

void threat_add_counts(const struct threat_counts *more, struct threat_counts *counts)
{
	for (int column = 0; column < THREAT_COLUMNS; column++)
		for (int row = 0; row < THREAT_ROWS; row++) {
			counts->frames[column][row] += more->frames[column][row];
			counts->goals[column][row] += more->goals[column][row];
		}
}

/* The log-posterior around the present weights, as a quadratic. */
struct quadratic {
	double slope[THREAT_TERMS], curvature[THREAT_TERMS][THREAT_TERMS];
};

static struct quadratic measure_quadratic(
	const struct threat_counts *counts, const struct threat *threat)
{
	struct quadratic quadratic = { 0 };

	for (int i = 0; i < THREAT_TERMS; i++) {
		quadratic.slope[i] = PRIOR_PRECISION * (PRIOR[i] - threat->weights[i]);
		quadratic.curvature[i][i] = PRIOR_PRECISION;
	}
	for (int column = 0; column < THREAT_COLUMNS; column++)
		for (int row = 0; row < THREAT_ROWS; row++) {
			double terms[THREAT_TERMS];

			struct vec point = { column + 0.5 - PITCH_HALF_LENGTH, row + 0.5 };

			threat_terms(point, terms);
			double p = threat_at(threat, point);
			double expected = counts->frames[column][row] * p;

			for (int i = 0; i < THREAT_TERMS; i++) {
				quadratic.slope[i] +=
					(counts->goals[column][row] - expected) * terms[i];
				for (int j = 0; j < THREAT_TERMS; j++)
					quadratic.curvature[i][j] +=
						expected * (1 - p) * terms[i] * terms[j];
			}
		}
	return quadratic;
}

/* Half a Newton step, found one weight at a time so that the bounds can be kept. */
static void climb(struct quadratic quadratic, struct threat *threat)
{
	double move[THREAT_TERMS] = { 0 };

	for (int round = 0; round < FIT_ROUNDS; round++) {
		int i = round % THREAT_TERMS;
		double change = quadratic.slope[i] / quadratic.curvature[i][i];

		if (i > 0)
			change = fmin(change, -threat->weights[i] - move[i]);
		move[i] += change;
		for (int j = 0; j < THREAT_TERMS; j++)
			quadratic.slope[j] -= change * quadratic.curvature[i][j];
	}
	for (int i = 0; i < THREAT_TERMS; i++)
		threat->weights[i] += clamp(move[i] / 2, -1, 1);
}

void threat_fit(const struct threat_counts *counts, struct threat *threat)
{
	for (int i = 0; i < THREAT_TERMS; i++)
		threat->weights[i] = PRIOR[i];
	for (int step = 0; step < NEWTON_STEPS; step++)
		climb(measure_quadratic(counts, threat), threat);
}
