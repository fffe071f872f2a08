/* The habits of a team without the ball, and its weak spots. */
#include "base/memory.h"
#include "game/players.h"
#include "verdicts/scout/favourites.h"
#include "verdicts/scout/tendencies.h"
#include "verdicts/wording.h"
#include "words/print.h"

/* The shares that make a habit. */
static const double FOUL_SHARE = 0.2, SIDE_SHARE = 0.5, MEANS_SHARE = 0.35, LOSERS_SHARE = 0.3;
static const double TIRING_SHARE = 0.5; /* of the games */

static struct sightings slips_of(const struct scope *scope, enum topic topic, enum party party)
{
	return sightings_of(scope, &(struct pattern){ .topic = topic }, party);
}

static bool is_through_ball(const struct play *play)
{
	int means = play->occasion.facets[FACET_HOW];

	return means == MEANS_WIDE_THROUGH || means == MEANS_CENTRAL_THROUGH;
}

/* For a line that nobody has tested: a typical frame of its last man in each game. */
static void show_line(const struct scope *scope, struct sightings *moments)
{
	moments->caption = "Its last man, with the ball in midfield";
	moments->measure = POSITION_X;
	ARRAY_EACH (game, &scope->games) {
		const struct readings *readings = game->books[US]->readings;
		int last = NOBODY;

		EACH_PLAYER (slot, readings ? positions_line(&scope->positions, LINE_BACKS) : 0)
			if (last == NOBODY ||
				readings->of[slot][POSITION_X].value <
					readings->of[last][POSITION_X].value)
				last = slot;
		if (last != NOBODY)
			sightings_add_case(game, last, false, 0, moments);
	}
}

bool tendency_line(const struct scope *scope, struct habit *habit)
{
	double sum = 0, low = INFINITY, high = 0;
	int games = 0;

	ARRAY_EACH (game, &scope->games) {
		double height = game->books[US]->stances[THIRD_MIDDLE].line_height;

		if (!(height > 0))
			continue;
		sum += height;
		low = fmin(low, height);
		high = fmax(high, height);
		games++;
	}
	if (games < HABITS_LEAST_GAMES)
		return false;
	struct sightings offsides = slips_of(scope, TOPIC_OFFSIDE, THEM);

	habit->moments = slips_of(scope, TOPIC_ATTACK, US);
	sightings_keep(&habit->moments, is_through_ball);
	buffer_printf(&habit->text,
		"With the ball in midfield its last man stands %.0f m from his goal line (%.0f to "
		"%.0f m by game). Through balls made %d chance%s against it, and it drew %d "
		"offside%s.",
		sum / games, low, high, habit->moments.list.count,
		plural(habit->moments.list.count), offsides.list.count,
		plural(offsides.list.count));
	ARRAY_EACH (moment, &offsides.list)
		ARRAY_PUSH(&habit->moments.list, *moment);
	sightings_free(&offsides);
	if (!habit->moments.list.count)
		show_line(scope, &habit->moments);
	return true;
}

static bool is_in_own_half(const struct play *play)
{
	return pitch_view(play->side, play->from).x < 0;
}

/* The play is the losers', whose own half is the other half for the team that wins it. */
static bool is_won_high(const struct play *play)
{
	return play->is_won && pitch_view(play->side, play->to).x < 0;
}

bool tendency_pressing(const struct scope *scope, struct habit *habit)
{
	struct stance sums[THIRDS] = { 0 };

	ARRAY_EACH (game, &scope->games)
		for (int third = 0; third < THIRDS; third++) {
			sums[third].receptions += game->books[US]->stances[third].receptions;
			sums[third].pressed += game->books[US]->stances[third].pressed;
		}
	habit->moments = slips_of(scope, TOPIC_KICK, THEM);
	habit->moments.caption = "It wins the ball in the other half";
	sightings_keep(&habit->moments, is_won_high);
	buffer_puts(&habit->text, "It has a man within 5 m at ");
	wording_count(sums[THIRD_MIDDLE].pressed, sums[THIRD_MIDDLE].receptions,
		"passes received in midfield", &habit->text);
	buffer_puts(&habit->text, ", and at ");
	wording_count(sums[THIRD_FINAL].pressed, sums[THIRD_FINAL].receptions, "in your third",
		&habit->text);
	buffer_printf(&habit->text, ". It won the ball in your half %d time%s.",
		habit->moments.list.count, plural(habit->moments.list.count));
	return sums[THIRD_MIDDLE].receptions > 0;
}

