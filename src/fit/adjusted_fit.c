/*
 * A build's other games tell how good it is, and share none of this game's luck. So the cues of
 * each game are fitted to the mean goal difference of the others. That shrinks the sum towards 0,
 * and a last step stretches it until a goal of it goes with a real goal.
 */
#include "fit/adjusted_fit.h"

#include "behaviour/adjusted.h"

/*
 * A penalty on each cue's weight. Cues that go together then share theirs, which steadies the sum.
 */
static const double RIDGE = 0.1;
/* Real goals keep this part, so that a loss which no cue sees, or no build had, is not erased. */
static const double PART_OF_GOALS = 0.2;
enum { LEAST_BUILDS = 8, LEAST_GAMES = 4, FULL_WEIGHT_GAMES = 12, SWEEPS = 500 };

/* A build with very many games must not drown the rest. */
static double weight_of(const struct contender *build)
{
	return build->games.count < LEAST_GAMES
		? 0
		: fmin(1, (double)FULL_WEIGHT_GAMES / build->games.count);
}

struct moments_of_cues {
	double products[ADJUSTED_CUES][ADJUSTED_CUES], with_others[ADJUSTED_CUES];
};

static void add_build(const struct contender *build, struct moments_of_cues *moments)
{
	double all = 0;

	ARRAY_EACH (game, &build->games)
		all += game->goal_difference;
	ARRAY_EACH (game, &build->games)
		for (int i = 0; i < ADJUSTED_CUES; i++) {
			double cue = weight_of(build) * game->cues[i];

			moments->with_others[i] += cue * (all - game->goal_difference) /
				fmax(1, build->games.count - 1);
			for (int n = 0; n < ADJUSTED_CUES; n++)
				moments->products[i][n] += cue * game->cues[n];
		}
}

/* Least squares with no weight below 0, one cue at a time. */
static void solve(const struct moments_of_cues *moments, double *weights)
{
	for (int sweep = 0; sweep < SWEEPS; sweep++)
		for (int i = 0; i < ADJUSTED_CUES; i++) {
			double own = moments->products[i][i];

			weights[i] = 0;
			if (own > 0 && i != ADJUSTED_GOALS)
				weights[i] = fmax(0,
						     moments->with_others[i] -
							     adjusted_sum(weights,
								     moments->products[i])) /
					(own * (1 + RIDGE));
		}
}

/* The real goals that go with one of the sum's, with the build's other games as the instrument. */
static double stretch_of(const struct contenders *builds, const double *weights)
{
	double real = 0, stated = 0;

	ARRAY_EACH (build, &builds->list) {
		double all = 0;

		ARRAY_EACH (game, &build->games)
			all += adjusted_sum(weights, game->cues);
		ARRAY_EACH (game, &build->games) {
			double own = adjusted_sum(weights, game->cues);
			double others =
				weight_of(build) * (all - own) / fmax(1, build->games.count - 1);

			real += others * game->goal_difference;
			stated += others * own;
		}
	}
	return stated > 0 ? real / stated : 0;
}

bool adjusted_fit(
	const struct contenders *builds, double weights[ADJUSTED_CUES], struct error *lack)
{
	struct moments_of_cues moments = { 0 };
	double fitted[ADJUSTED_CUES] = { 0 };
	int count = 0;

	ARRAY_EACH (build, &builds->list) {
		count += weight_of(build) > 0;
		add_build(build, &moments);
	}
	if (count < LEAST_BUILDS)
		return error_set(lack, "%d builds with %d whole games, %d needed", count,
			LEAST_GAMES, LEAST_BUILDS);
	solve(&moments, fitted);
	double stretch = stretch_of(builds, fitted);

	if (!(stretch > 0))
		return error_set(lack, "the builds are too alike");
	for (int cue = 0; cue < ADJUSTED_CUES; cue++)
		weights[cue] = cue == ADJUSTED_GOALS ? PART_OF_GOALS
						     : (1 - PART_OF_GOALS) * stretch * fitted[cue];
	return true;
}
