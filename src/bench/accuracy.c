#include "bench/accuracy.h"

#include <math.h>

#include "base/memory.h"
#include "math/random.h"
#include "math/vec.h"

enum { RESAMPLES = 1000 };

static const double TAIL = 0.025;
static const double SUREST = 0.001; /* keeps a yes/no predictor's log-loss finite */

struct mean {
	double sum, weight;
};

static void add(struct mean *mean, double value, double weight)
{
	if (isnan(value))
		return;
	mean->sum += value * weight;
	mean->weight += weight;
}

static void add_guess(const struct guess *guess, double surprise, double weight, struct mean *means,
	struct accuracy_bin *bins)
{
	double p = guess->p_lost;

	add(&means[MEASURE_PLAYER_ERROR], guess->player_wrong, weight);
	add(&means[MEASURE_STEPS_ERROR], fabs(guess->steps_off), weight);
	add(&means[MEASURE_POSITION_ERROR], guess->metres_off, weight);
	if (isnan(p))
		return;
	bool wrong = (p > 0.5) != guess->lost;
	struct accuracy_bin *bin = &bins[p < 1 ? (int)(p * ACCURACY_BINS) : ACCURACY_BINS - 1];

	add(&means[MEASURE_SIDE_ERROR], wrong, weight);
	add(&means[guess->lost ? MEASURE_UNSAFE_ALLOWED : MEASURE_SAFE_REFUSED], wrong, weight);
	add(&means[MEASURE_BRIER], (p - guess->lost) * (p - guess->lost), weight);
	add(&means[MEASURE_LOG_LOSS], surprise, weight);
	bin->count += weight;
	bin->stated += weight * p;
	bin->observed += weight * guess->lost;
}

struct sample {
	const struct guess *guesses;
	const double *surprises; /* each guess's log-loss */
	int count;
	int *weights; /* how often each match is drawn */
};

/* The share of lost-kept pairs in which the lost flight has the higher p_lost; ties count half. */
static struct mean area_under_roc(const struct sample *sample)
{
	const struct guess *end = sample->guesses + sample->count;
	double kept_below = 0;
	double all_lost = 0;
	double pairs_won = 0;

	for (const struct guess *guess = sample->guesses; guess < end && !isnan(guess->p_lost);) {
		double tied[2] = { 0 };

		for (double p = guess->p_lost; guess < end && guess->p_lost == p; guess++)
			tied[guess->lost] += sample->weights[guess->match];
		pairs_won += tied[true] * (kept_below + tied[false] / 2);
		kept_below += tied[false];
		all_lost += tied[true];
	}
	return (struct mean){ pairs_won, all_lost * kept_below };
}

static void measure_sample(const struct sample *sample, struct accuracy *out)
{
	struct mean means[MEASURES] = { 0 };

	*out = (struct accuracy){ 0 };
	for (int i = 0; i < sample->count; i++)
		add_guess(&sample->guesses[i], sample->surprises[i],
			sample->weights[sample->guesses[i].match], means, out->bins);
	means[MEASURE_AUC] = area_under_roc(sample);
	for (const struct accuracy_bin *bin = out->bins; bin < out->bins + ACCURACY_BINS; bin++) {
		means[MEASURE_CALIBRATION_ERROR].sum += fabs(bin->stated - bin->observed);
		means[MEASURE_CALIBRATION_ERROR].weight += bin->count;
	}
	for (int i = 0; i < MEASURES; i++) {
		out->value[i] = means[i].weight > 0 ? means[i].sum / means[i].weight : NAN;
		out->low[i] = out->high[i] = NAN;
	}
}

/* NAN goes last. */
static int compare_numbers(const void *first, const void *second)
{
	double a = *(const double *)first;
	double b = *(const double *)second;

	return isnan(a) || isnan(b) ? !!isnan(a) - !!isnan(b) : (a > b) - (a < b);
}

static int compare_guesses(const void *a, const void *b)
{
	return compare_numbers(
		&((const struct guess *)a)->p_lost, &((const struct guess *)b)->p_lost);
}

/* Percentile intervals. Flights of one match are alike, so whole matches are drawn. */
static void bootstrap(struct sample *sample, const int *matches, int count, struct accuracy *out)
{
	double values[MEASURES][RESAMPLES];
	struct random random = { 1 };

	for (int round = 0; round < RESAMPLES; round++) {
		struct accuracy drawn;

		for (int i = 0; i < count; i++)
			sample->weights[matches[i]] = 0;
		for (int i = 0; i < count; i++)
			sample->weights[matches[random_below(&random, count)]]++;
		measure_sample(sample, &drawn);
		for (int i = 0; i < MEASURES; i++)
			values[i][round] = drawn.value[i];
	}
	for (int i = 0; i < MEASURES; i++) {
		int last = RESAMPLES - 1;

		qsort(values[i], RESAMPLES, sizeof(double), compare_numbers);
		while (last > 0 && isnan(values[i][last]))
			last--;
		out->low[i] = values[i][lround(TAIL * last)];
		out->high[i] = values[i][lround((1 - TAIL) * last)];
	}
}

void accuracy_measure(struct guess *guesses, int count, int matches, struct accuracy *out)
{
	double *surprises = MEMORY_NEW(double, count);
	struct sample sample = { guesses, surprises, count, MEMORY_NEW(int, matches) };
	ARRAY(int) present = { 0 };

	qsort(guesses, (size_t)count, sizeof *guesses, compare_guesses);
	for (int i = 0; i < count; i++) {
		double p = clamp(guesses[i].p_lost, SUREST, 1 - SUREST);

		surprises[i] = -log(guesses[i].lost ? p : 1 - p);
		sample.weights[guesses[i].match] = 1;
	}
	for (int match = 0; match < matches; match++)
		if (sample.weights[match])
			ARRAY_PUSH(&present, match);
	measure_sample(&sample, out);
	if (present.count > 1)
		bootstrap(&sample, present.items, present.count, out);
	free(present.items);
	free(sample.weights);
	free(surprises);
}

const char *accuracy_name(enum measure measure)
{
	static const char *const NAMES[MEASURES] = { "side_error", "player_error", "steps_error",
		"position_error", "safe_refused", "unsafe_allowed", "brier", "log_loss", "auc",
		"calibration_error" };

	return NAMES[measure];
}
