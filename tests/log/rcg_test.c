/* Whole logs of every generation, and the oddities of real games. */
#include "log/log.h"
#include "support/logs.h"
#include "support/test.h"

#define SHOW(cycle, players) "(show " #cycle " ((b) 10 0 0 0)" players ")\n"
#define L7(state) " ((l 7) 0 " #state " 1 2 0 0 0 0)"

static struct match match;

static void read_whole(const char *text)
{
	match_free(&match);
	assert_true(logs_read_rcg(span_of(text), &match));
	assert_int_equal(match.status, MATCH_OK);
	assert_null(logs_broken_promise(&match));
}

static void read_sample(const char *name)
{
	char path[4096];

	snprintf(path, sizeof path, "%s/%s.rcg.gz", SAMPLE_LOGS, name);
	match_free(&match);
	assert_true(log_read(path, NULL, &match));
	assert_string_equal(match.message.text, "");
}

static const struct player *player_in(int frame, enum side side, int unum)
{
	return &match_frame(&match, frame)->players[player_index(side, unum)];
}

TEST(every_generation_gives_its_facts)
{
	static const struct {
		const char *name, *format, *left, *date;
		int frames, right_goals;
	} SAMPLES[] = {
		{ "formats/server19-v1", "v1", "HELIOS_base", "2026-12-26T06:51", 429, 0 },
		{ "formats/server19-v2", "v2", "HELIOS_base", "2026-12-26T06:52", 460, 0 },
		{ "formats/server19-v3", "v3", "HELIOS_base", "2026-12-26T06:52", 479, 1 },
		{ "formats/server19-v4", "v4", "HELIOS_base", "2026-12-26T06:52", 489, 0 },
		{ "formats/server19-v5", "v5", "HELIOS_base", "2026-12-26T06:52", 429, 0 },
		{ "formats/server18-json", "json", "WEBase", "2026-12-26T06:54", 399, 0 },
		{ "formats/server19-json", "json", "HELIOS_base", "2026-12-26T06:53", 459, 0 },
	};

	for (int i = 0; i < COUNT_OF(SAMPLES); i++) {
		read_sample(SAMPLES[i].name);
		assert_string_equal(match.format, SAMPLES[i].format);
		assert_string_equal(match.teams[SIDE_LEFT].name, SAMPLES[i].left);
		assert_string_equal(match.date, SAMPLES[i].date);
		assert_int_equal(match.frames.count, SAMPLES[i].frames);
		assert_int_equal(match.teams[SIDE_RIGHT].goals, SAMPLES[i].right_goals);
		assert_int_equal(ARRAY_LAST(&match.frames)->cycle, 400);
		assert_true(match_is_finished(&match));
		assert_int_equal(match.has_parameters, i >= 2);
		assert_near(match.physics.half_time, i >= 2 ? 20 : 300, 0);
		assert_true(player_is_goalie(player_in(0, SIDE_RIGHT, 1)));
		assert_near(player_in(0, SIDE_RIGHT, 1)->pos.x, 48, 3);
		ARRAY_EACH (frame, &match.frames)
			assert_false(frame->after_gap);
	}
}

/* A wrong offset or unit in the binary layout would break the server's own rules. */
TEST(v3_obeys_the_rules_of_motion)
{
	int dashes = 0;

	read_sample("formats/server19-v3");
	for (int i = 1; i < match.frames.count; i++) {
		const struct player *was = player_in(i - 1, SIDE_RIGHT, 9),
				    *now = player_in(i, SIDE_RIGHT, 9);
		struct vec step = vec_sub(now->pos, was->pos);
		double decay = match_type(&match, now)->player_decay;

		if (!frame_is_play_on(match_frame(&match, i)) || now->state != STATE_STAND ||
			vec_length(step) > 2)
			continue;
		assert_near(vec_distance(now->vel, vec_scale(step, decay)), 0, 1e-3);
		if (vec_length(step) > 0.9) {
			assert_near(vec_angle_between(step, vec_polar(1, now->body)), 0, 20);
			assert_near(now->stamina, was->stamina - 50, 20);
			dashes++;
		}
	}
	assert_true(dashes > 20);
}