bool tendency_tiring(const struct scope *scope, struct habit *habit)
{
	const struct pattern spent = { TOPIC_HANDICAP,
		.terms[FACET_WHAT] = pattern_term(TOPIC_HANDICAP, FACET_WHAT, HANDICAP_CAPACITY) };
	double times[TEAM_PLAYERS + 1] = { 0 }, cycles = 0;

	habit->moments = sightings_of(scope, &spent, US);
	int count = habit->moments.list.count, games = sightings_games(&habit->moments);

	if (games < fmax(HABITS_LEAST_GAMES, TIRING_SHARE * scope->games.count) ||
		count < scope->games.count)
		return false;
	ARRAY_EACH (moment, &habit->moments.list) {
		times[moment->play.unum]++;
		cycles += moment->play.cycles_left;
	}
	buffer_printf(&habit->text,
		"Its players run out of stamina capacity %d cycles or more before the end of a "
		"half: %d times in %d games, on average with %.0f cycles to play.",
		EARLY_CYCLES, count, scope->games.count, cycles / count);
	wording_most_often(times, &habit->text);
	return true;
}

bool tendency_fouls(const struct scope *scope, struct habit *habit)
{
	struct count tackles = scope_count(scope, &(struct pattern){ .topic = TOPIC_FOUL }, US);

	habit->moments = slips_of(scope, TOPIC_FOUL, US);
	wording_count(tackles.slips, tackles.tries, "tackles", &habit->text);
	buffer_puts(&habit->text, " are fouls");
	if (scope->whole)
		buffer_printf(&habit->text, ": expect %.0f free kicks a game",
			sightings_per_game(scope, &habit->moments));
	buffer_puts(&habit->text, ".");
	return favourites_share_reaches(tackles.slips, tackles.tries, FOUL_SHARE) &&
		sightings_games(&habit->moments) >= HABITS_LEAST_GAMES;
}

enum { ITS_LEFT = 1, ITS_RIGHT };

/* The play is the attackers', whose left is its right. */
static int side_of(const struct play *play)
{
	double y = pitch_view(play->side, play->from).y;

	return isnan(play->from.x) ? 0 : y < 0 ? ITS_RIGHT : ITS_LEFT;
}

static void tell_openings(
	const struct scope *scope, const struct favourites *found, struct habit *habit)
{
	int goals = 0;

	ARRAY_EACH (moment, &habit->moments.list)
		goals += moment->play.cost > 0;
	wording_count(found->hits, found->of, "chances against it", &habit->text);
	buffer_printf(&habit->text, ", and %d of the %.0f goals.", goals,
		scope_count(scope, &(struct pattern){ .topic = TOPIC_ATTACK }, US).cost);
}

/* Of the chances against a book's team, those on one of its sides. */
static struct observation chances_on(const struct side_book *book, int side)
{
	struct observation chances = { 0 };

	ARRAY_EACH (slip, &book->slips)
		if (slip->occasion.topic == TOPIC_ATTACK && side_of(slip)) {
			chances.cases++;
			chances.sum += side_of(slip) == side;
		}
	return chances;
}

/* The same for the chances that an opponent made against everyone else. */
static struct observation chances_elsewhere(const struct scope *scope, int opponent, int side)
{
	struct observation chances = { 0 };
	struct scope theirs;

	scope_open(scope->ledger, opponent, NO_TEAM, &theirs);
	ARRAY_EACH (game, &theirs.games)
		if (game->books[THEM]->team != scope->team)
			observation_add(&chances, chances_on(game->books[THEM], side));
	scope_free(&theirs);
	return chances;
}

