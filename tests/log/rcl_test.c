/* Command logs: their syntax, the frame of each effect, and whose they are. */
#include "log/log.h"
#include "log/rcl.h"
#include "support/logs.h"
#include "support/test.h"

#define SHOW(cycle) "(show " #cycle " ((b) 0 0 0 0))\n"
#define SHORT_GAME SAMPLE_LOGS "/formats/server19-v5"

/* Frames 0 to 6: the clock stands at 2, and cycle 5 is half time. */
static const char GAME[] =
	"ULG5\n(team 1 A_1 l 0 0)\n" SHOW(1) SHOW(2) SHOW(2) SHOW(2) SHOW(3) SHOW(4) SHOW(6);

/* As "FRAME:SENDER NAME FIELDS;", with ! before the name of an invalid one. */
static void describe(void *context, const struct rcl_entry *entry)
{
	const struct request *request = &entry->request;

	buffer_printf(context, "%d:%s%c%d %s%.*s", entry->frame, side_name(entry->sender.side),
		"#CT"[entry->sender.role], entry -> sender.unum, request->is_valid ? "" : "!",
		(int)request->name.size, request->name.text);
	for (int i = 0; i < REQUEST_FIELDS; i++)
		if (!isnan(request->fields[i]))
			buffer_printf(context, " %c=%g", "pdmrxyLlRrf"[i], request -> fields[i]);
	if (request->message.size)
		buffer_printf(
			context, " <%.*s>", (int)request->message.size, request->message.text);
	buffer_puts(context, ";");
}

/* Also demands that the match holds as many commands as it should, at the same frames. */
static void expect_commands(const char *rcl, const char *wanted, int held)
{
	FILE *file = logs_open(span_of(rcl));
	struct buffer found = { 0 };
	struct match match;
	char start[32];

	logs_read_rcg(span_of(GAME), &match);
	match.has_velocities = false; /* so that says are held too */
	logs_read_rcl(span_of(rcl), &match);
	rcl_visit(file, &match, describe, &found);
	assert_string_equal(found.text, wanted);
	assert_string_equal(match.message.text, "");
	assert_null(logs_broken_promise(&match));
	assert_int_equal(match.commands.count, held);
	ARRAY_EACH (command, &match.commands) {
		snprintf(start, sizeof start, "%d:%s#%d ", command->frame,
			side_name(player_side(command->player)), player_unum(command->player));
		assert_non_null(strstr(wanted, start));
	}
	match_free(&match);
	free(found.text);
	fclose(file);
}

TEST(every_form_of_command_is_understood)
{
	expect_commands(
		"1,0\tRecv A_1_10: (dash 50)(dash 50 -90) (dash (r 1 2) (left 3 4))\r\n"
		"1,0\tRecv l_2: (turn 5)(turn_neck 1e1)(tackle -9 on)( catch 3 )(pos 1 2 3)\n"
		"1,0\tRecv l_2: (pointto 8 9)(pointto off)(ear (off opp))\n",
		"1:l#10 dash p=50;1:l#10 dash p=50 d=-90;1:l#10 dash L=3 l=4 R=1 r=2;"
		"1:r#2 turn m=5;1:r#2 turn_neck m=10;1:r#2 tackle d=-9 f=1;1:r#2 catch d=3;"
		"1:r#2 pos p=3 x=1 y=2;1:r#2 pointto d=9 r=8;1:r#2 pointto;1:r#2 ear;",
		5);
}

TEST(no_command_hides_from_the_quick_look)
{
	expect_commands(
		"1,0\tRecv l_1: (done)\n1,0\tRecv l_2: (kick 1 2)\n1,0\tRecv l_3: (tackle 1)\n"
		"1,0\tRecv l_4: (catch 1)\n1,0\tRecv l_5: (say a)\n1,0\tRecv l_6: (pointto off)\n"
		"1,0\tRecv l_7: (pos 1 2 3)\n1,0\tRecv l_8: ( kick 1 2)\n",
		"1:r#1 done;1:r#2 kick p=1 d=2;1:r#3 tackle d=1 f=0;1:r#4 catch d=1;1:r#5 say <a>;"
		"1:r#6 pointto;1:r#7 pos p=3 x=1 y=2;1:r#8 kick p=1 d=2;",
		7);
}

