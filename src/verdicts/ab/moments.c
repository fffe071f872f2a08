#include "verdicts/ab/moments.h"

#include "game/players.h"

/* What counts against a pair, in metres between the two balls. */
static const double OTHER_PLAYER = 15;
/* For a value as far from its run's mean as the other run's is. */
static const double UNTYPICAL = 60;
enum { CANDIDATES = 64 };

struct candidate {
	struct ab_moment moment;
	double flaw;
};

struct candidates {
	ARRAY(struct candidate) list;
};

static int least_flawed_first(const void *first, const void *second)
{
	const struct candidate *a = first, *b = second;
	int order = (a->flaw > b->flaw) - (a->flaw < b->flaw);

	order = order ? order : a->moment.shown.frame - b->moment.shown.frame;
	return order ? order : a->moment.unum - b->moment.unum;
}

/* Of the players whom a shift is told of, those who moved at least half as far as they all did. */
static uint32_t clearly_moved(const struct shifts *shifts, const struct shift *shift)
{
	uint32_t players = 0;

	EACH_PLAYER (slot, shift->players)
		if (shifts_try(shifts, US, shift->measure, 1U << slot).difference /
				shift->answer.difference >=
			0.5)
			players |= 1U << slot;
	return players ? players : shift->players;
}

/* A value beyond his mean, away from the other run, shows the change all the better. */
static struct candidates candidates_of(
	const struct shifts *shifts, const struct shift *shift, int group)
{
	const struct scope *scope = &shifts->scopes[group];
	uint32_t players = clearly_moved(shifts, shift);
	double means[TEAM_PLAYERS];
	double away = group == GROUP_B ? shift->answer.difference : -shift->answer.difference;
	struct candidates found = { 0 };

	EACH_PLAYER (slot, players)
		means[slot] =
			observation_mean(scope_observe(scope, US, shift->measure, 1U << slot));
	ARRAY_EACH (game, &scope->games)
		EACH_PLAYER (slot, game->books[US]->readings ? players : 0) {
			const struct reading *his =
				&game->books[US]->readings->of[slot][shift->measure];
			struct ab_moment moment = { scope->ledger->games.items[game->row].match,
				game->side, slot + 1, his->shown[away > 0],
				reading_figure(his, away > 0) };

			if (moment.shown.frame)
				ARRAY_PUSH(&found.list,
					(struct candidate){ moment,
						UNTYPICAL *
								fmax(0,
									(means[slot] -
										moment.figure
											.value) /
										away) +
							1 / sqrtf(his->cases) });
		}
	if (found.list.count)
		qsort(found.list.items, (size_t)found.list.count, sizeof *found.list.items,
			least_flawed_first);
	found.list.count = found.list.count < CANDIDATES ? found.list.count : CANDIDATES;
	return found;
}

static double flaw_of(
	const struct shift *shift, const struct candidate *a, const struct candidate *b)
{
	bool is_one_player = a->moment.unum == b->moment.unum;

	if ((b->moment.figure.value - a->moment.figure.value) * shift->answer.difference <= 0 ||
		(!is_one_player && measures[shift->measure].form == FORM_PLACE))
		return INFINITY;
	return a->flaw + b->flaw + !is_one_player * OTHER_PLAYER +
		hypot(a->moment.shown.x - b->moment.shown.x, a->moment.shown.y - b->moment.shown.y);
}

/* No game is shown twice. */
static void strike_game(struct candidates *candidates, const char *match)
{
	ARRAY_EACH (candidate, &candidates->list)
		if (candidate->moment.match == match)
			candidate->flaw = INFINITY;
}

void moments_pair(const struct shifts *shifts, const struct shift *shift,
	struct ab_moment pairs[MOMENT_PAIRS][GROUPS])
{
	struct candidates of[GROUPS] = { candidates_of(shifts, shift, GROUP_A),
		candidates_of(shifts, shift, GROUP_B) };

	for (int pair = 0; pair < MOMENT_PAIRS; pair++) {
		double least = INFINITY;

		ARRAY_EACH (a, &of[GROUP_A].list)
			ARRAY_EACH (b, &of[GROUP_B].list)
				if (flaw_of(shift, a, b) < least) {
					least = flaw_of(shift, a, b);
					pairs[pair][GROUP_A] = a->moment;
					pairs[pair][GROUP_B] = b->moment;
				}
		for (int group = 0; group < GROUPS; group++)
			strike_game(&of[group], pairs[pair][group].match);
	}
	free(of[GROUP_A].list.items);
	free(of[GROUP_B].list.items);
}
