#include "predict/calibrated.h"

#include "predict/race.h"

static const float SETTLED = 0.002F;     /* a ball this unlikely to be still free is not followed */
static const double LEAST_TAKER = 0.005; /* below this no one is named */

/* Of a ball this unlikely to be still free, a player so many metres short gets next to nothing. */
static const float NEARLY_SETTLED = 0.05F, LONG_SHOT = -0.7F;

/* The probability of each player's touch at each step. Only `blocks` are set. */
struct touches {
	float p[MATCH_PLAYERS][REACH_BLOCKS][LANES];
	uint32_t blocks[MATCH_PLAYERS];
};

/*
 * Returns the probability that the ball is still free after the block. A player's cues are only
 * worked out once he has a hope, so those who come after the ball is settled cost nothing.
 */
static float play_block(const struct hazard *hazard, const struct race *race, float still_free,
	struct touches *touches)
{
	struct cues cues[MATCH_PLAYERS];
	int block = race->block;

	for (int lane = 0; lane < LANES && still_free > SETTLED; lane++) {
		float least_margin = still_free > NEARLY_SETTLED ? RACE_HOPELESS : LONG_SHOT;
		uint32_t hopeful = 0;
		double all_odds =
			0; /* a double, so that the order of the players does not matter */

		EACH_PLAYER (i, race_runners(race))
			hopeful |= (uint32_t)(race_margin(race, i, lane) >= least_margin) << i;
		EACH_PLAYER (i, hopeful) {
			float *p = touches->p[i][block];

			if (!(touches->blocks[i] >> block & 1)) {
				touches->blocks[i] |= 1U << block;
				memset(p, 0, sizeof touches->p[i][block]);
				race_cues(race, i, &cues[i]);
			}
			all_odds += p[lane] =
				hazard_odds(hazard, race_camp(race, i), &cues[i], lane);
		}
		still_free /= 1 + (float)all_odds;
		EACH_PLAYER (i, hopeful)
			touches->p[i][block][lane] *= still_free;
	}
	return still_free;
}

/* Adds up the player's probabilities until they pass `enough`; `step` is where that was. */
static double add_up(const struct touches *touches, int player, double enough, int *step)
{
	double sum = 0;

	for (uint32_t rest = touches->blocks[player]; rest; rest &= rest - 1) {
		int block = __builtin_ctz(rest);

		for (int lane = 0; lane < LANES; lane++) {
			sum += touches->p[player][block][lane];
			*step = block * LANES + lane;
			if (sum > enough)
				return sum;
		}
	}
	return sum;
}

void calibrated_predict(
	const struct hazard *hazard, const struct scene *scene, struct prediction *out)
{
	struct touches touches;
	struct race race;
	float still_free = 1;
	double best = LEAST_TAKER;

	memset(touches.blocks, 0, sizeof touches.blocks);
	race_start(scene, &race);
	while (still_free > SETTLED && race_advance(&race))
		still_free = play_block(hazard, &race, still_free, &touches);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		int step = 0;
		double p = add_up(&touches, i, INFINITY, &step);

		if (p <= 0)
			continue;
		add_up(&touches, i, p / 2, &step);
		out->chances[i] = (struct chance){ p, step + 1, reach_point(&race.path, step) };
		if (p > best) {
			best = p;
			out->player = i;
		}
	}
}
