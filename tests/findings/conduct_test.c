/* Findings from behaviour, on seeded readings. */
#include "behaviour/traits.h"
#include "findings/findings.h"
#include "support/league.h"
#include "support/test.h"

enum { GAMES = 8, CASES = 500 };

/* A 4-3-3, by shirt number. */
static const struct vec PLACES[TEAM_PLAYERS + 1] = { [1] = { -50, 0 },
	{ -12, -5 },
	{ -12, 5 },
	{ -8, -15 },
	{ -8, 15 },
	{ -1, 0 },
	{ 8, -10 },
	{ 8, 10 },
	{ 18, -21 },
	{ 18, 21 },
	{ 18, 0 } };

/* What is added to a sound player's value. */
typedef double fault(enum party party, int unum, enum trait_id trait);

static void add(struct league *league, struct side_book *book, struct reading reading, double noise)
{
	reading.value += random_between(&league->random, -noise, noise);
	reading.low.frame = 100;
	reading.high.frame = 200;
	ARRAY_PUSH(&book->readings, reading);
}

static void add_player(struct league *league, int game, enum party party, int unum, fault *change)
{
	/* Forwards run faster and look around less, as they do. */
	const struct {
		enum trait_id trait;
		double value, noise;
	} sound[] = {
		{ TRAIT_DEPTH_DEFENCE_MIDDLE, PLACES[unum].x, 2 },
		{ TRAIT_ACROSS_CENTRE, PLACES[unum].y, 2 },
		{ TRAIT_TOP_SPEED, unum > 8 ? 1 : 0.96, 0.03 },
		{ TRAIT_NECK_TURN, unum > 8 ? 45 : 80, 5 },
		{ TRAIT_TIRED, 0.05, 0.04 },
	};

	for (int i = 0; i < COUNT_OF(sound); i++)
		add(league, league_book(league, game, party),
			(struct reading){ (uint8_t)sound[i].trait, (uint8_t)unum, CASES,
				.value = sound[i].value + change(party, unum, sound[i].trait) },
			sound[i].noise);
	if (unum == 1)
		add(league, league_book(league, game, party),
			(struct reading){
				TRAIT_CATCHES, 1, 4, .value = 1 + change(party, 1, TRAIT_CATCHES) },
			0);
}

static struct findings search(uint64_t seed, fault *change)
{
	struct league league;
	struct findings findings;

	league_open(&league, seed, GAMES);
	for (int game = 0; game < GAMES; game++)
		for (enum party party = US; party < PARTIES; party++)
			for (int unum = 1; unum <= TEAM_PLAYERS; unum++)
				add_player(&league, game, party, unum, change);
	league_close(&league);
	findings_search(&league.scope, &findings);
	league_free(&league);
	return findings;
}

static void assert_finds(fault *change, const char *start, const char *more, int frame)
{
	struct findings findings = search(1, change);

	assert_int_equal(findings.list.count, 1);
	assert_mentions(findings.list.items[0].text, start);
	assert_mentions(findings.list.items[0].text, more);
	assert_true(findings.list.items[0].is_rough);
	assert_int_equal(findings.list.items[0].moments.list.items[0].play.frame, frame);
	findings_free(&findings);
}

#define FAULT(name, who, which, size)                                                              \
	static double name(enum party party __attribute__((unused)),                               \
		int unum __attribute__((unused)), enum trait_id trait)                             \
	{                                                                                          \
		return (who) && trait == (which) ? (size) : 0;                                     \
	}

FAULT(none, false, TRAITS, 0)
FAULT(slow_backs, unum == 4, TRAIT_TOP_SPEED, -0.9)
FAULT(deep_winger, party == US && unum == 9, TRAIT_DEPTH_DEFENCE_MIDDLE, -8)
FAULT(stiff_neck, party == US && unum == 6, TRAIT_NECK_TURN, -80)
FAULT(no_rest, party == US, TRAIT_TIRED, 0.3)
FAULT(weak_keepers, true, TRAIT_CATCHES, -0.5)

TEST(roles_and_noise_are_no_findings)
{
	for (uint64_t seed = 0; seed < 50; seed++) {
		struct findings findings = search(seed, none);

		assert_int_equal(findings.list.count, 0);
		findings_free(&findings);
	}
}

TEST(a_player_is_held_against_his_mirror)
{
	assert_finds(slow_backs, "No. 4 ran too slowly", "for his mirror, No. 5.", 100);
	assert_finds(deep_winger, "No. 9 stood deeper than his mirror, No. 10, by ", " m ", 100);
}

TEST(one_without_a_mirror_is_held_against_the_worst_of_the_others)
{
	assert_finds(stiff_neck, "No. 6 looked around too little", "the worst of the others", 100);
}

TEST(a_fault_of_all_players_is_one_finding)
{
	assert_finds(no_rest, "We did not save stamina",
		"for the opponents. It adds up most for No. ", 200);
}

TEST(a_fault_of_both_teams_is_held_against_a_sound_one)
{
	assert_finds(weak_keepers, "Our keeper did not try to catch 16 of 32 ", "for a sound team.",
		100);
}

TEST(three_games_without_a_tackle_are_enough_however_the_chances_fell)
{
	static const int CHANCES[] = { 4, 25, 10 };
	struct league league;
	struct findings findings;
	struct play loss = { .occasion.topic = TOPIC_KICK, .cost = 0.1 };

	league_open(&league, 1, COUNT_OF(CHANCES));
	for (int game = 0; game < COUNT_OF(CHANCES); game++)
		for (enum party party = US; party < PARTIES; party++) {
			struct side_book *book = league_book(&league, game, party);

			add(&league, book,
				(struct reading){ TRAIT_TACKLES_TAKEN, 6, CHANCES[game],
					.value = party == THEM },
				0);
			ledger_add_slip(book, &loss);
		}
	league_close(&league);
	findings_search(&league.scope, &findings);
	assert_int_equal(findings.list.count, 1);
	assert_mentions(findings.list.items[0].text, "We did not tackle at 39 of 39 good chances");
	findings_free(&findings);
	league_free(&league);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(roles_and_noise_are_no_findings),
		cmocka_unit_test(a_player_is_held_against_his_mirror),
		cmocka_unit_test(one_without_a_mirror_is_held_against_the_worst_of_the_others),
		cmocka_unit_test(a_fault_of_all_players_is_one_finding),
		cmocka_unit_test(a_fault_of_both_teams_is_held_against_a_sound_one),
		cmocka_unit_test(three_games_without_a_tackle_are_enough_however_the_chances_fell),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