TEST(a_say_hides_the_commands_in_it)
{
	expect_commands(
		"1,0\tRecv l_1: (say \")(kick 1 2\")(turn 3)\n1,0\tRecv l_2: (say hi)(kick 1 2)\n",
		"1:r#1 say <)(kick 1 2>;1:r#1 turn m=3;1:r#2 say <hi)(kick 1 2>;", 2);
}

TEST(nothing_acts_after_a_syntax_error)
{
	expect_commands(
		"1,0\tRecv l_1: (catch 1)(turn nan)(kick 1 2)\n1,0\tRecv l_2: (kick 5. 1)\n",
		"1:r#1 catch d=1;1:r#1 !turn;1:r#1 !kick p=1 d=2;1:r#2 !kick;", 1);
}

TEST(an_unknown_or_misshapen_command_is_a_syntax_error)
{
	expect_commands(
		"1,0\tRecv l_1: (jump 1)(kick 1 2)\n1,0\tRecv l_2: (change_view huge)(say a)\n"
		"1,0\tRecv l_3: (done 1)\n1,0\tRecv l_4: (attentionto our)\n1,0\tRecv l_Coach: "
		"(kick 1 2)\n"
		"1,0\tRecv l_5: (say \"a;b\")(catch 1)\n"
		"1,0\tRecv l_6: (change_view wide low)(attentionto A-1 3)(clang (ver 7 8))(catch "
		"1)\n",
		"1:r#1 !jump;1:r#1 !kick p=1 d=2;1:r#2 !change_view;1:r#2 !say <a>;1:r#3 !done;"
		"1:r#4 !attentionto;1:rC0 !kick;1:r#5 !say <a;b>;1:r#5 !catch d=1;"
		"1:r#6 change_view;1:r#6 attentionto;1:r#6 clang;1:r#6 catch d=1;",
		1);
}

static void expect_validity(const char *command, bool is_valid)
{
	char padded[128] = "";
	struct request_cursor cursor = { .at = padded };
	struct request request;

	snprintf(padded, sizeof padded, "%s", command);
	assert_true(request_next(&cursor, &request));
	if (request.is_valid != is_valid)
		fail_msg("%s", command);
}

/* Each verdict is that of the server's own parser. */
TEST(words_and_numbers_are_cut_and_judged_as_in_the_server)
{
	static const char *const REJECTED[] = { "(dash (l 100))", "(dash (l 100 0) (l 50 0))",
		"(dash (l 100 0) (r 50 0) (r 5 5))", "(turn 1.e2)", "(attentionto 7 3)",
		"(ear (on 5))", "(turn-5)", "(turn 0x10)", "(turn inf)", "(kick 100-30)",
		"(attentionto low 3)", "(attentionto A.B 3)", "(pointto offside)",
		"( say two words)", "(compression 1e2)" };
	static const char *const ACCEPTED[] = { "(turn+5)", "(turn .5e-1)", "(kick 1.5-30)",
		"(attentionto 7a 3)", "(attentionto \"A B\" 3)", "(ear (on p))", "( say word)" };

	for (int i = 0; i < COUNT_OF(REJECTED); i++)
		expect_validity(REJECTED[i], false);
	for (int i = 0; i < COUNT_OF(ACCEPTED); i++)
		expect_validity(ACCEPTED[i], true);
}