TEST(a_text_player_has_every_field)
{
	read_whole(
		"ULG6\r\n(server_param (log_dir \"a) (b\")(ball_decay 0.9)(player_size 0.4))\r\n"
		"(player_type (id 0)(kickable_margin 0.6))\r\n(player_type (id 3)(player_decay "
		"0.45))\r\n\r\n"
		"(later_record (a \")\"))\r\n(team 1 l r 2 3)\r\n(playmode 1 kick_in_r)\r\n"
		"(show 1 ((b) 1.5 -2 1e-05 -0) ((r 11) 3 0x40009 1 2 3 4 5 6 7 8 (v l 60) (fp 1 2) "
		"(s 7000.5 0.8 0.9 1e+05) (fl 2) (c 1 2 3 4 5 6 7 8 9 10 11 12)) ((l 1) 70 0 0 0 0 "
		"0 0 0))");
	const struct frame *frame = match_frame(&match, 0);
	const struct player *player = player_in(0, SIDE_RIGHT, 11);
	const double found[] = { frame->ball.x, frame->ball.y, frame->ball_vel.x, player->pos.x,
		player->pos.y, player->vel.x, player->vel.y, player->body, player->neck,
		player->view_width, player->stamina, player->effort, player->recovery,
		player->capacity, player->kicks, player->says, player->tackles, player->points };
	const double wanted[] = { 1.5, -2, 1e-5, 1, 2, 3, 4, 5, 6, 60, 7000.5, 0.8, 0.9, 1e5, 1, 8,
		9, 10 };

	for (int i = 0; i < COUNT_OF(wanted); i++)
		assert_near(found[i], wanted[i], 1e-7);
	assert_int_equal(player->state, STATE_YELLOW_CARD | STATE_GOALIE | STATE_STAND);
	assert_string_equal(match.teams[SIDE_LEFT].name, "l");
	assert_int_equal(frame->goals[SIDE_RIGHT], 3);
	assert_true(frame->mode.kind == MODE_KICK_IN && frame->mode.side == SIDE_RIGHT);
	assert_near(match.physics.ball_decay, 0.9, 0);
	assert_near(match_type(&match, player)->player_decay, 0.45, 0);
	assert_near(match_type(&match, player)->player_size, 0.4, 0);
	assert_int_equal(player_in(0, SIDE_LEFT, 1)->type, 0);
	assert_near(match.physics.types[PHYSICS_TYPES - 1].kickable_margin, 0.6, 0);
}

TEST(a_converter_writes_a_switch_as_a_word)
{
	read_whole("ULG5\n(server_param (use_offside false)(keepaway true))\n(show 1 ((b) 0 0 0 "
		   "0))\n");
	assert_true(match.physics.use_offside == 0 && match.physics.keepaway == 1);
	assert_string_equal(match.message.text, "");
}

TEST(json_members_may_come_in_any_order_and_layout)
{
	read_whole(
		"ULG6\n[\n{\"id\":1,\"params\":{\"player_decay\":0.45},\"type\":\"player_type\"},\n"
		"{\"server_param\": {\"use_offside\": false, \"log\": \"}\"}},"
		"{\"team\":{\"r\":{\"name\":null,\"score\":0},\"l\":{\"pen_score\":2,\"name\":"
		"\"A\",\"score\":1}}},"
		"{\n \"show\": {\n  \"players\": "
		"[{\"y\":2,\"x\":1,\"count\":{\"tackle\":4},\"unum\":7,\"type\":1,"
		"\"state\":1,\"side\":\"l\"}],\n  \"ball\": {\"x\":3,\"y\":4},\n  \"time\": 5\n "
		"}\n}\n]\n");
	assert_string_equal(match.format, "json");
	assert_string_equal(match.message.text, "");
	assert_near(match.physics.use_offside, 0, 0);
	assert_string_equal(match.teams[SIDE_RIGHT].name, "");
	assert_int_equal(match.teams[SIDE_LEFT].penalties_scored, 2);
	assert_int_equal(match_frame(&match, 0)->cycle, 5);
	assert_near(match_frame(&match, 0)->ball.y, 4, 0);
	assert_int_equal(player_in(0, SIDE_LEFT, 7)->tackles, 4);
	assert_near(match_type(&match, player_in(0, SIDE_LEFT, 7))->player_decay, 0.45, 0);
}

TEST(a_monitor_capture_has_mode_and_score_in_its_frames)
{
	read_whole("ULG4\n(show 9 (pm 14) (tm A\xe9 null 1 0) ((b) 0 0 0 0))\n");
	assert_int_equal(match_frame(&match, 0)->mode.kind, MODE_GOAL);
	assert_int_equal(match.teams[SIDE_LEFT].goals, 1);
	assert_string_equal(match.teams[SIDE_LEFT].name, "A?");
	assert_string_equal(match.teams[SIDE_RIGHT].name, "");
}

