#include "evidence/survey.h"

#include <string.h>

#include "base/memory.h"
#include "math/lanes.h"
#include "math/random.h"

enum { SHUFFLES = 512 };
/*
 * Someone who looks after every game has more tries, so a look may spend only a part of the error
 * rate. The largest parts go to looks with this much information, which is that of four to eight
 * games in each group. Fewer games show only what is gross, and more show all that matters.
 * Neighbouring looks overlap, so that the parts add up to the whole.
 */
static const double FIRST_FULL_LOOK = 2, LAST_FULL_LOOK = 4, FULL_LOOKS = 8;
/* A shuffle that stays below this many standard errors cannot set the limit. */
static const double FAINT_Z = 1.5;

/* For each unit and shuffle, 1 if the unit is in group B. */
struct shuffles {
	float (*in_b)[SHUFFLES];
	double strongest[SHUFFLES]; /* the most evidence that any question gives */
};

/* The sum of some questions' squared z. */
struct pool {
	int members;
	double real, shuffled[SHUFFLES];
	double evidence;
};

static int by_stratum(const void *first, const void *second, void *units)
{
	int a = *(const int *)first, b = *(const int *)second;
	int lead =
		((const struct unit *)units)[a].stratum - ((const struct unit *)units)[b].stratum;

	return lead ? lead : a - b;
}

void survey_open(const struct unit *units, int count, struct survey *survey)
{
	*survey = (struct survey){ count, MEMORY_NEW(struct unit, count + 1),
		.order = MEMORY_NEW(int, count + 1) };
	for (int i = 0; i < count; i++) {
		survey->units[i] = units[i];
		survey->order[i] = i;
	}
	qsort_r(survey->order, (size_t)count, sizeof(int), by_stratum, survey->units);
}

void survey_open_paired(int games, struct survey *survey)
{
	struct unit *units = MEMORY_NEW(struct unit, GROUPS * games + 1);

	for (int i = 0; i < GROUPS * games; i++)
		units[i] = (struct unit){ i % GROUPS, i / GROUPS };
	survey_open(units, GROUPS * games, survey);
	free(units);
}

void survey_free(struct survey *survey)
{
	ARRAY_EACH (asked, &survey->asked)
		free(asked->cases);
	free(survey->asked.items);
	free(survey->answers.items);
	free(survey->units);
	free(survey->order);
}

static const struct unit *unit_at(const struct survey *survey, int place)
{
	return &survey->units[survey->order[place]];
}

static bool ends_stratum(const struct survey *survey, int place)
{
	return place + 1 == survey->count ||
		unit_at(survey, place + 1)->stratum != unit_at(survey, place)->stratum;
}

/* With `cases` NULL, each unit is one case. */
static double information_of(const struct survey *survey, const float *cases)
{
	double information = 0, stratum[GROUPS] = { 0 };

	for (int i = 0; i < survey->count; i++) {
		stratum[unit_at(survey, i)->group] += cases ? cases[i] : 1;
		if (!ends_stratum(survey, i))
			continue;
		if (stratum[GROUP_A] > 0)
			information += stratum[GROUP_A] * stratum[GROUP_B] /
				(stratum[GROUP_A] + stratum[GROUP_B]);
		stratum[GROUP_A] = stratum[GROUP_B] = 0;
	}
	return information;
}

static struct answer answer_of(const struct survey *survey, const struct asked *asked)
{
	struct split split = { .information = information_of(survey, asked->cases) };
	int games[GROUPS] = { 0 };

	for (int i = 0; i < survey->count; i++) {
		int group = unit_at(survey, i)->group;

		games[group] += asked->cases[i] > 0;
		split.excess += group == GROUP_B ? asked->residuals[i] : 0;
		split.cases += group == GROUP_B ? asked->cases[i] : 0;
	}
	struct answer answer = deviance_answer(asked, split);

	memcpy(answer.games, games, sizeof games);
	return answer;
}

/* The negative logarithm of the chance of so large a z, on either side. */
static double evidence_of_z(double z)
{
	const double far_out = 30; /* erfc is about to underflow */

	return fabs(z) < far_out ? -log(erfc(fabs(z) / M_SQRT2)) : z * z / 2 + log(fabs(z));
}

static double evidence_of(const struct asked *asked, const struct answer *answer)
{
	return fabs(answer->difference) >= asked->question.least ? evidence_of_z(answer->z) : 0;
}

