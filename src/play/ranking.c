#include "play/ranking.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "math/sequential.h"

static const double FORFEIT = -3; /* goals, as in RoboCup's rules */

/* The games of one build against one opponent. */
struct cell {
	int games;
	double sum, squares, goal_difference;
};

/* Of one game about the mean of its cell. */
struct spread {
	double deviation, freedom;
};

static struct ranked_game *find_worst_games(const struct ranking_request *request)
{
	struct ranked_game *worst = MEMORY_NEW(struct ranked_game, request->opponents);

	for (int i = 0; i < request->opponents; i++)
		worst[i].value = worst[i].goal_difference = FORFEIT;
	for (int i = 0; i < request->game_count; i++) {
		const struct ranked_game *game = &request->games[i];
		struct ranked_game *least = &worst[game->opponent];

		if (game->is_forfeit)
			continue;
		least->value = fmin(least->value, game->value);
		least->goal_difference = fmin(least->goal_difference, game->goal_difference);
	}
	return worst;
}

static void fill_cells(
	const struct ranking_request *request, struct cell *cells, struct placing *placings)
{
	struct ranked_game *worst = find_worst_games(request);

	for (int i = 0; i < request->game_count; i++) {
		const struct ranked_game *game = &request->games[i];
		const struct ranked_game *scored = game->is_forfeit ? &worst[game->opponent] : game;
		struct cell *cell = &cells[game->build * request->opponents + game->opponent];

		cell->games++;
		cell->sum += scored->value;
		cell->squares += scored->value * scored->value;
		cell->goal_difference += scored->goal_difference;
		placings[game->build].games++;
		placings[game->build].forfeits += game->is_forfeit;
	}
	free(worst);
}

static struct spread pool_spread(const struct cell *cells, int count)
{
	double squares = 0, freedom = 0;

	for (const struct cell *cell = cells; cell < cells + count; cell++)
		if (cell->games) {
			squares += fmax(0, cell->squares - cell->sum * cell->sum / cell->games);
			freedom += cell->games - 1;
		}
	return (struct spread){ sqrt(squares / freedom), freedom };
}

/* Returns the variance of his value, as a share of that of one game. */
static double average_cells(const struct cell *cells, int opponents, struct placing *placing)
{
	double variance = 0;

	for (const struct cell *cell = cells; cell < cells + opponents; cell++) {
		placing->value += cell->games ? cell->sum / cell->games / opponents : NAN;
		placing->goal_difference +=
			cell->games ? cell->goal_difference / cell->games / opponents : NAN;
		variance += 1.0 / cell->games / opponents / opponents;
	}
	return variance;
}

static double margin_of(struct spread spread, double variance, double alpha)
{
	double critical = spread.freedom >= 1 && isfinite(variance)
		? sequential_critical(alpha, spread.freedom, 1 / variance)
		: INFINITY;

	return isfinite(critical) ? critical * spread.deviation * sqrt(variance) : INFINITY;
}

void ranking_judge(const struct ranking_request *request, struct placing *placings)
{
	int builds = request->builds, opponents = request->opponents;
	struct cell *cells = MEMORY_NEW(struct cell, builds * opponents);
	double *variances = MEMORY_NEW(double, builds);

	for (int i = 0; i < builds; i++)
		placings[i] = (struct placing){ .could_be_best = true };
	fill_cells(request, cells, placings);
	struct spread spread = pool_spread(cells, builds * opponents);

	for (int i = 0; i < builds; i++) {
		variances[i] = average_cells(
			cells + (size_t)i * (size_t)opponents, opponents, &placings[i]);
		placings[i].margin = margin_of(spread, variances[i], request->alpha / builds);
	}
	/* Only a lead of the rival rules him out, so one side of each two-sided test is used. */
	for (int i = 0; i < builds; i++)
		for (int rival = 0; rival < builds && placings[i].could_be_best; rival++)
			if (placings[rival].value > placings[i].value)
				placings[i].could_be_best =
					placings[rival].value - placings[i].value <=
					margin_of(spread, variances[i] + variances[rival],
						2 * request->alpha / (builds - 1));
	free(variances);
	free(cells);
}

int ranking_contenders(const struct placing *placings, int count)
{
	int contenders = 0;

	for (int i = 0; i < count; i++)
		contenders += placings[i].could_be_best;
	return contenders;
}

int ranking_leader(const struct placing *placings, int first, int count)
{
	int leader = first;

	for (int i = first + 1; i < count; i++)
		if (placings[i].value > placings[leader].value ||
			(isnan(placings[leader].value) && !isnan(placings[i].value)))
			leader = i;
	return leader;
}
