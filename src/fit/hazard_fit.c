/* The optimiser: Adam (Kingma and Ba, 2015) on standardised cues, with signs kept by projection. */
#include "fit/hazard_fit.h"

#include "base/memory.h"
#include "math/random.h"

enum { BATCHES = 32, EPOCHS = 120 };
enum { PARAMETERS = sizeof(struct hazard) / sizeof(float) };

static const float PRIOR = 16;          /* the precision of each weight's normal prior */
static const float FIRST_RATE = 0.015F; /* of learning; it falls evenly to 0 */
static const double SHAKE = 0.06;       /* of each weight, before each batch */
/*
 * In log odds for each standard deviation. Games among equals cannot teach that a side which keeps
 * missing the ball will miss it again, so every model is made to believe it.
 */
static const float LEAST_FORM_SLOPE = 0.5F;

/* LANES trials of one camp, as the network takes them. */
struct block {
	struct cues cues;
	enum camp camp;
	int used;
	int step[LANES]; /* trials with the same number compete */
	float touched[LANES];
	struct activity activity;
};

struct batch {
	ARRAY(struct block) blocks;
	int open[CAMPS]; /* one more than the index of the block being filled; 0 if none */
	int steps;
};

struct scaling {
	double mean[CAMPS][CUES], spread[CAMPS][CUES];
};

union parameters {
	struct hazard hazard;
	float all[PARAMETERS];
};

struct optimiser {
	union parameters now, shaken, slope, momentum, variance;
};

static void measure_scaling(const struct trials *trials, struct scaling *scaling)
{
	double count[CAMPS] = { 1e-9, 1e-9 };

	*scaling = (struct scaling){ 0 };
	ARRAY_EACH (trial, &trials->list) {
		count[trial->camp]++;
		for (int cue = 0; cue < CUES; cue++) {
			scaling->mean[trial->camp][cue] += trial->cues[cue];
			scaling->spread[trial->camp][cue] +=
				(double)trial->cues[cue] * trial->cues[cue];
		}
	}
	for (int camp = 0; camp < CAMPS; camp++)
		for (int cue = 0; cue < CUES; cue++) {
			double mean = scaling->mean[camp][cue] /= count[camp];
			double variance = scaling->spread[camp][cue] / count[camp] - mean * mean;

			/* The floor keeps a cue that hardly varies in these games from blowing up
			 * in others. */
			scaling->spread[camp][cue] = sqrt(fmax(variance, 0.01));
		}
}

static void add_trial(const struct trial *trial, const struct scaling *scaling, struct batch *batch)
{
	int *open = &batch->open[trial->camp];

	if (*open == 0 || batch->blocks.items[*open - 1].used == LANES) {
		ARRAY_PUSH(&batch->blocks, (struct block){ .camp = trial->camp });
		*open = batch->blocks.count;
	}
	struct block *block = &batch->blocks.items[*open - 1];
	int lane = block->used++;

	batch->steps += trial->starts_step;
	block->step[lane] = batch->steps - 1;
	block->touched[lane] = trial->touched;
	for (int cue = 0; cue < CUES; cue++)
		block->cues.value[cue][lane] =
			(float)((trial->cues[cue] - scaling->mean[trial->camp][cue]) /
				scaling->spread[trial->camp][cue]);
}

LANE_KERNEL static void add_block_slope(
	const struct block *block, const float *all_odds, struct network *restrict slope)
{
	for (int lane = 0; lane < block->used; lane++) {
		float error = block->activity.odds[lane] / (1 + all_odds[block->step[lane]]) -
			block->touched[lane];
		float blame[HAZARD_UNITS];

		for (int unit = 0; unit < HAZARD_UNITS; unit++) {
			bool active = unit == 0 || block->activity.units[unit][lane] > 0;

			blame[unit] = active ? error * hazard_unit_sign(unit) : 0;
			slope->bias[unit] += blame[unit];
		}
		for (int cue = 0; cue < hazard_cue_count(block->camp); cue++)
			for (int unit = 0; unit < HAZARD_UNITS; unit++)
				slope->weights[cue][unit] +=
					blame[unit] * block->cues.value[cue][lane];
	}
}