/* What an answer adds to the pool of all questions. The faint ones would only add noise. */
static double part_in_whole(const struct asked *asked, const struct answer *answer)
{
	return fabs(answer->difference) >= asked->question.least
		? fmax(0, answer->z * answer->z - FAINT_Z * FAINT_Z)
		: 0;
}

int survey_ask(struct survey *survey, struct question question, const struct observation *seen)
{
	ARRAY_PUSH(&survey->asked,
		deviance_prepare(survey->units, survey->order, survey->count, question, seen));
	ARRAY_PUSH(&survey->answers, answer_of(survey, ARRAY_LAST(&survey->asked)));
	return survey->answers.count - 1;
}

struct scatter survey_scatter(
	const struct survey *survey, struct question question, const struct observation *seen)
{
	struct asked asked =
		deviance_prepare(survey->units, survey->order, survey->count, question, seen);

	free(asked.cases);
	return (struct scatter){ asked.deviance, asked.freedom + 1 };
}

void survey_steady(struct survey *survey, struct scatter of_others)
{
	deviance_borrow(ARRAY_LAST(&survey->asked), of_others);
	*ARRAY_LAST(&survey->answers) = answer_of(survey, ARRAY_LAST(&survey->asked));
}

struct answer survey_try(
	const struct survey *survey, struct question question, const struct observation *seen)
{
	struct asked asked =
		deviance_prepare(survey->units, survey->order, survey->count, question, seen);
	struct answer answer = answer_of(survey, &asked);

	answer.p = exp(-evidence_of(&asked, &answer));
	free(asked.cases);
	return answer;
}

/* The logarithm of the number of ways to split the units into groups of these sizes. */
static double count_splits(const struct survey *survey)
{
	double ways = 0, stratum[GROUPS] = { 0 };

	for (int i = 0; i < survey->count; i++) {
		double own = ++stratum[unit_at(survey, i)->group];

		ways += log((stratum[GROUP_A] + stratum[GROUP_B]) / own);
		if (ends_stratum(survey, i))
			stratum[GROUP_A] = stratum[GROUP_B] = 0;
	}
	return ways;
}

/* False if that gave the real split, or the real one with the groups exchanged. */
static bool shuffle_once(
	const struct survey *survey, struct random *random, int shuffle, struct shuffles *shuffles)
{
	int moved = 0;

	for (int i = 0, first = 0; i < survey->count; i++) {
		int other = first + random_below(random, i - first + 1);

		shuffles->in_b[i][shuffle] = shuffles->in_b[other][shuffle];
		shuffles->in_b[other][shuffle] = (float)unit_at(survey, i)->group;
		first = ends_stratum(survey, i) ? i + 1 : first;
	}
	for (int i = 0; i < survey->count; i++)
		moved += (int)shuffles->in_b[i][shuffle] != unit_at(survey, i)->group;
	return moved > 0 && moved < survey->count;
}

struct splits {
	float excess[SHUFFLES], cases[SHUFFLES], information[SHUFFLES];
};

LANE_KERNEL static void split_all(const struct survey *survey, const struct shuffles *shuffles,
	const struct asked *asked, struct splits *restrict splits)
{
	float of_b[SHUFFLES] = { 0 }, of_both = 0;

	*splits = (struct splits){ 0 };
	for (int i = 0; i < survey->count; i++) {
		const float *in_b = shuffles->in_b[i];
		float cases = asked->cases[i], residual = asked->residuals[i];

		of_both += cases;
#pragma omp simd
		for (int n = 0; n < SHUFFLES; n++) {
			splits->excess[n] += in_b[n] * residual;
			of_b[n] += in_b[n] * cases;
		}
		if (!ends_stratum(survey, i) || of_both == 0)
			continue;
#pragma omp simd
		for (int n = 0; n < SHUFFLES; n++) {
			splits->information[n] += of_b[n] * (of_both - of_b[n]) / of_both;
			splits->cases[n] += of_b[n];
			of_b[n] = 0;
		}
		of_both = 0;
	}
}