TEST(nan_gives_way_to_the_value_before_and_an_unknown_ball_is_a_gap)
{
	read_whole("ULG5\n" SHOW(1, L7(1)) SHOW(
		2, " ((l 7) 0 0x1 -nan 2 0 0 inf 0)") "(show 3 ((b) nan nan 0 0))\n" SHOW(4, "")
			SHOW(5, ""));
	assert_near(player_in(1, SIDE_LEFT, 7)->pos.x, 1, 0);
	assert_int_equal(match_frame(&match, 1)->repaired, 1 << 6);
	assert_near(match_frame(&match, 2)->ball.x, 10, 0);
	for (int i = 0; i < 5; i++)
		assert_int_equal(match_frame(&match, i)->after_gap, i == 2 || i == 3);
	assert_non_null(strstr(match.message.text, "x.rcg: line 3: nan"));
}

TEST(stopped_time_is_counted_and_missing_cycles_are_a_gap)
{
	read_whole("ULG5\n" SHOW(7, "") SHOW(7, "")
			SHOW(7, "") "(show 9 ((b) 0 0 0 0))\n" SHOW(11, ""));
	assert_int_equal(match_frame(&match, 2)->stopped, 2);
	assert_int_equal(match_frame(&match, 3)->stopped, 0);
	assert_false(match_frame(&match, 3)->after_gap); /* a new half */
	assert_true(match_frame(&match, 4)->after_gap);
}

TEST(a_crash_is_told_from_a_red_card_and_from_the_end)
{
	read_whole("ULG5\n" SHOW(1, L7(1)) SHOW(2, L7(0)) SHOW(3, L7(1)));
	assert_int_equal(match_count_disconnected(&match, SIDE_LEFT), 1);
	assert_int_equal(match_count_disconnected(&match, SIDE_RIGHT), 0);
	assert_false(match_is_finished(&match));
	read_whole("ULG5\n" SHOW(1, L7(1)) SHOW(2, L7(0x80100)));
	assert_int_equal(match_count_disconnected(&match, SIDE_LEFT), 0);
	read_whole("ULG5\n" SHOW(1, L7(1)) "(playmode 2 time_over)\n" SHOW(2, L7(0)));
	assert_int_equal(match_count_disconnected(&match, SIDE_LEFT), 0);
}

TEST(a_shoot_out_or_a_coin_decides_a_draw)
{
	read_sample("odd/shoot-out");
	assert_int_equal(match.teams[SIDE_RIGHT].goals, 0);
	assert_int_equal(match_leader(&match), SIDE_RIGHT);
	read_whole("ULG5\n(team 1 A B 1 1 4 6 4 6)\n" SHOW(
		1, "") "(msg 1 1 \"(result 202301021530 A_1_4w-vs-B_1_4)\")\n");
	assert_int_equal(match_leader(&match), SIDE_LEFT);
}

TEST(the_binary_clock_runs_past_16_bits)
{
	enum { HEADER = 4, RECORD = 318 };
	char log[HEADER + 3 * RECORD] = "ULG\2";

	for (int i = 0; i < 3; i++) {
		char *record = log + HEADER + i * RECORD;

		record[1] = 1;
		record[RECORD - 2] = (char)((32767 + i) >> 8);
		record[RECORD - 1] = (char)(32767 + i);
	}
	match_free(&match);
	assert_true(logs_read_rcg((struct span){ log, sizeof log }, &match));
	assert_int_equal(match.status, MATCH_OK);
	assert_int_equal(ARRAY_LAST(&match.frames)->cycle, 32769);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_generation_gives_its_facts),
		cmocka_unit_test(v3_obeys_the_rules_of_motion),
		cmocka_unit_test(a_text_player_has_every_field),
		cmocka_unit_test(a_converter_writes_a_switch_as_a_word),
		cmocka_unit_test(json_members_may_come_in_any_order_and_layout),
		cmocka_unit_test(a_monitor_capture_has_mode_and_score_in_its_frames),
		cmocka_unit_test(nan_gives_way_to_the_value_before_and_an_unknown_ball_is_a_gap),
		cmocka_unit_test(stopped_time_is_counted_and_missing_cycles_are_a_gap),
		cmocka_unit_test(a_crash_is_told_from_a_red_card_and_from_the_end),
		cmocka_unit_test(a_shoot_out_or_a_coin_decides_a_draw),
		cmocka_unit_test(the_binary_clock_runs_past_16_bits),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