/* Of the batch's negative log-likelihood, and its share of the prior. */
static void find_slope(const struct hazard *hazard, struct batch *batch, struct hazard *slope)
{
	float *all_odds = MEMORY_NEW(float, batch->steps);
	float prior = PRIOR / BATCHES;

	*slope = (struct hazard){ 0 };
	for (int camp = 0; camp < CAMPS; camp++)
		for (int cue = 0; cue < CUES; cue++)
			for (int unit = 0; unit < HAZARD_UNITS; unit++)
				slope->camps[camp].weights[cue][unit] =
					prior * hazard->camps[camp].weights[cue][unit];
	ARRAY_EACH (block, &batch->blocks) {
		hazard_odds(hazard, block->camp, &block->cues, &block->activity);
		for (int lane = 0; lane < block->used; lane++)
			all_odds[block->step[lane]] += block->activity.odds[lane];
	}
	ARRAY_EACH (block, &batch->blocks)
		add_block_slope(block, all_odds, &slope->camps[block->camp]);
	free(all_odds);
}

static void keep_rising(enum cue cue, struct network *network)
{
	for (int unit = 0; unit < HAZARD_UNITS; unit++)
		if (network->weights[cue][unit] * hazard_unit_sign(unit) < 0)
			network->weights[cue][unit] = 0;
}

static void keep_in_bounds(struct hazard *hazard)
{
	for (enum cue cue = 0; cue < RISING_CUES; cue++)
		keep_rising(cue, &hazard->camps[CAMP_DEFENDER]);
	for (enum camp camp = 0; camp < CAMPS; camp++) {
		float *slope = &hazard->camps[camp].weights[CUE_FORM_RELIABLE][0];

		keep_rising(CUE_FORM_RELIABLE, &hazard->camps[camp]);
		*slope = lane_max(*slope, LEAST_FORM_SLOPE);
	}
}

/* Slopes taken a little off the weights favour fits that hold up on other games. */
static void shake(struct random *random, struct optimiser *optimiser)
{
	for (int i = 0; i < PARAMETERS; i++)
		optimiser->shaken.all[i] =
			optimiser->now.all[i] + (float)random_between(random, -SHAKE, SHAKE);
}

static void descend(struct optimiser *optimiser, float rate)
{
	for (int i = 0; i < PARAMETERS; i++) {
		float slope = optimiser->slope.all[i];
		float *momentum = &optimiser->momentum.all[i];
		float *variance = &optimiser->variance.all[i];

		*momentum += 0.1F * (slope - *momentum);
		*variance += 0.01F * (slope * slope - *variance);
		optimiser->now.all[i] -= rate * *momentum / (sqrtf(*variance) + 1e-3F);
	}
	keep_in_bounds(&optimiser->now.hazard);
}

static void start_at_random(struct random *random, struct hazard *hazard)
{
	for (enum camp camp = 0; camp < CAMPS; camp++) {
		hazard->camps[camp].bias[0] = -4;
		for (int cue = 0; cue < hazard_cue_count(camp); cue++)
			for (int unit = 1; unit < HAZARD_UNITS; unit++)
				hazard->camps[camp].weights[cue][unit] =
					(float)random_between(random, -0.1, 0.1);
	}
	keep_in_bounds(hazard);
}

/* So that the networks take cues as they come. */
static void fold_in_scaling(const struct scaling *scaling, struct hazard *hazard)
{
	for (int camp = 0; camp < CAMPS; camp++)
		for (int cue = 0; cue < CUES; cue++)
			for (int unit = 0; unit < HAZARD_UNITS; unit++) {
				struct network *network = &hazard->camps[camp];
				double weight =
					network->weights[cue][unit] / scaling->spread[camp][cue];

				network->weights[cue][unit] = (float)weight;
				network->bias[unit] -= (float)(weight * scaling->mean[camp][cue]);
			}
}

void hazard_fit(const struct trials *trials, struct hazard *hazard)
{
	struct optimiser *optimiser = MEMORY_NEW(struct optimiser, 1);
	struct batch batches[BATCHES] = { 0 };
	struct random random = { 1 };
	struct scaling scaling;
	int flights = 0;

	measure_scaling(trials, &scaling);
	ARRAY_EACH (trial, &trials->list) {
		flights += trial->starts_flight;
		add_trial(trial, &scaling, &batches[flights % BATCHES]);
	}
	start_at_random(&random, &optimiser->now.hazard);
	int rounds = EPOCHS * BATCHES;
	for (int round = 0; round < rounds; round++) {
		shake(&random, optimiser);
		find_slope(&optimiser->shaken.hazard, &batches[round % BATCHES],
			&optimiser->slope.hazard);
		descend(optimiser, FIRST_RATE * (1 - (float)round / (float)rounds));
	}
	*hazard = optimiser->now.hazard;
	fold_in_scaling(&scaling, hazard);
	for (int i = 0; i < BATCHES; i++)
		free(batches[i].blocks.items);
	free(optimiser);
}
