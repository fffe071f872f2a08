#include "fit/standards_fit.h"

#include <string.h>

#include "behaviour/adjusted.h"
#include "game/players.h"
#include "math/contrast.h"

enum { LEAST_TEAMS = 2, LEAST_GAMES = 3, LEAST_CASES = 20 };
/* In standard errors: what makes a measure a build's change. */
static const double CHANGED = 5;
/* The measures that express a change are at least this clear beside its clearest. */
static const double CLEAR_ENOUGH = 0.5;

struct cases {
	double count, sum;
};

static struct cases cases_in(
	const struct contender_game *game, enum measure_id measure, uint32_t players)
{
	struct cases cases = { 0 };

	EACH_PLAYER (slot, players) {
		cases.count += game->measures[slot][measure].cases;
		cases.sum += game->measures[slot][measure].sum;
	}
	return cases;
}

static void add_cases(
	const struct contender *team, enum measure_id measure, uint32_t players, struct cases *all)
{
	ARRAY_EACH (game, &team->games) {
		struct cases own = cases_in(game, measure, players);

		*all = (struct cases){ all->count + own.count, all->sum + own.sum };
	}
}

/* NAN for fewer than `least` cases. */
static double mean_of(
	const struct contender *team, enum measure_id measure, uint32_t players, int least)
{
	struct cases all = { 0 };

	add_cases(team, measure, players, &all);
	return all.count >= least ? all.sum / all.count : NAN;
}

static void widen_ranges(const struct contender *team, struct standards *standards)
{
	struct vec places[TEAM_PLAYERS];
	int keeper = NOBODY;

	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		keeper = isnan(mean_of(team, POSITION_KEEPS, 1U << slot, 1)) ? keeper : slot;
	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		places[slot] = (struct vec){ mean_of(team, POSITION_X, 1U << slot, 1),
			mean_of(team, POSITION_Y, 1U << slot, 1) };
	struct positions positions = positions_read(places, keeper);

	for (enum measure_id id = 0; id < PLAYER_MEASURES; id++)
		for (enum position position = 0; position < POSITIONS; position++) {
			struct strong_range *range = &standards->ranges[id][position];
			float mean =
				(float)mean_of(team, id, positions.players[position], LEAST_CASES);

			if (isnan(mean) || measures[id].has_side)
				continue;
			range->low = range->teams ? fminf(range->low, mean) : mean;
			range->high = range->teams ? fmaxf(range->high, mean) : mean;
			range->teams++;
		}
}

/* For a share with too few cases in single teams: Agresti and Coull's 95% interval of them all. */
static struct strong_range pooled_range(const struct contenders *strong, enum measure_id measure)
{
	struct cases all = { 0 };

	ARRAY_EACH (team, &strong->list)
		add_cases(team, measure, WHOLE_TEAM, &all);
	if (all.count < LEAST_CASES)
		return (struct strong_range){ 0 };
	double share = (all.sum + 2) / (all.count + 4);
	double half = 2 * sqrt(share * (1 - share) / (all.count + 4));

	return (struct strong_range){ (float)fmax(0, share - half), (float)fmin(1, share + half),
		strong->list.count };
}

bool standards_fit_ranges(
	const struct contenders *strong, struct standards *standards, struct error *lack)
{
	ARRAY_EACH (team, &strong->list)
		if (team->games.count < LEAST_GAMES)
			return error_set(lack, "%d whole games of %s, %d needed", team->games.count,
				team->name, LEAST_GAMES);
	if (strong->list.count < LEAST_TEAMS)
		return error_set(
			lack, "%d strong team, %d needed", strong->list.count, LEAST_TEAMS);
	memset(standards->ranges, 0, sizeof standards->ranges);
	ARRAY_EACH (team, &strong->list)
		widen_ranges(team, standards);
	for (enum measure_id id = 0; id < PLAYER_MEASURES; id++)
		for (enum position position = 0; position < POSITIONS; position++)
			if (standards->ranges[id][position].teams < LEAST_TEAMS)
				standards->ranges[id][position].teams = 0;
	for (enum measure_id id = 0; id < PLAYER_MEASURES; id++)
		if (measures[id].form == FORM_SHARE && !standards->ranges[id][POSITION_TEAM].teams)
			standards->ranges[id][POSITION_TEAM] = pooled_range(strong, id);
	return true;
}