/* A quick bound, which spares most shuffles their logarithms. */
static bool is_faint(const struct asked *asked, struct split split)
{
	double variance =
		asked->question.is_share ? asked->mean * (1 - asked->mean) : asked->variance;
	double dispersion = (asked->prior_deviance + asked->deviance) /
		(asked->prior_freedom + asked->freedom + 1);

	return split.excess * split.excess < FAINT_Z * FAINT_Z * split.information * variance *
			fmax(asked->least_dispersion, dispersion) ||
		fabs(split.excess) < asked->question.least * split.information;
}

static void shuffle_question(const struct survey *survey, const struct asked *asked, double price,
	struct shuffles *shuffles, struct pool *pools, struct pool *whole)
{
	const int *own_pools = asked->question.pools;
	struct splits splits;

	split_all(survey, shuffles, asked, &splits);
	for (int n = 0; n < SHUFFLES; n++) {
		struct split split = { splits.excess[n], splits.cases[n], splits.information[n] };
		bool faint = is_faint(asked, split);

		if (faint && !own_pools[0] && !own_pools[1])
			continue;
		struct answer answer = deviance_answer(asked, split);

		for (int i = 0; i < SURVEY_POOLS_EACH; i++)
			pools[own_pools[i]].shuffled[n] += answer.z * answer.z;
		if (faint)
			continue;
		whole->shuffled[n] += part_in_whole(asked, &answer);
		shuffles->strongest[n] =
			fmax(shuffles->strongest[n], evidence_of(asked, &answer) - price);
	}
}

/*
 * A pool's members go together in ways that only the shuffles show. Its sum is taken for a scaled
 * chi-square with their mean and variance, whose cube root is nearly normal (Wilson and Hilferty).
 */
static void weigh_pool(struct pool *pool, double price, struct shuffles *shuffles)
{
	struct sample sample = { 0 };

	for (int n = 0; n < SHUFFLES; n++)
		sample_add(&sample, pool->shuffled[n]);
	double spread = sample.squares / SHUFFLES / (9 * sample.mean * sample.mean);

	for (int n = -1; spread > 0 && n < SHUFFLES; n++) {
		double root = cbrt((n < 0 ? pool->real : pool->shuffled[n]) / sample.mean);
		double evidence = evidence_of_z(fmax(0, root - 1 + spread) / sqrt(spread)) - price;

		if (n < 0)
			pool->evidence = evidence;
		else
			shuffles->strongest[n] = fmax(shuffles->strongest[n], evidence);
	}
}

static int descending(const void *first, const void *second)
{
	double a = *(const double *)first, b = *(const double *)second;

	return (a < b) - (a > b);
}

/* A price is the evidence that a question gives up for its part of the error rate. */
struct settling {
	double prices[SURVEY_LEVELS], pool_price, whole_price;
	struct pool whole;  /* of all questions; it has members only in a watched survey */
	struct pool *pools; /* the first is for questions that have none */
	int pool_count;
};

static bool is_tested(const struct answer *answer)
{
	return !isnan(answer->difference);
}

static void gather_pools(const struct survey *survey, struct settling *settling)
{
	settling->pool_count = 1;
	ARRAY_EACH (asked, &survey->asked)
		for (int i = 0; i < SURVEY_POOLS_EACH; i++)
			if (asked->question.pools[i] >= settling->pool_count)
				settling->pool_count = asked->question.pools[i] + 1;
	settling->pools = MEMORY_NEW(struct pool, settling->pool_count);
	for (int n = 0; n < survey->asked.count; n++)
		for (int i = 0; is_tested(&survey->answers.items[n]) && i < SURVEY_POOLS_EACH;
			i++) {
			struct pool *pool =
				&settling->pools[survey->asked.items[n].question.pools[i]];

			pool->members++;
			pool->real += survey->answers.items[n].z * survey->answers.items[n].z;
		}
	settling->pools->members = 0;
}

static void gather_whole(const struct survey *survey, struct pool *whole)
{
	for (int n = 0; n < survey->asked.count; n++) {
		whole->members += is_tested(&survey->answers.items[n]);
		whole->real += part_in_whole(&survey->asked.items[n], &survey->answers.items[n]);
	}
}