TEST(calls_and_parameters_are_kept_for_drills)
{
	struct match match;

	logs_read_rcg(span_of("ULG5\n(server_param (half_time 9)(log_dir \"a\"))\n(player_param "
			      "(random_seed 7))\n"
			      "(team 1 A l 0 0)\n" SHOW(1) SHOW(2)
				      SHOW(3) "(msg 3 1 \"(drill run 2)\")\n" SHOW(4)),
		&match);
	logs_read_rcl(span_of("1,0\tRecv l_1: (done)\n1,0\t(referee play_on)\n1,0\t(referee "
			      "IN_GAME-1)\n2,0\t(referee GOAL-11)\n"),
		&match);
	assert_int_equal(match.parameters.count, 2);
	assert_true(match.parameters.items[1].of_players && match.parameters.items[1].value == 7);
	assert_int_equal(match.calls.count, 2);
	assert_string_equal(match.calls.items[0].text, "GOAL-11");
	assert_int_equal(match.calls.items[0].frame, 1);
	assert_string_equal(match.calls.items[1].text, "drill run 2");
	assert_int_equal(match.calls.items[1].frame, 2);
	match_free(&match);
}

TEST(a_command_like_one_before_it_is_still_judged_by_itself)
{
	expect_commands("1,0\tRecv l_1: (turn 1.5)(catch 1)\n1,0\tRecv l_2: (turn 7.2)(catch 1)\n"
			"1,0\tRecv l_3: (turn 1.?)(catch 1)\n1,0\tRecv l_4: (turn 1.?)(catch 1)\n",
		"1:r#1 turn m=1.5;1:r#1 catch d=1;1:r#2 turn m=7.2;1:r#2 catch d=1;"
		"1:r#3 !turn;1:r#3 !catch d=1;1:r#4 !turn;1:r#4 !catch d=1;",
		2);
}

TEST(tabs_and_line_feeds_are_white_space_within_a_datagram)
{
	expect_commands("1,0\tRecv l_1: (done)\n1,0\tRecv l_2: (\tkick\t1\t2)\t(turn 3)\n"
			"1,0\tRecv l_3: (turn 1)\n(kick 1 2)\n\n1,0\tRecv l_4: (kick\n10 \n20 )\n"
			"1,0\tRecv l_5: (turn x)\n(kick 1 2)\n1,0\tRecv l_6: (kick 1\n1,0\tRecv "
			"l_7: (bye)\n",
		"1:r#1 done;1:r#2 kick p=1 d=2;1:r#2 turn m=3;1:r#3 turn m=1;1:r#3 kick p=1 d=2;"
		"1:r#4 kick p=10 d=20;1:r#5 !turn;1:r#5 !kick p=1 d=2;1:r#6 !kick p=1;1:r#7 bye;",
		3);
}

TEST(coach_and_trainer_are_no_players_and_other_lines_are_skipped)
{
	expect_commands("1,0\tRecv A_1_Coach: (say (freeform \"(kick 1 "
			"2))\"))(done)\n1,0\t(referee play_on)\n"
			"rest of a datagram\n1,0\tSIM: 3\n1,0\tRecv Coach: (move (ball) 1 2)\n",
		"1:lC0 say;1:lC0 done;1:T0 move;", 0);
}

#define SAY(stamp) stamp "\tRecv l_1: (say a)\n"
#define SAID(frame) #frame ":r#1 say <a>;"

TEST(the_effect_is_in_the_next_frame_if_that_is_the_next_step)
{
	expect_commands(SAY("0,8") SAY("0,9") SAY("1,0") SAY("2,0")
				SAY("2,2") "2,3\t(referee kick_in_l)\n" SAY("3,0") SAY("4,0")
					SAY("5,0") SAY("5,1") SAY("6,0"),
		SAID(-1) SAID(0) SAID(1) SAID(2) SAID(4) SAID(5) SAID(-1) SAID(-1) SAID(6) SAID(-1),
		6);
}

TEST(before_server_13_a_standing_clock_ties_nothing)
{
	expect_commands(SAY("0") SAY("1") SAY("2") SAY("3"), SAID(-1) SAID(1) SAID(-1) SAID(5), 2);
}