/*
 * An opponent may attack everyone on one side. So each game is held against where that opponent
 * makes its chances against others. Failing such games, several opponents must agree.
 */
static bool is_its_own_doing(const struct scope *scope, int side, struct observation *usual)
{
	struct observation *seen = MEMORY_NEW(struct observation, PARTIES * scope->games.count);
	int agreeing = 0;

	ARRAY_EACH (opponent, &scope->opponents) {
		struct observation elsewhere = chances_elsewhere(scope, *opponent, side),
				   here = { 0 };

		for (int i = 0; i < scope->games.count; i++) {
			struct observation own = chances_on(scope->games.items[i].books[US], side);

			if (scope->games.items[i].books[THEM]->team != *opponent)
				continue;
			observation_add(&here, own);
			seen[PARTIES * i + US] = own;
			if (elsewhere.cases > 0)
				seen[PARTIES * i + THEM] = (struct observation){ own.cases,
					.sum = own.cases * observation_mean(elsewhere) };
			observation_add(usual, seen[PARTIES * i + THEM]);
		}
		agreeing += favourites_share_reaches((int)here.sum, (int)here.cases, SIDE_SHARE);
	}
	bool is_own = usual->cases > 0 ? favourites_lean(scope, seen) > 0 : agreeing > 1;

	free(seen);
	return is_own;
}

bool tendency_open_side(const struct scope *scope, struct habit *habit)
{
	struct favourites found = { side_of, .most = 1, .floor = SIDE_SHARE };
	struct observation usual = { 0 };

	habit->moments = slips_of(scope, TOPIC_ATTACK, US);
	if (!favourites_find(&found, &habit->moments) ||
		!is_its_own_doing(scope, found.keys[0], &usual))
		return false;
	buffer_printf(&habit->text, "Moves on its %s made ",
		found.keys[0] == ITS_LEFT ? "left, your right," : "right, your left,");
	tell_openings(scope, &found, habit);
	if (usual.cases > 0) {
		buffer_puts(&habit->text, " Against other teams, its opponents make ");
		wording_percent(observation_mean(usual), &habit->text);
		buffer_puts(&habit->text, " of their chances on that side.");
	}
	return true;
}

static int means_of(const struct play *play)
{
	int means = play->occasion.facets[FACET_HOW];

	return means == MEANS_OTHER ? 0 : means;
}

bool tendency_open_to(const struct scope *scope, struct habit *habit)
{
	struct favourites found = { means_of, .most = 2, .floor = MEANS_SHARE };

	_Static_assert(MEANS_GIFT == 0, "an own goal is no way to open a team up");
	habit->moments = slips_of(scope, TOPIC_ATTACK, US);
	if (!favourites_find(&found, &habit->moments))
		return false;
	for (int i = 0; i < found.count; i++)
		buffer_printf(&habit->text, "%s%s (%d)", wording_joint(i, found.count),
			pattern_term(TOPIC_ATTACK, FACET_HOW, found.keys[i])->words,
			found.times[i]);
	wording_capitalise(habit->text.text);
	buffer_puts(&habit->text, " made ");
	tell_openings(scope, &found, habit);
	return true;
}

static int player_of(const struct play *play)
{
	return play->unum;
}

bool tendency_losers(const struct scope *scope, struct habit *habit)
{
	struct favourites found = { player_of, .most = 2, .floor = LOSERS_SHARE };

	habit->moments = slips_of(scope, TOPIC_KICK, US);
	sightings_keep(&habit->moments, is_in_own_half);
	if (!favourites_find(&found, &habit->moments))
		return false;
	favourites_write(&found, " and ", &habit->text);
	buffer_puts(&habit->text, " gave away ");
	wording_count(found.hits, found.of, "balls that it lost from its own half", &habit->text);
	buffer_puts(&habit->text, ".");
	return true;
}