/* A build beside the one that it is a change of. */
struct change {
	const struct contender *builds[GROUPS];
	const double *adjusted;
};

/*
 * Of some players' mean in a measure; of adjusted goal difference for
 * MEASURE_ADJUSTED_GOAL_DIFFERENCE.
 */
static struct contrast difference_in(
	const struct change *change, enum measure_id measure, uint32_t players)
{
	struct stratum games = { 0 };

	for (int group = 0; group < GROUPS; group++)
		ARRAY_EACH (game, &change->builds[group]->games) {
			struct cases cases = measure == MEASURE_ADJUSTED_GOAL_DIFFERENCE
				? (struct cases){ 1,
					  adjusted_sum(change->adjusted, game->cues) *
						  PRICED_CYCLES / fmax(1, game->cycles) }
				: cases_in(game, measure, players);

			if (cases.count > 0)
				sample_add(&games.groups[group], cases.sum / cases.count);
		}
	return contrast_of(&games, 1);
}

/* How clearly a measure changed, in the team or in any one player. */
static double clarity_of(const struct change *change, enum measure_id measure)
{
	double most = 0;

	for (int slot = -1; !measures[measure].has_side && slot < TEAM_PLAYERS; slot++) {
		struct contrast moved =
			difference_in(change, measure, slot < 0 ? WHOLE_TEAM : 1U << slot);
		bool is_steady = moved.counts[GROUP_A] == change->builds[GROUP_A]->games.count &&
			moved.counts[GROUP_B] == change->builds[GROUP_B]->games.count;

		if (moved.error > 0 && (slot < 0 || is_steady))
			most = fmax(most, measure_strength(measure, moved.difference, moved.error));
	}
	return most;
}

/*
 * A change is told by its clearest command. The whole of its worth is laid to that, to the
 * faculty's other measures that moved with it, and to what follows from them.
 */
static void enter_change(const struct change *change, struct standards *standards)
{
	struct contrast worth = difference_in(change, MEASURE_ADJUSTED_GOAL_DIFFERENCE, 0);
	double clarities[PLAYER_MEASURES];
	enum measure_id lead = MEASURE_MISSING;

	for (enum measure_id id = 0; id < PLAYER_MEASURES; id++) {
		clarities[id] = id == MEASURE_MISSING ? 0 : clarity_of(change, id);
		if (!measures[id].is_effect && clarities[id] > clarities[lead])
			lead = id;
	}
	if (clarities[lead] < CHANGED || !(worth.error > 0))
		return;
	for (enum measure_id id = 0;
		id < PLAYER_MEASURES && standards->price_count < STANDARDS_MOST_PRICES; id++) {
		enum faculty faculty = measures[id].faculty;
		struct contrast moved = difference_in(change, id, WHOLE_TEAM);

		if (clarities[id] < CLEAR_ENOUGH * clarities[lead] ||
			!(fabs(moved.difference) >= CHANGED * moved.error) ||
			!(faculty == measures[lead].faculty ||
				(measures[id].is_effect &&
					faculty_leads_to(measures[lead].faculty, faculty))))
			continue;
		standards->prices[standards->price_count++] = (struct price){ id,
			(float)moved.means[GROUP_A], (float)moved.means[GROUP_B],
			(float)worth.difference, (float)worth.error };
	}
}

/* The others of its family are taken for changes of the build with the most games. */
static const struct contender *origin_of(
	const struct contenders *builds, const struct contender *build)
{
	const struct contender *origin = build;

	ARRAY_EACH (other, &builds->list)
		if (other->family == build->family &&
			(other->games.count > origin->games.count ||
				(other->games.count == origin->games.count && other < origin)))
			origin = other;
	return origin;
}

bool standards_fit_prices(const struct contenders *builds, const double *adjusted,
	struct standards *standards, struct error *lack)
{
	int before = standards->price_count;

	standards->price_count = 0;
	ARRAY_EACH (build, &builds->list)
		if (origin_of(builds, build) != build && build->games.count >= LEAST_GAMES)
			enter_change(
				&(struct change){ { origin_of(builds, build), build }, adjusted },
				standards);
	if (standards->price_count)
		return true;
	standards->price_count = before;
	return error_set(lack, "no build clearly differs from the one with the most games");
}
