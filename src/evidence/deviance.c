#include "evidence/deviance.h"

#include "base/memory.h"
#include "math/vec.h"

/*
 * With a case or two in a game, their own chance outweighs whatever else makes games differ, and
 * with hundreds it does not. So that belief counts for as many games as this, over the cases in
 * one.
 */
static const double PRIOR_CASES = 100;
static const double TINY = 1e-9;

static double entropy_term(double share, double expected)
{
	return share > TINY ? share * log(share / fmax(expected, TINY)) : 0;
}

/* Of one case with this mean, where another was expected. */
static double unit_deviance(const struct asked *asked, double mean, double expected)
{
	if (!asked->question.is_share)
		return (mean - expected) * (mean - expected) / asked->variance;
	mean = clamp(mean, 0, 1);
	return 2 * (entropy_term(mean, expected) + entropy_term(1 - mean, 1 - expected));
}

/* Returns how many of the units from `first` to `end` have cases. */
static int centre_stratum(
	const int *order, const struct observation *seen, int first, int end, struct asked *asked)
{
	struct observation all = { 0 };
	int games = 0;

	for (int i = first; i < end; i++)
		observation_add(&all, seen[order[i]]);
	for (int i = first; i < end; i++) {
		struct observation own = seen[order[i]];

		if (!(own.cases > 0))
			continue;
		asked->cases[i] = (float)own.cases;
		asked->residuals[i] = (float)(own.sum - own.cases * observation_mean(all));
		asked->deviance += own.cases *
			unit_deviance(asked, observation_mean(own), observation_mean(all));
		games++;
	}
	return games;
}

struct asked deviance_prepare(const struct unit *units, const int *order, int count,
	struct question question, const struct observation *seen)
{
	struct asked asked = { question, MEMORY_NEW(float, 2 * count + 1), .freedom = -1 };
	struct observation all = { 0 };
	double within = 0;
	int games = 0;

	asked.residuals = asked.cases + count;
	for (int i = 0; i < count; i++)
		if (seen[i].cases > 0) {
			observation_add(&all, seen[i]);
			within += seen[i].squares - seen[i].sum * observation_mean(seen[i]);
		}
	if (!(all.cases > 0))
		return asked;
	asked.all_cases = all.cases;
	asked.mean = observation_mean(all);
	/* Games that happen to agree are not trusted to vary by less than is worth telling. */
	asked.variance = fmax(all.squares / all.cases - asked.mean * asked.mean,
		fmax(TINY, question.least * question.least));
	for (int first = 0, end = 0; first < count; first = end) {
		int stratum = units[order[first]].stratum;

		while (end < count && units[order[end]].stratum == stratum)
			end++;
		int seen_in = centre_stratum(order, seen, first, end, &asked);

		games += seen_in;
		asked.freedom += seen_in - (seen_in > 0);
	}
	asked.least_dispersion = 1;
	if (question.is_share || within > TINY)
		asked.prior_deviance = asked.prior_freedom = PRIOR_CASES * games / all.cases;
	else if (all.cases <= games) /* a total of a game tells nothing of how its cases vary */
		asked.least_dispersion =
			fmax(TINY, question.least * question.least / asked.variance);
	return asked;
}

void deviance_borrow(struct asked *asked, struct scatter of_others)
{
	asked->prior_deviance += of_others.deviance;
	asked->prior_freedom += of_others.freedom;
}

struct answer deviance_answer(const struct asked *asked, struct split split)
{
	double freedom = asked->freedom + asked->prior_freedom,
	       share = split.cases / asked->all_cases;
	struct answer answer = { { NAN, NAN }, NAN, NAN, freedom, .p = 1, .pooled_p = 1 };

	if (!(split.information > 1e-3))
		return answer;
	answer.difference = split.excess / split.information;
	answer.means[GROUP_A] = asked->mean - share * answer.difference;
	answer.means[GROUP_B] = asked->mean + (1 - share) * answer.difference;
	double between = split.information *
		(unit_deviance(asked, answer.means[GROUP_A], asked->mean) / share +
			unit_deviance(asked, answer.means[GROUP_B], asked->mean) / (1 - share));
	double dispersion = fmax(asked->least_dispersion,
		(asked->prior_deviance + fmax(0, asked->deviance - between)) / freedom);

	if (!(freedom >= 1 && between > TINY))
		return answer;
	double t_squared = between / dispersion;

	answer.error = fabs(answer.difference) / sqrt(t_squared);
	/* Wallace's (1959) approximation of Student's distribution. */
	answer.z = copysign(sqrt((freedom - 0.5) * log1p(t_squared / freedom)), answer.difference);
	return answer;
}
