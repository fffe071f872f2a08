/* What a game's rows mean: what made a chance, and what kind of kick lost the ball. */
#include <string.h>

#include "base/memory.h"
#include "evidence/entries.h"
#include "evidence/ledger.h"
#include "support/test.h"

#define EVENTS "frame,side,unum,event,outcome,x,y,end_x,end_y,steps,other_unum,through,pressure\n"
#define CHAINS "frame,last_frame,side,goal,cost\n"

static void fill(const char *csv, struct rows *rows)
{
	char *text = memory_format("%s", csv);
	int columns = 1, cells = 0;

	for (const char *at = csv; *at != '\n'; at++)
		columns += *at == ',';
	rows_clear(rows, columns);
	for (char *rest = text; *rest; cells++)
		rows_push(rows, strsep(&rest, ",\n"));
	rows->count = cells / columns - 1;
	free(text);
}

static const struct side_book *enter(const char *events, const char *chains, struct ledger *ledger)
{
	struct rows rows[ENTRY_TABLES] = { 0 };

	fill(events, &rows[ENTRY_EVENTS]);
	fill(chains, &rows[ENTRY_CHAINS]);
	*ledger = (struct ledger){ 0 };
	ARRAY_PUSH(&ledger->games, (struct ledger_game){ 0 });
	entries_fill_books(rows, 6000, ledger->games.items->sides);
	for (int i = 0; i < ENTRY_TABLES; i++)
		rows_free(&rows[i]);
	return ledger->games.items[0].sides;
}

/* 7 plays a wide through ball to 9 at frame 100; then `rest`; 11 scores at frame `shot`. */
static struct play chance_after(const char *rest, int shot)
{
	struct ledger ledger;
	char *events = memory_format(EVENTS "100,l,7,pass,completed,10,-25,35,-28,15,9,1,\n%s"
					    "%d,l,11,shot,goal,42,0,53,3,5,,,\n",
		rest, shot);
	char *chains = memory_format(CHAINS "50,%d,l,1,\n", shot + 5);
	const struct side_book *defence = &enter(events, chains, &ledger)[SIDE_RIGHT];

	assert_int_equal(defence->slips.count, 1);
	struct play chance = defence->slips.items[0];

	assert_int_equal(chance.last_frame, shot + 5);
	ledger_free(&ledger);
	free(events);
	free(chains);
	return chance;
}

TEST(a_through_ball_just_before_a_goal_made_it)
{
	struct play chance = chance_after("130,l,9,pass,completed,40,-15,42,0,8,11,0,\n", 140);

	assert_int_equal(chance.occasion.facets[FACET_HOW], MEANS_WIDE_THROUGH);
	assert_int_equal(chance.frame, 100);
	assert_int_equal(play_move_start(&chance), 100);
	assert_near(chance.to.y, -28, 0);
	assert_memory_equal(chance.move, ((uint8_t[]){ 11, 9, 7, 0 }), 4);
}

TEST(one_long_before_did_not)
{
	struct play chance = chance_after("445,l,9,pass,completed,40,-15,42,0,8,11,0,\n", 455);

	assert_int_equal(chance.occasion.facets[FACET_HOW], MEANS_PASS);
	assert_int_equal(chance.frame, 445);
	assert_memory_equal(chance.move, ((uint8_t[]){ 11, 9, 0 }), 3);
}

TEST(nor_did_one_four_passes_before)
{
	struct play chance = chance_after("116,l,9,pass,completed,35,-28,35,-20,5,8,0,\n"
					  "122,l,8,pass,completed,35,-20,35,-10,5,6,0,\n"
					  "128,l,6,pass,completed,35,-10,42,0,5,11,0,\n",
		135);

	assert_int_equal(chance.occasion.facets[FACET_HOW], MEANS_PASS);
	assert_int_equal(chance.unum, 6);
}

/* The pass at frame 100 with that pressure and marker's gap; then `rest`; then a goal. */
static void assert_lapse(const char *gaps, const char *rest, enum defence_lapse lapse, int culprit)
{
	struct ledger ledger;
	char *events = memory_format("frame,side,unum,event,outcome,x,y,end_x,end_y,steps,through,"
				     "presser_unum,marker_unum,pressure,marker_gap\n"
				     "100,l,7,pass,completed,10,-25,35,-28,15,1,6,3,%s\n%s120,l,11,"
				     "shot,goal,42,0,53,3,5,,,,,\n",
		gaps, rest);
	const struct play *chance =
		enter(events, CHAINS "50,125,l,1,\n", &ledger)[SIDE_RIGHT].slips.items;

	assert_int_equal(chance->lapse, lapse);
	assert_int_equal(chance->culprit, culprit);
	ledger_free(&ledger);
	free(events);
}

TEST(a_chance_says_what_a_defender_did_wrong)
{
	assert_lapse("9,7", "116,r,2,tackle,missed,35,-28,,,,,,,,\n", LAPSE_MISSED_TACKLE, 2);
	assert_lapse("9,7", "", LAPSE_LEFT_FREE, 3);
	assert_lapse("9,2", "", LAPSE_STOOD_OFF, 6);
	assert_lapse("1,2", "", LAPSE_BEATEN, 3);
}

TEST(a_touch_lost_in_a_duel_is_no_lost_dribble)
{
	struct ledger ledger;
	const struct side_book *book = enter(EVENTS "100,l,7,dribble,lost,0,0,3,0,4,,,6\n"
						    "200,l,7,dribble,lost,0,0,1,0,1,,,1.2\n"
						    "300,l,7,hold,contested,0,0,1,0,1,,,\n",
		CHAINS "90,103,l,0,0.1\n190,200,l,0,0.1\n290,300,l,0,0.1\n", &ledger);

	assert_int_equal(book->slips.count, 3);
	assert_int_equal(book->slips.items[0].occasion.facets[FACET_WHAT], KICK_DRIBBLE);
	assert_int_equal(book->slips.items[1].occasion.facets[FACET_WHAT], KICK_DUEL);
	assert_int_equal(book->slips.items[2].occasion.facets[FACET_WHAT], KICK_DUEL);
	ledger_free(&ledger);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_through_ball_just_before_a_goal_made_it),
		cmocka_unit_test(one_long_before_did_not),
		cmocka_unit_test(nor_did_one_four_passes_before),
		cmocka_unit_test(a_chance_says_what_a_defender_did_wrong),
		cmocka_unit_test(a_touch_lost_in_a_duel_is_no_lost_dribble),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