static void set_prices(const struct survey *survey, struct settling *settling)
{
	int counts[SURVEY_LEVELS] = { 0 }, pools = 0, levels = 0;

	for (int i = 0; i < survey->asked.count; i++)
		counts[survey->asked.items[i].question.level] +=
			is_tested(&survey->answers.items[i]);
	for (int i = 0; i < settling->pool_count; i++)
		pools += settling->pools[i].members > 1;
	for (int level = 0; level < SURVEY_LEVELS; level++)
		levels += counts[level] > 0;
	levels += (pools > 0) + (settling->whole.members > 1);
	for (int level = 0; level < SURVEY_LEVELS; level++)
		settling->prices[level] = log(fmax(1, levels * counts[level]));
	settling->pool_price = log(fmax(1, levels * pools));
	settling->whole_price = log(fmax(1, levels));
}

/* The evidence that the strongest question passes in a share `alpha` of the shuffles. */
static double limit_of(const struct survey *survey, struct settling *settling, double alpha)
{
	const double finest =
		16.0 / SHUFFLES; /* beyond it, evidence falls off as its chance does */
	double share = fmax(alpha, finest);

	/* Too few games have too few splits, and get Bonferroni's bound. */
	if (count_splits(survey) < log(GROUPS / share))
		return -log(alpha);
	struct shuffles shuffles = { .in_b = memory_zeroed(
					     (size_t)survey->count, sizeof *shuffles.in_b) };
	struct random random = { 1 };

	for (int n = 0; n < SHUFFLES; n++) {
		while (!shuffle_once(survey, &random, n, &shuffles))
			continue;
		shuffles.strongest[n] = -INFINITY;
	}
	double floor = INFINITY; /* what a single question needs */

	for (int i = 0; i < survey->asked.count; i++) {
		const struct asked *asked = &survey->asked.items[i];
		double price = settling->prices[asked->question.level];

		if (!is_tested(&survey->answers.items[i]))
			continue;
		shuffle_question(
			survey, asked, price, &shuffles, settling->pools, &settling->whole);
		floor = fmin(floor, -log(share) - price);
	}
	for (int i = 0; i < settling->pool_count; i++)
		if (settling->pools[i].members > 1)
			weigh_pool(&settling->pools[i], settling->pool_price, &shuffles);
	if (settling->whole.members > 1)
		weigh_pool(&settling->whole, settling->whole_price, &shuffles);
	qsort(shuffles.strongest, SHUFFLES, sizeof(double), descending);
	free(shuffles.in_b);
	return fmax(floor, shuffles.strongest[(int)(share * SHUFFLES) - 1]) + log(share / alpha);
}

static double price_of_look(double information)
{
	return log(FULL_LOOKS) +
		fmax(2 * log(FIRST_FULL_LOOK / fmin(information, FIRST_FULL_LOOK)),
			1.5 * log(information / LAST_FULL_LOOK));
}

static bool any_passes(const struct survey *survey, const struct settling *settling, double limit)
{
	for (int n = 0; n < survey->asked.count; n++) {
		const struct asked *asked = &survey->asked.items[n];

		if (evidence_of(asked, &survey->answers.items[n]) >=
			limit + settling->prices[asked->question.level])
			return true;
	}
	return false;
}

void survey_settle(struct survey *survey, double alpha, bool is_watched)
{
	struct settling settling = { .whole.evidence = -INFINITY };

	gather_pools(survey, &settling);
	if (is_watched)
		gather_whole(survey, &settling.whole);
	set_prices(survey, &settling);
	for (int i = 0; i < settling.pool_count; i++)
		settling.pools[i].evidence = -INFINITY;
	double look = is_watched ? price_of_look(information_of(survey, NULL)) : 0;
	double limit = limit_of(survey, &settling, alpha) + look;
	/* Beside a clear change, the backing would only add its faint effects. */
	double backing = any_passes(survey, &settling, limit) ? -INFINITY : settling.whole.evidence;

	for (int n = 0; n < survey->asked.count; n++) {
		const struct asked *asked = &survey->asked.items[n];
		struct answer *answer = &survey->answers.items[n];
		double evidence = evidence_of(asked, answer);
		double own = evidence - settling.prices[asked->question.level];
		double backed = fmin(own + look, backing);

		if (evidence > 0)
			answer->p = fmin(1, alpha * exp(limit - fmax(own, backed)));
		for (int i = 0; i < SURVEY_POOLS_EACH; i++)
			answer->pooled_p = fmin(answer->pooled_p,
				alpha *
					exp(limit -
						settling.pools[asked->question.pools[i]].evidence));
	}
	free(settling.pools);
}