TEST(a_garbled_stamp_leaves_the_commands_in_order)
{
	expect_commands(SAY("3,0") SAY("1,0"), SAID(5) SAID(1), 2);
}

TEST(in_a_real_game_each_kick_falls_on_the_step_of_its_counter)
{
	struct match match;
	int kicks = 0;

	assert_true(log_read(SAMPLE_GAME ".rcg.gz", SAMPLE_GAME ".rcl.gz", &match));
	assert_string_equal(match.message.text, "");
	ARRAY_EACH (command, &match.commands) {
		if (command->frame == 0)
			continue;
		const struct player *now =
			&match_frame(&match, command->frame)->players[command->player];
		const struct player *was =
			&match_frame(&match, command->frame - 1)->players[command->player];

		kicks += command->kind == COMMAND_KICK && now->kicks != was->kicks;
	}
	for (int i = 0; i < MATCH_PLAYERS; i++)
		kicks -= ARRAY_LAST(&match.frames)->players[i].kicks;
	assert_int_equal(kicks, 0);
	match_free(&match);
}

static void expect_verdict(
	const char *rcg, struct span rcl, enum match_status status, bool used, const char *cause)
{
	struct match match;

	assert_true(log_read(rcg, NULL, &match));
	logs_read_rcl(rcl, &match);
	assert_non_null(strstr(match.message.text, cause));
	assert_int_equal(match.status, status);
	assert_int_equal(match.has_commands, used);
	assert_int_equal(match.commands.count > 0, used);
	match_free(&match);
}

TEST(another_games_log_is_left_out_and_a_cut_one_is_partial)
{
	struct buffer rcl = logs_load(SHORT_GAME ".rcl.gz");
	const char *middle = strchr(rcl.text + rcl.size / 2, '\n') + 1;

	expect_verdict(SAMPLE_LOGS "/formats/server19-v4.rcg.gz", logs_span(&rcl), MATCH_OK, false,
		"x.rcl: left out: it is of another game, with other kicks");
	expect_verdict(SAMPLE_LOGS "/odd/three-against-two.rcg.gz", logs_span(&rcl), MATCH_OK,
		false, "x.rcl: left out: it is of another game, with other teams");
	expect_verdict(SHORT_GAME ".rcg.gz", span_of(""), MATCH_OK, false, "it holds no commands");
	expect_verdict(SHORT_GAME ".rcg.gz", span_between(rcl.text, middle + 9), MATCH_PARTIAL,
		true, "the file ends in mid-line");
	expect_verdict(SHORT_GAME ".rcg.gz", span_between(rcl.text, middle), MATCH_PARTIAL, true,
		"the file ends before the game does");
	free(rcl.text);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_form_of_command_is_understood),
		cmocka_unit_test(no_command_hides_from_the_quick_look),
		cmocka_unit_test(a_say_hides_the_commands_in_it),
		cmocka_unit_test(nothing_acts_after_a_syntax_error),
		cmocka_unit_test(an_unknown_or_misshapen_command_is_a_syntax_error),
		cmocka_unit_test(words_and_numbers_are_cut_and_judged_as_in_the_server),
		cmocka_unit_test(calls_and_parameters_are_kept_for_drills),
		cmocka_unit_test(a_command_like_one_before_it_is_still_judged_by_itself),
		cmocka_unit_test(tabs_and_line_feeds_are_white_space_within_a_datagram),
		cmocka_unit_test(coach_and_trainer_are_no_players_and_other_lines_are_skipped),
		cmocka_unit_test(the_effect_is_in_the_next_frame_if_that_is_the_next_step),
		cmocka_unit_test(before_server_13_a_standing_clock_ties_nothing),
		cmocka_unit_test(a_garbled_stamp_leaves_the_commands_in_order),
		cmocka_unit_test(in_a_real_game_each_kick_falls_on_the_step_of_its_counter),
		cmocka_unit_test(another_games_log_is_left_out_and_a_cut_one_is_partial),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
