#include "predict/calibrated.h"

#include "predict/race.h"

static const float SETTLED = 0.002F;     /* a ball this unlikely to be still free is not followed */
static const double LEAST_TAKER = 0.005; /* below this no one is named */

/* The probability of each player's touch at each step. Only `blocks` are set. */
struct touches {
	float p[MATCH_PLAYERS][REACH_BLOCKS][LANES];
	uint32_t blocks[MATCH_PLAYERS];
};

static void find_odds(const struct hazard *hazard, const struct race *race, int player, float *odds,
	float *all_odds)
{
	union hazard_work work;

	race_cues(race, player, &work.cues);
	hazard_odds(hazard, race_camp(race, player), &work, odds);
	EACH_LANE (lane) {
		odds[lane] = race_is_hopeless(race, player, lane) ? 0 : odds[lane];
		all_odds[lane] += odds[lane];
	}
}

/*
 * Returns the probability that the ball is still free after the block. A player's odds are only
 * worked out once he has a hope, so those who come after the ball is settled cost nothing.
 */
static float play_block(const struct hazard *hazard, const struct race *race, float still_free,
	struct touches *touches)
{
	uint32_t waiting = race_runners(race);
	float all_odds[LANES] = { 0 };
	float share[LANES] = { 0 };

	for (int lane = 0; lane < LANES && still_free > SETTLED; lane++) {
		EACH_PLAYER (i, waiting) {
			if (race_is_hopeless(race, i, lane))
				continue;
			find_odds(hazard, race, i, touches->p[i][race->block], all_odds);
			touches->blocks[i] |= 1U << race->block;
			waiting &= ~(1U << i);
		}
		share[lane] = still_free /= 1 + all_odds[lane];
	}
	EACH_PLAYER (i, race_runners(race) & ~waiting) {
		float *p = touches->p[i][race->block];

		EACH_LANE (lane)
			p[lane] *= share[lane];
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
