/* Scouting, on seeded seasons. */
#include <string.h>

#include "support/league.h"
#include "support/test.h"
#include "verdicts/scout/habits.h"

enum { GAMES = 10 };

static uint8_t anyone(struct league *league)
{
	return (uint8_t)(2 + random_below(&league->random, TEAM_PLAYERS - 1));
}

/* With probability `habit` each thing goes its usual way; else any way. */
static void play_game(struct league *league, int game, double habit)
{
	struct side_book *book = league_book(league, game, US);
	int lean = random_below(&league->random, 60) - 30; /* of the day */

	book->attacking_passes[0] = 50 + (int)(40 * habit + lean * (1 - habit));
	book->attacking_passes[1] = 100 - book->attacking_passes[0];
	for (int n = 0; n < 4; n++) {
		struct play corner = league_play(league, game, US,
			(struct occasion){ TOPIC_RESTART, { RESTART_CORNER }, anyone(league) });
		struct play chance = league_play(league, game, US,
			(struct occasion){ TOPIC_ATTACK, .facets[FACET_HOW] = MEANS_PASS });

		corner.mate = anyone(league);
		chance.from = pitch_view(chance.side, (struct vec){ 30, n % 2 ? -10 : 10 });
		for (int i = 0; i < MOVE_PLAYERS; i++)
			chance.move[i] = anyone(league);
		if (league_chance(league, habit)) {
			corner.unum = n % 2 ? 9 : 10;
			corner.mate = n % 2 ? 7 : 8;
			memcpy(chance.move + 1, (uint8_t[]){ 11, 9, 7 }, 3);
		}
		ARRAY_PUSH(&book->restarts, corner);
		book_add_slip(league_book(league, game, THEM), &chance);
	}
}

static struct scouted_habits search(uint64_t seed, int games, double habit)
{
	struct league league;
	struct scouted_habits habits;

	league_open(&league, seed, games);
	for (int game = 0; game < games; game++)
		play_game(&league, game, habit);
	league_close(&league);
	habits_search(&league.scope, &habits);
	league_free(&league);
	return habits;
}

static const struct habit *habit_titled(const struct scouted_habits *habits, const char *title)
{
	ARRAY_EACH (habit, &habits->list)
		if (!strcmp(habit->title, title))
			return habit;
	fail_msg("no habit '%s'", title);
	return NULL;
}

TEST(planted_habits_are_told_with_their_counts_and_moments)
{
	struct scouted_habits habits = search(1, GAMES, 1);
	const struct habit *side = habit_titled(&habits, "Favoured side");

	assert_mentions(side->text.text, "its left, your right: 900 of 1000 passes");
	assert_int_equal(side->moments.list.count, 20);
	assert_string_equal(habit_titled(&habits, "Corners")->text.text,
		"40 of 40 corners (100%) go from 9 to 7 (20) or from 10 to 8 (20), all of them "
		"short.");
	assert_mentions(habit_titled(&habits, "Three-player move")->text.text,
		"from 7 to 9 to 11 on the way to 40 of 40 chances");
	habits_free(&habits);
}

TEST(a_playlist_has_only_the_moments_of_its_habit)
{
	struct scouted_habits habits = search(2, GAMES, 0.7);
	const struct habit *move = habit_titled(&habits, "Three-player move");

	assert_in_range(move->moments.list.count, 20, 39);
	ARRAY_EACH (moment, &move->moments.list)
		assert_memory_equal(moment->play.move + 1, ((uint8_t[]){ 11, 9, 7 }), 3);
	habits_free(&habits);
}

TEST(a_playlist_rings_the_player_whom_its_habit_names)
{
	struct scouted_habits habits = search(1, GAMES, 1);

	ARRAY_EACH (moment, &habit_titled(&habits, "Providers")->moments.list)
		assert_true(moment->play.unum == 11 && moment->play.mate == moment->play.move[0]);
	habits_free(&habits);
}

/* Ten chances against a book's team, of which so many come down its right. */
static void concede(
	struct league *league, struct side_book *book, enum side attackers, int on_right)
{
	for (int n = 0; n < 10; n++)
		book_add_slip(book,
			&(struct play){ { TOPIC_ATTACK, .facets[FACET_HOW] = MEANS_OTHER },
				.side = attackers, .frame = ++league->frame,
				.from = pitch_view(
					attackers, (struct vec){ 30, n < on_right ? -10 : 10 }) });
}

/* North attacks Home on its right. Against South it has so many of ten chances there. */
static bool has_open_side(int elsewhere)
{
	struct league league;
	struct scouted_habits habits;
	bool is_told = false;

	league_open(&league, 1, 2 * GAMES);
	ARRAY_EACH (game, &league.ledger.games) {
		enum side home = ledger_side(game, HOME);
		bool is_elsewhere = game->sides[side_other(home)].team == SOUTH;

		game->sides[home].team = is_elsewhere ? SOUTH : HOME;
		game->sides[side_other(home)].team = NORTH;
		concede(&league, &game->sides[home], side_other(home),
			is_elsewhere ? elsewhere : 9);
	}
	league_close(&league);
	habits_search(&league.scope, &habits);
	ARRAY_EACH (habit, &habits.list)
		is_told |= strcmp(habit->title, "Open side") == 0;
	habits_free(&habits);
	league_free(&league);
	return is_told;
}

TEST(a_side_is_open_only_if_the_opponent_does_not_attack_everyone_there)
{
	assert_false(has_open_side(9));
	assert_true(has_open_side(5));
}

TEST(the_pressing_playlist_has_only_balls_won_in_the_other_half)
{
	struct league league;
	struct scouted_habits habits;

	league_open(&league, 1, GAMES);
	for (int game = 0; game < GAMES; game++)
		for (int n = 0; n < 3; n++) {
			struct play loss = league_play(
				&league, game, THEM, (struct occasion){ .topic = TOPIC_KICK });

			loss.from = pitch_view(loss.side, (struct vec){ -20, 0 });
			loss.to = pitch_view(loss.side, (struct vec){ n == 1 ? 10 : -10, 0 });
			loss.is_won = n < 2;
			book_add_slip(league_book(&league, game, THEM), &loss);
			league_book(&league, game, US)->stances[THIRD_MIDDLE].receptions = 10;
		}
	league_close(&league);
	habits_search(&league.scope, &habits);
	assert_int_equal(habit_titled(&habits, "Pressing")->moments.list.count, GAMES);
	habits_free(&habits);
	league_free(&league);
}

TEST(a_team_without_habits_gets_next_to_none)
{
	int found = 0;

	for (uint64_t seed = 0; seed < 100; seed++) {
		struct scouted_habits habits = search(seed, 2 + (int)seed % 12, 0);

		found += habits.list.count;
		habits_free(&habits);
	}
	assert_in_range(found, 0, 10);
}

TEST(one_game_shows_no_habit)
{
	struct scouted_habits habits = search(3, 1, 1);

	assert_int_equal(habits.list.count, 0);
	habits_free(&habits);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(planted_habits_are_told_with_their_counts_and_moments),
		cmocka_unit_test(a_playlist_has_only_the_moments_of_its_habit),
		cmocka_unit_test(a_playlist_rings_the_player_whom_its_habit_names),
		cmocka_unit_test(
			a_side_is_open_only_if_the_opponent_does_not_attack_everyone_there),
		cmocka_unit_test(the_pressing_playlist_has_only_balls_won_in_the_other_half),
		cmocka_unit_test(a_team_without_habits_gets_next_to_none),
		cmocka_unit_test(one_game_shows_no_habit),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
