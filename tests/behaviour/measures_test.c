/* Every measure of the catalogue, read back from a staged scene in which its value is known. */
#include "behaviour/behaviour.h"

#include "behaviour/adjusted.h"
#include "game/motion.h"
#include "support/squad.h"
#include "support/study.h"
#include "support/test.h"

enum { KEEPER = LEFT(1), BACK = LEFT(4), MATE = LEFT(7), WINGER = LEFT(9) };
enum { THEIR_KEEPER = RIGHT(1), THEIR_BACK = RIGHT(4), THEIR_FORWARD = RIGHT(10) };
enum { LOOK_EVERY = 11, LOOKS = 25 };

struct expected {
	enum measure_id measure;
	int player;
	double value; /* NAN if he must have no case */
};

static bool is_tested[PLAYER_MEASURES];

/* From either end. It ends the study. */
static void check(struct study *study, const struct expected *list, int count)
{
	for (int turned = 0; turned < SIDES; turned++) {
		study_run(study);
		const struct analysis *found = &study->analysis;
		struct behaviour *behaviour = behaviour_measure(
			&found->replay, &found->events, &found->set_pieces, &found->decisions);

		for (const struct expected *each = list; each < list + count; each++) {
			struct case_tally tally = behaviour->tallies[squad_index(
				(enum side)turned, each->player)][each->measure];

			if (isnan(each->value)
					? tally.cases
					: !(fabs(tally.sum / tally.cases - each->value) < 0.002))
				fail_msg("%s is %g in %d cases, not %g",
					measures[each->measure].name, tally.sum / tally.cases,
					tally.cases, each->value);
			is_tested[each->measure] |= !isnan(each->value);
		}
		free(behaviour);
		stage_turn_around(&study->match);
	}
	study_free(study);
}

#define EXPECT(study, ...)                                                                         \
	check(study, (const struct expected[]){ __VA_ARGS__ },                                     \
		COUNT_OF(((const struct expected[]){ __VA_ARGS__ })))

/* The owner stands just behind a ball at rest, as he attacks. */
static struct match *open_with(struct study *study, int owner, struct vec ball)
{
	study_init(study);
	stage_open(&study->match, ball);
	study->match.physics.player_rand = 0;
	study->match.has_capacity = true;
	stage_place(&study->match, owner,
		vec_add(ball, pitch_view(player_side(owner), (struct vec){ -0.5, 0 })));
	return &study->match;
}

static struct player *player_now(struct match *match, int player)
{
	return &stage_now(match)->players[player];
}

/*
 * Let the owner touch the ball, and then repeat the newest frame. Each frame after a sampled one
 * has the players moved on by a step, and changed by `act`, so that every sample sees the same
 * step.
 */
static void repeat(struct match *match, int owner, void (*act)(struct frame *next))
{
	struct frame scene = *stage_now(match);

	for (int i = 0; i < LOOKS * LOOK_EVERY; i++) {
		stage_play(match, 1);
		struct frame *now = stage_now(match);

		if ((match->frames.count - 1) % LOOK_EVERY != 2) {
			scene.cycle = now->cycle;
			*now = scene;
		} else if (act) {
			act(now);
		}
		if (i == 0 && owner != NOBODY)
			now->players[owner].state |= STATE_KICK;
	}
}

static void look_round(struct frame *next)
{
	next->players[BACK].neck += 30;
	next->players[BACK].says++;
	next->players[MATE].points++;
	next->players[MATE].body += 40;
}

TEST(senses_and_stamina)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ 0, 0 });

	stage_place(match, BACK, (struct vec){ -20, 0 });
	stage_place(match, MATE, (struct vec){ 0, 20 });
	stage_place(match, LEFT(8), (struct vec){ 10, 10 });
	player_now(match, LEFT(8))->body = 0;
	player_now(match, BACK)->says = 1;
	player_now(match, MATE)->neck = 70;
	*player_now(match, WINGER) = (struct player){ { -0.5, 0 }, .view_width = 60,
		.stamina = 2000, .effort = 1, .recovery = 0.8F, .state = STATE_STAND };
	match->has_commands = true;
	match->lateness[BACK] = match->lateness[RIGHT(4)] = (struct lateness){ 69, 138 };
	repeat(match, WINGER, look_round);
	EXPECT(&study, { MEASURE_VIEW_WIDTH, WINGER, 60 }, { MEASURE_NECK_TURN, BACK, 30 },
		{ MEASURE_BALL_IN_VIEW, BACK, 1 }, { MEASURE_BALL_IN_VIEW, MATE, 0 },
		{ MEASURE_SAYS, BACK, 1 }, { MEASURE_SAYS, MATE, 0 }, { MEASURE_POINTS, MATE, 1 },
		{ MEASURE_TURNS, MATE, 1 }, { MEASURE_IDLE, MATE, 0 }, { MEASURE_IDLE, BACK, 1 },
		{ MEASURE_FACING, BACK, 0 }, { MEASURE_FACING, LEFT(8), 135 },
		{ MEASURE_FACING, MATE, NAN }, { MEASURE_STAMINA, WINGER, 0.25 },
		{ MEASURE_TIRED, WINGER, 1 }, { MEASURE_TIRED, BACK, 0 },
		{ MEASURE_SPENT, WINGER, 1 }, { MEASURE_SPENT, BACK, 0 },
		{ MEASURE_RECOVERY, WINGER, 0.8 }, { MEASURE_TYPE_SPEED, BACK, 1 },
		{ MEASURE_HOLES, BACK, 0.25 }, { MEASURE_CLASHES, BACK, 0.5 },
		{ MEASURE_MISSING, BACK, 0 }, { MEASURE_MISSING, LEFT(2), 1 });
}

static void run_from(struct match *match, int player, struct vec place, struct vec step)
{
	stage_place(match, player, place);
	stage_run(match, player, step);
}

TEST(dash_power_does_not_depend_on_the_player_type)
{
	static const double RATES[] = { 0.005, 0.0063 };

	for (int i = 0; i < COUNT_OF(RATES); i++) {
		struct study study;
		struct match *match = open_with(&study, WINGER, (struct vec){ 0, 0 });
		double full = 100 * RATES[i] / 0.6; /* metres a cycle */

		match->physics.types[0].dash_power_rate = RATES[i];
		run_from(match, BACK, (struct vec){ -30, 0 }, (struct vec){ 0.405 * full, 0 });
		run_from(match, MATE, (struct vec){ -10, 10 }, (struct vec){ 0.5 * full, 0 });
		player_now(match, MATE)->body = 90;
		run_from(
			match, THEIR_FORWARD, (struct vec){ 8, 0 }, (struct vec){ -0.9 * full, 0 });
		run_from(match, THEIR_BACK, (struct vec){ 30, 0 }, (struct vec){ 0.6 * full, 0 });
		player_now(match, THEIR_BACK)->stamina = 3000;
		repeat(match, WINGER, NULL);
		EXPECT(&study, { MEASURE_ATTACK_POWER, BACK, 40.5 },
			{ MEASURE_TOP_SPEED, BACK, 0.4 }, { MEASURE_SIDE_DASHES, BACK, 0 },
			{ MEASURE_SIDE_DASHES, MATE, 1 },
			{ MEASURE_CHASE_POWER, THEIR_FORWARD, 90 },
			{ MEASURE_DEFENCE_POWER, THEIR_BACK, 60 },
			{ MEASURE_TIRED_POWER, THEIR_BACK, 60 },
			{ MEASURE_TIRED_POWER, BACK, NAN });
	}
}

TEST(a_player_who_stands_by_a_free_ball_stalls)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ 0, 0 });

	stage_place(match, WINGER, (struct vec){ -5, 0 });
	run_from(match, THEIR_BACK, (struct vec){ 6, 0 }, (struct vec){ -0.5, 0 });
	repeat(match, NOBODY, NULL);
	EXPECT(&study, { MEASURE_STALLS, WINGER, 1 }, { MEASURE_STALLS, THEIR_BACK, 0 });
}

/* The winger stays by the ball. The back never moves. */
static void move_ball(struct match *match, int owner, struct vec ball)
{
	stage_play(match, 3);
	stage_now(match)->ball = ball;
	stage_place(match, WINGER, vec_add(ball, (struct vec){ owner == WINGER ? -0.5 : -3, 0 }));
	stage_place(
		match, THEIR_FORWARD, vec_add(ball, (struct vec){ owner == WINGER ? 3 : 0.5, 0 }));
	repeat(match, owner, NULL);
}

TEST(a_place_is_taken_for_a_like_ball)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ 0, 0 });

	stage_place(match, BACK, (struct vec){ -20, -10 });
	move_ball(match, WINGER, (struct vec){ -30, -25 });
	move_ball(match, WINGER, (struct vec){ 10, 5 });
	move_ball(match, WINGER, (struct vec){ 40, 25 });
	move_ball(match, THEIR_FORWARD, (struct vec){ -40, -25 });
	move_ball(match, THEIR_FORWARD, (struct vec){ -10, 5 });
	move_ball(match, THEIR_FORWARD, (struct vec){ 30, 25 });
	EXPECT(&study, { MEASURE_DEPTH_ATTACK_OWN, BACK, -23 },
		{ MEASURE_DEPTH_ATTACK_MIDDLE, BACK, -26 },
		{ MEASURE_DEPTH_ATTACK_FINAL, BACK, -23 }, { MEASURE_DEPTH_DEFENCE_OWN, BACK, -17 },
		{ MEASURE_DEPTH_DEFENCE_MIDDLE, BACK, -14 },
		{ MEASURE_DEPTH_DEFENCE_FINAL, BACK, -17 }, { MEASURE_DEPTH, BACK, -20 },
		{ MEASURE_DEPTH_ATTACK_BOX, BACK, -20 + 0.6 * 4.25 },
		{ MEASURE_DEPTH_DEFENCE_BOX, BACK, -20 - 0.6 * 4.25 },
		{ MEASURE_ACROSS_LEFT, BACK, -9.3 }, { MEASURE_ACROSS_CENTRE, BACK, -11.5 },
		{ MEASURE_ACROSS_RIGHT, BACK, -10.7 }, { MEASURE_ACROSS, BACK, -10.5 },
		{ MEASURE_WIDTH_ATTACK_BOX, BACK, 10 }, { MEASURE_BALL_SIDE_BOX, BACK, -10 },
		{ MEASURE_DEPTH_ATTACK_MIDDLE, WINGER, NAN });
}

/* For each of three balls, he spends as long 3 m to one side of his place as to the other. */
TEST(straying_is_the_spread_of_a_place_for_a_like_ball)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ 0, 0 });

	stage_place(match, LEFT(2), (struct vec){ -30, 20 });
	stage_now(match)->mode = (struct mode){ MODE_BEFORE_KICK_OFF, SIDE_NONE };
	stage_play(match, 5 * LOOK_EVERY);
	stage_now(match)->mode = (struct mode){ MODE_PLAY_ON, SIDE_NONE };
	for (int lane = -1; lane <= 1; lane++)
		for (int way = -1; way <= 1; way += 2) {
			stage_play(match, LOOK_EVERY - 3);
			stage_place(match, BACK, (struct vec){ -20, 10 * lane + 3 * way });
			move_ball(match, WINGER, (struct vec){ 0, 25 * lane });
		}
	EXPECT(&study, { MEASURE_STRAYING, BACK, 3 }, { MEASURE_STRAYING, LEFT(2), 0 });
}

TEST(places_and_dashes_at_a_set_piece)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ 10, 0 });

	run_from(match, BACK, (struct vec){ -20, 0 }, (struct vec){ 0.7, 0 });
	stage_place(match, THEIR_FORWARD, (struct vec){ 20, 0 });
	stage_place(match, THEIR_BACK, (struct vec){ 40, 0 });
	stage_now(match)->mode = (struct mode){ MODE_FREE_KICK, SIDE_LEFT };
	repeat(match, NOBODY, NULL);
	EXPECT(&study, { MEASURE_DEPTH_OWN_RESTART, BACK, -26 },
		{ MEASURE_DEPTH_THEIR_RESTART, THEIR_BACK, -34 },
		{ MEASURE_RESTART_POWER, BACK, 70 });
}

TEST(moving_without_the_ball)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ 37, 0 });

	stage_place(match, THEIR_KEEPER, (struct vec){ 52, 0 });
	stage_place(match, THEIR_BACK, (struct vec){ 45, -20 });
	stage_place(match, THEIR_FORWARD, (struct vec){ 39, 6 });
	run_from(match, MATE, (struct vec){ 37, 10 }, (struct vec){ 0.3, 0.4 });
	stage_place(match, BACK, (struct vec){ 48, -28 });
	repeat(match, WINGER, NULL);
	EXPECT(&study, { MEASURE_OFFSIDE, BACK, 1 }, { MEASURE_OFFSIDE, MATE, 0 },
		{ MEASURE_OFFSIDE_GAP, MATE, 8 }, { MEASURE_FREE_ROOM, MATE, sqrt(20) },
		{ MEASURE_FREE_ROOM_BOX, MATE, sqrt(20) }, { MEASURE_FREE_ROOM, BACK, NAN },
		{ MEASURE_OPEN_LANE, MATE, atan(1.0 / 3) / RADIANS_PER_DEGREE },
		{ MEASURE_UNMARKING, MATE, 1 / sqrt(20) }, { MEASURE_FORWARD_RUNS, MATE, 0.3 },
		{ MEASURE_WIDTH_ATTACK, MATE, 16 });
}

/* The hold is over before a second frame in eleven is sampled. */
TEST(pressing_counts_in_every_cycle_of_a_hold)
{
	struct study study;
	struct match *match = open_with(&study, THEIR_FORWARD, (struct vec){ -30, 0 });

	run_from(match, WINGER, (struct vec){ -33, -4 }, (struct vec){ 0.48, 0.64 });
	run_from(match, MATE, (struct vec){ -22, 0 }, (struct vec){ -0.25, 0 });
	stage_kick(match, THEIR_FORWARD, (struct vec){ 0 });
	stage_play(match, 2);
	EXPECT(&study, { MEASURE_PRESS_PACE, WINGER, 0.8 },
		{ MEASURE_PRESS_GAP, WINGER, (4.2 + 3.4) / 2 }, { MEASURE_BLOCKING, WINGER, 0.6 },
		{ MEASURE_COVER_PACE, MATE, 0.25 }, { MEASURE_PRESS_PACE, MATE, NAN });
}

TEST(marking_and_keeping_goal)
{
	struct study study;
	struct match *match = open_with(&study, THEIR_FORWARD, (struct vec){ -30, 0 });

	stage_place(match, THEIR_BACK, (struct vec){ -36.5, 12 });
	stage_place(match, KEEPER, (struct vec){ -48.5, 3 });
	run_from(match, WINGER, (struct vec){ -33, -4 }, (struct vec){ 0.48, 0.64 });
	run_from(match, MATE, (struct vec){ -22, 0 }, (struct vec){ -0.25, 0 });
	run_from(match, BACK, (struct vec){ -41.5, 12 }, (struct vec){ 0.5, 0 });
	stage_place(match, LEFT(2), (struct vec){ -43.5, -20 });
	repeat(match, THEIR_FORWARD, NULL);
	EXPECT(&study, { MEASURE_MARKING_GAP, BACK, 5 }, { MEASURE_ATTACKERS_ROOM, BACK, 5 },
		{ MEASURE_GOAL_SIDE, BACK, 0.8 }, { MEASURE_MARKING_PACE, BACK, 0.5 },
		{ MEASURE_LINE_LEVEL, BACK, 6.5 }, { MEASURE_WIDTH_DEFENCE, BACK, 15 },
		{ MEASURE_KEEPER_OUT, KEEPER, 5 }, { MEASURE_KEEPER_OFF_LINE, KEEPER, 3 });
}

/* The winger has had the ball for a moment, with two defenders far behind it all. */
static struct match *open_on_ball(struct study *study, struct vec ball)
{
	struct match *match = open_with(study, WINGER, ball);

	stage_place(match, THEIR_KEEPER, (struct vec){ 52, 30 });
	stage_place(match, RIGHT(2), (struct vec){ 52, -33 });
	stage_play(match, 2);
	return match;
}

static const struct event *first_kick(struct study *study, enum event_kind kind)
{
	study_run(study);
	ARRAY_EACH (event, &study->analysis.events.list)
		if (event->kind == kind)
			return event;
	fail_msg("no %s", event_kind_name(kind));
	return NULL;
}

/* The receiver waits for two cycles after the kick, and then runs 5 m across to meet it. */
TEST(a_pass_and_the_run_to_meet_it)
{
	struct study study;
	struct match *match = open_on_ball(&study, (struct vec){ 2, -5 });
	double speed = 15 / motion_coast(0.94, 10);

	stage_place(match, MATE, (struct vec){ 17, 0 });
	stage_place(match, BACK, (struct vec){ -30, 20 });
	stage_place(match, THEIR_BACK, (struct vec){ 17, -18 });
	player_now(match, MATE)->body = 180;
	stage_pass(match, WINGER, (struct vec){ 17, -5 }, 1);
	stage_now(match)->ball = (struct vec){ 2 + speed, -5 };
	stage_now(match)->ball_vel = (struct vec){ 0.94 * speed, 0 };
	stage_play(match, 2);
	for (int step = 0; step < 7; step++) {
		stage_play(match, 1);
		stage_run(match, MATE, (struct vec){ 0, -5.0 / 7 });
		player_now(match, MATE)->pos.y = -5.0 * (step + 1) / 7;
	}
	stage_run(match, MATE, (struct vec){ 0 });
	stage_kick(match, MATE, (struct vec){ 0 });
	stage_play(match, 2);
	const struct event *pass = first_kick(&study, EVENT_PASS);
	double full = motion_kick_accel(&match->physics, match->physics.types,
		(struct vec){ 0.5, 0 }, (struct vec){ 1, 0 });

	assert_true(pass->p_complete > 0.8 && pass->outlook.player == MATE &&
		pass->outlook.taker.p >= 0.9);
	EXPECT(&study, { MEASURE_PASS_LENGTH, WINGER, 15 }, { MEASURE_PASS_FORWARD, WINGER, 15 },
		{ MEASURE_PASS_ACROSS, WINGER, -5 }, { MEASURE_PASS_LEAD, WINGER, 5 },
		{ MEASURE_PASS_ROOM, WINGER, 13 }, { MEASURE_PASS_MARGIN, WINGER, 3 },
		{ MEASURE_PASS_RISK, WINGER, 1 - pass->p_complete },
		{ MEASURE_PASS_SURPLUS, WINGER, 1 - pass->p_complete },
		{ MEASURE_PASSES_LOST, WINGER, 0 },
		{ MEASURE_PASS_SPEED, WINGER, speed - 15 * 0.06 },
		{ MEASURE_PASS_AIM, WINGER, atan(1.0 / 3) / RADIANS_PER_DEGREE },
		{ MEASURE_PASS_BIAS, WINGER, -atan(1.0 / 3) / RADIANS_PER_DEGREE },
		{ MEASURE_RECEIVER_SWERVE, WINGER, 2 },
		{ MEASURE_KICK_POWER, WINGER, speed / full }, { MEASURE_SET_UP_KICKS, WINGER, 0 },
		{ MEASURE_PASSES_FREE, WINGER, 1 }, { MEASURE_PASSES_PRESSED, WINGER, NAN },
		{ MEASURE_THROUGH_BALLS, WINGER, 0 }, { MEASURE_RECEIVES, MATE, 1 },
		{ MEASURE_RECEIVES, BACK, 0 }, { MEASURE_CAUGHT_OFFSIDE, MATE, 0 },
		{ MEASURE_FORWARD_MIDDLE, WINGER, 1 }, { MEASURE_INWARD_MIDDLE, WINGER, 0 },
		{ MEASURE_MEET_REACTION, MATE, 2 }, { MEASURE_MEET_PACE, MATE, 4 * 5.0 / 7 / 6 },
		{ MEASURE_CHASE_REACTION, THEIR_BACK, 6 }, { MEASURE_CHASE_PACE, THEIR_BACK, 0 },
		{ MEASURE_BALLS_REACHED, MATE, 1 },
		{ MEASURE_LATENESS, MATE, 10 - pass->outlook.taker.steps },
		{ MEASURE_TIME_ON_BALL, MATE, 1 }, { MEASURE_WILD_KICKS, WINGER, 0 });
}

static void pass_to_feet(struct match *match, struct vec to)
{
	stage_place(match, MATE, vec_step(to, vec_unit(vec_sub(to, stage_now(match)->ball)), 0.5));
	stage_pass(match, WINGER, to, 8);
	stage_kick(match, MATE, (struct vec){ 0 });
	stage_play(match, 2);
}

TEST(the_way_that_a_ball_is_played_counts_in_its_own_zone)
{
	static const double XS[] = { -30, 0, 20, 38 };

	for (int zone = 0; zone < COUNT_OF(XS); zone++) {
		struct study study;
		struct match *match = open_on_ball(&study, (struct vec){ XS[zone], 16 });

		stage_place(match, THEIR_BACK, (struct vec){ XS[zone] - 3, 16 });
		pass_to_feet(match, (struct vec){ XS[zone] + 9, 4 });
		EXPECT(&study, { MEASURE_FORWARD_OWN + zone, WINGER, 0.6 },
			{ MEASURE_INWARD_OWN + zone, WINGER, 0.8 },
			{ MEASURE_FORWARD_OWN + (zone + 1) % 4, WINGER, NAN },
			{ MEASURE_WING_PLAY, WINGER, zone < 3 ? 4 : NAN },
			{ MEASURE_PASSES_PRESSED, WINGER, 1 },
			{ MEASURE_CROSSES, WINGER, zone == 3 ? 1 : NAN },
			{ MEASURE_CLEARS, WINGER, zone == 0 ? 0 : NAN });
	}
}

TEST(a_pass_counts_for_each_kind_that_it_is_of)
{
	struct study study;
	struct match *match = open_on_ball(&study, (struct vec){ -5, 0 });

	stage_place(match, THEIR_BACK, (struct vec){ -11, 3.5 });
	stage_place(match, MATE, (struct vec){ -11.5, 0 });
	stage_pass(match, WINGER, (struct vec){ -11, 0 }, 4);
	stage_kick(match, MATE, (struct vec){ 0 });
	stage_play(match, 2);
	EXPECT(&study, { MEASURE_SHORT_PASSES, WINGER, 1 }, { MEASURE_LONG_PASSES, WINGER, 0 },
		{ MEASURE_BACK_PASSES, WINGER, 1 }, { MEASURE_FORWARD_PASSES, WINGER, 0 },
		{ MEASURE_PASSES_TO_FEET, WINGER, 1 }, { MEASURE_SPACE_PASSES, WINGER, 0 },
		{ MEASURE_TIGHT_PASSES, WINGER, 1 }, { MEASURE_DRIBBLES_OWN, WINGER, 0 },
		{ MEASURE_DRIBBLES_BOX, WINGER, NAN });
	match = open_on_ball(&study, (struct vec){ 0, 0 });
	run_from(match, MATE, (struct vec){ 22, 7.5 }, (struct vec){ 0, -0.5 });
	stage_pass(match, WINGER, (struct vec){ 22, 0 }, 14);
	stage_kick(match, MATE, (struct vec){ 0 });
	stage_play(match, 2);
	EXPECT(&study, { MEASURE_SHORT_PASSES, WINGER, 0 }, { MEASURE_LONG_PASSES, WINGER, 1 },
		{ MEASURE_BACK_PASSES, WINGER, 0 }, { MEASURE_FORWARD_PASSES, WINGER, 1 },
		{ MEASURE_PASSES_TO_FEET, WINGER, 0 }, { MEASURE_SPACE_PASSES, WINGER, 1 },
		{ MEASURE_TIGHT_PASSES, WINGER, 0 });
}

/* He runs after one touch along the x axis, and then passes to the side. */
static void dribble(struct study *study, double x, double pace, int steps)
{
	struct match *match = open_on_ball(study, (struct vec){ x, 20 });
	double end = x + pace * steps;

	stage_run(match, WINGER, (struct vec){ pace, 0 });
	stage_pass(match, WINGER, (struct vec){ end, 20 }, steps);
	stage_run(match, WINGER, (struct vec){ 0 });
	pass_to_feet(match, (struct vec){ end, 32 });
}

TEST(a_dribbling_touch_counts_for_each_kind_that_it_is_of)
{
	struct study study;

	dribble(&study, 38, 0.8, 10);
	EXPECT(&study, { MEASURE_LONG_TOUCHES, WINGER, 1 }, { MEASURE_SHORT_TOUCHES, WINGER, 0 },
		{ MEASURE_BACK_TOUCHES, WINGER, 0 }, { MEASURE_DRIBBLES_BOX, WINGER, 0.5 },
		{ MEASURE_DRIBBLES_OWN, WINGER, NAN });
	dribble(&study, -10, -0.9, 2);
	EXPECT(&study, { MEASURE_LONG_TOUCHES, WINGER, 0 }, { MEASURE_SHORT_TOUCHES, WINGER, 1 },
		{ MEASURE_BACK_TOUCHES, WINGER, 1 }, { MEASURE_DRIBBLES_OWN, WINGER, 0.5 });
}

TEST(a_pass_that_an_opponent_is_in_time_for_has_no_margin)
{
	struct study study;
	struct match *match = open_on_ball(&study, (struct vec){ 0, 0 });
	double reach = physics_kickable(&match->physics, match->physics.types);

	/*
	 * The ball arrives 7 steps after the frame that shows the kick. He needs 1 to start and 5
	 * to run.
	 */
	stage_place(match, THEIR_BACK, (struct vec){ 15, reach + 5 });
	pass_to_feet(match, (struct vec){ 15, 0 });
	EXPECT(&study, { MEASURE_PASS_MARGIN, WINGER, 1 + 5 - 7 });
}

/* A soft ball rolls towards a team-mate, who runs to meet it, and an opponent, who stands. */
static void race_for_ball(struct study *study, struct vec opponent)
{
	struct match *match = open_on_ball(study, (struct vec){ 0, 0 });

	stage_place(match, THEIR_BACK, opponent);
	run_from(match, MATE, (struct vec){ 22, 0 }, (struct vec){ -0.6, 0 });
	stage_kick(match, WINGER, (struct vec){ 1.5, 0 });
	stage_play(match, 12);
	stage_kick(match, MATE, (struct vec){ 0 });
	stage_play(match, 2);
}

TEST(only_a_close_race_shows_who_goes_for_the_ball)
{
	struct study study;

	race_for_ball(&study, (struct vec){ 12, 8 });
	EXPECT(&study, { MEASURE_RACE_PACE, MATE, 0.6 }, { MEASURE_RACE_PACE, THEIR_BACK, 0 });
	race_for_ball(&study, (struct vec){ 12, 20 });
	EXPECT(&study, { MEASURE_RACE_PACE, MATE, NAN }, { MEASURE_RACE_PACE, THEIR_BACK, NAN });
}

/* He runs straight on, and the ball rolls 0.3 m beside his line. */
TEST(a_dribbling_touch_is_held_against_his_run)
{
	struct study study;
	struct match *match = open_on_ball(&study, (struct vec){ 0, 0 });

	stage_run(match, WINGER, (struct vec){ 0.8, 0 });
	stage_pass(match, WINGER, (struct vec){ 4, 0.3 }, 5);
	stage_run(match, WINGER, (struct vec){ 0 });
	stage_place(match, MATE, (struct vec){ 4, 20.5 });
	stage_pass(match, WINGER, (struct vec){ 4, 20 }, 12);
	stage_kick(match, MATE, (struct vec){ 0 });
	stage_play(match, 2);
	EXPECT(&study, { MEASURE_TOUCH_AIM, WINGER, 0.3 }, { MEASURE_TOUCH_DRIFT, WINGER, 0 },
		{ MEASURE_TOUCH_PACE, WINGER, 0.5 },
		{ MEASURE_DRIBBLE_SPEED, WINGER, hypot(4, 0.3) / motion_coast(0.94, 5) },
		{ MEASURE_DRIBBLES, WINGER, 0.5 }, { MEASURE_TOUCHES_LOST, WINGER, 0 });
}

TEST(a_hold_and_a_kick_at_nothing)
{
	struct study study;
	struct match *match = open_on_ball(&study, (struct vec){ 0, 0 });

	stage_place(match, THEIR_BACK, (struct vec){ -2.5, 0 });
	stage_kick(match, WINGER, (struct vec){ 0 });
	stage_kick(match, WINGER, (struct vec){ 0 });
	stage_kick(match, WINGER, (struct vec){ 0 });
	stage_kick(match, WINGER, (struct vec){ 0 });
	stage_play(match, 5);
	player_now(match, WINGER)->state |= STATE_KICK | STATE_KICK_FAULT;
	stage_play(match, 5);
	EXPECT(&study, { MEASURE_HOLDS, WINGER, 0.75 }, { MEASURE_HOLD_SLIPS, WINGER, 0 },
		{ MEASURE_WILD_KICKS, WINGER, 0.2 });
}

/* A shot along the x axis, which passes the keeper at `miss` metres and scores. */
static void score_from(struct study *study, double distance, double miss)
{
	struct match *match =
		open_with(study, WINGER, (struct vec){ PITCH_HALF_LENGTH - distance, 0 });

	stage_place(match, THEIR_KEEPER,
		(struct vec){ PITCH_HALF_LENGTH - distance + 3 * motion_coast(0.94, 2), miss });
	stage_play(match, 2);
	stage_kick(match, WINGER, (struct vec){ 3, 0 });
	while (stage_now(match)->ball.x < PITCH_HALF_LENGTH)
		stage_play(match, 1);
	stage_now(match)->mode = (struct mode){ MODE_GOAL, SIDE_LEFT };
	stage_now(match)->goals[SIDE_LEFT] = match->teams[SIDE_LEFT].goals = 1;
	stage_play(match, 2);
}

TEST(shots_count_by_their_distance)
{
	static const double DISTANCES[] = { 9, 12, 21 };

	for (int band = 0; band < COUNT_OF(DISTANCES); band++) {
		struct study study;

		score_from(&study, DISTANCES[band], 15);
		double xg = first_kick(&study, EVENT_SHOT)->xg;

		EXPECT(&study, { MEASURE_SHOOTS_NEAR + band, WINGER, 1 },
			{ MEASURE_SHOT_DISTANCE, WINGER, DISTANCES[band] },
			{ MEASURE_SHOT_SPEED, WINGER, 3 }, { MEASURE_SHOT_MISS, WINGER, 4 },
			{ MEASURE_SHOTS_ON_TARGET, WINGER, 1 },
			{ MEASURE_SHOT_SURPLUS, WINGER, 1 - xg },
			{ MEASURE_SAVE_SURPLUS, THEIR_KEEPER, xg - 1 },
			{ MEASURE_CATCHES, THEIR_KEEPER, NAN });
	}
}

TEST(an_open_goal_that_is_passed_up)
{
	struct study study;
	struct match *match = open_on_ball(&study, (struct vec){ 46, 0 });

	pass_to_feet(match, (struct vec){ 30, 0 });
	EXPECT(&study, { MEASURE_SHOTS_TAKEN, WINGER, 0 }, { MEASURE_SHOOTS_NEAR, WINGER, 0 });
}

TEST(a_keeper_who_lets_a_ball_go_did_not_try)
{
	struct study study;

	score_from(&study, 12, 0.5);
	EXPECT(&study, { MEASURE_CATCHES, THEIR_KEEPER, 0 },
		{ MEASURE_KEEPER_KICKS, THEIR_KEEPER, 0 });
}

TEST(a_missed_catch_bans_the_next_one)
{
	struct study study;

	score_from(&study, 12, 0.5);
	study.match.frames.items[4].players[THEIR_KEEPER].state |= STATE_CATCH | STATE_CATCH_FAULT;
	EXPECT(&study, { MEASURE_WILD_CATCHES, THEIR_KEEPER, 1 },
		{ MEASURE_CATCHES, THEIR_KEEPER, NAN });
}

/* Their forward faces the ball from 1.3 m, and tackles it away in the second cycle. */
static struct match *tackle(struct study *study, uint32_t victim_state)
{
	struct match *match = open_with(study, WINGER, (struct vec){ 0, 0 });

	stage_place(match, THEIR_FORWARD, (struct vec){ 1.3, 0 });
	stage_place(match, THEIR_BACK, (struct vec){ 1.3, 0.1 });
	player_now(match, THEIR_BACK)->body = 0;
	stage_play(match, 1);
	stage_kick(match, WINGER, (struct vec){ 0 });
	stage_kick(match, THEIR_FORWARD, (struct vec){ -2, 0 });
	player_now(match, THEIR_FORWARD)->state = STATE_STAND | STATE_TACKLE;
	player_now(match, THEIR_FORWARD)->tackles++;
	player_now(match, WINGER)->state |= victim_state;
	return match;
}

TEST(a_good_chance_to_tackle_counts_only_in_front_of_him)
{
	struct study study;

	tackle(&study, 0);
	EXPECT(&study, { MEASURE_TACKLES_TAKEN, THEIR_FORWARD, 0.5 },
		{ MEASURE_TACKLES_TAKEN, THEIR_BACK, NAN },
		{ MEASURE_TACKLE_ODDS, THEIR_FORWARD, 1 - pow(1.3 / 2, 6) },
		{ MEASURE_TACKLE_FORWARD, THEIR_FORWARD, 2 * 0.94 },
		{ MEASURE_FOULS, THEIR_FORWARD, 0 });
}

TEST(a_tackle_from_the_edge_of_his_reach_is_a_poor_chance_taken)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ 0, 0 });

	stage_place(match, THEIR_FORWARD, (struct vec){ 1.8, 0 });
	player_now(match, THEIR_FORWARD)->body = 180;
	for (int touch = 0; touch < 4; touch++)
		stage_kick(match, WINGER, (struct vec){ 0 });
	player_now(match, THEIR_FORWARD)->state = STATE_STAND | STATE_TACKLE | STATE_TACKLE_FAULT;
	player_now(match, THEIR_FORWARD)->tackles++;
	EXPECT(&study, { MEASURE_POOR_TACKLES, THEIR_FORWARD, 1.0 / 3 },
		{ MEASURE_TACKLES_TAKEN, THEIR_FORWARD, NAN });
}

TEST(a_tackle_with_the_foul_flag_has_the_odds_of_a_foul)
{
	struct study study;

	tackle(&study, STATE_FOUL_CHARGED);
	EXPECT(&study, { MEASURE_TACKLE_ODDS, THEIR_FORWARD, 1 - pow(1.3 / 2, 10) });
	struct match *match = tackle(&study, 0);

	ARRAY_PUSH(&match->commands,
		(struct command){
			COMMAND_TACKLE, match->frames.count - 1, THEIR_FORWARD, { 0, 1 } });
	EXPECT(&study, { MEASURE_TACKLE_ODDS, THEIR_FORWARD, 1 - pow(1.3 / 2, 10) });
}

static void take_set_piece(struct study *study, enum mode_kind kind)
{
	struct match *match = open_on_ball(study, (struct vec){ 0, 0 });

	stage_play(match, 1);
	stage_now(match)->mode = (struct mode){ kind, SIDE_LEFT };
	stage_play(match, 19);
	int taken = match->frames.count;

	pass_to_feet(match, (struct vec){ 12, 0 });
	for (int frame = taken; frame < match->frames.count; frame++)
		match->frames.items[frame].mode = (struct mode){ MODE_PLAY_ON, SIDE_NONE };
}

TEST(a_set_piece)
{
	struct study study;

	take_set_piece(&study, MODE_FREE_KICK);
	EXPECT(&study, { MEASURE_RESTART_WAIT, WINGER, 20 }, { MEASURE_RESTART_LENGTH, WINGER, 12 },
		{ MEASURE_RESTART_FORWARD, WINGER, 1 }, { MEASURE_RESTARTS_LOST, WINGER, 0 },
		{ MEASURE_CORNERS_LOST, WINGER, NAN }, { MEASURE_PASS_LENGTH, WINGER, NAN });
	take_set_piece(&study, MODE_CORNER_KICK);
	EXPECT(&study, { MEASURE_RESTARTS_LOST, WINGER, 0 }, { MEASURE_CORNERS_LOST, WINGER, 0 });
}

TEST(a_keeper_is_missing_only_if_he_stays_still_with_the_ball_near)
{
	struct study study;
	struct match *match = open_with(&study, WINGER, (struct vec){ -35, 0 });

	stage_place(match, KEEPER, (struct vec){ -50, 0 });
	stage_place(match, THEIR_KEEPER, (struct vec){ 50, 0 });
	repeat(match, WINGER, NULL);
	EXPECT(&study, { MEASURE_MISSING, KEEPER, 1.0 / LOOKS },
		{ MEASURE_MISSING, THEIR_KEEPER, 0 });
}

TEST(the_cues_of_adjusted_goal_difference_change_sign_with_the_ends)
{
	struct study study;
	double cues[SIDES][ADJUSTED_CUES];

	score_from(&study, 12, 15);
	for (int turned = 0; turned < SIDES; turned++) {
		study_run(&study);
		adjusted_cues(&study.analysis.replay, &study.analysis.chains, &study.fitted,
			cues[turned]);
		stage_turn_around(&study.match);
	}
	assert_near(cues[0][ADJUSTED_GOALS], 1, 0);
	assert_near(cues[0][ADJUSTED_PEAK], 0.3, 1e-9);
	for (int cue = 0; cue < ADJUSTED_CUES; cue++)
		assert_true(cues[0][cue] > 0 && fabs(cues[0][cue] + cues[1][cue]) < 1e-6);
	study_free(&study);
}

/* It runs last. */
TEST(every_measure_has_its_words_and_a_scene_above)
{
	for (enum measure_id id = 0; id < PLAYER_MEASURES; id++) {
		if (!is_tested[id])
			fail_msg("no scene gives the value of %s", measures[id].name);
		assert_true(measures[id].less && measures[id].more && measures[id].what &&
			measures[id].doc && measures[id].least > 0);
		assert_int_equal(measure_named(measures[id].name, id), id);
	}
}

TEST(no_faculty_leads_back_to_itself)
{
	for (enum faculty cause = 0; cause < FACULTIES; cause++)
		for (enum faculty effect = 0; effect <= cause; effect++)
			assert_false(faculty_leads_to(cause, effect) && effect != FACULTY_STAMINA);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(senses_and_stamina),
		cmocka_unit_test(dash_power_does_not_depend_on_the_player_type),
		cmocka_unit_test(a_player_who_stands_by_a_free_ball_stalls),
		cmocka_unit_test(a_place_is_taken_for_a_like_ball),
		cmocka_unit_test(straying_is_the_spread_of_a_place_for_a_like_ball),
		cmocka_unit_test(places_and_dashes_at_a_set_piece),
		cmocka_unit_test(moving_without_the_ball),
		cmocka_unit_test(pressing_counts_in_every_cycle_of_a_hold),
		cmocka_unit_test(marking_and_keeping_goal),
		cmocka_unit_test(a_pass_and_the_run_to_meet_it),
		cmocka_unit_test(the_way_that_a_ball_is_played_counts_in_its_own_zone),
		cmocka_unit_test(a_pass_counts_for_each_kind_that_it_is_of),
		cmocka_unit_test(a_dribbling_touch_counts_for_each_kind_that_it_is_of),
		cmocka_unit_test(a_pass_that_an_opponent_is_in_time_for_has_no_margin),
		cmocka_unit_test(only_a_close_race_shows_who_goes_for_the_ball),
		cmocka_unit_test(a_dribbling_touch_is_held_against_his_run),
		cmocka_unit_test(a_hold_and_a_kick_at_nothing),
		cmocka_unit_test(shots_count_by_their_distance),
		cmocka_unit_test(an_open_goal_that_is_passed_up),
		cmocka_unit_test(a_keeper_who_lets_a_ball_go_did_not_try),
		cmocka_unit_test(a_missed_catch_bans_the_next_one),
		cmocka_unit_test(a_good_chance_to_tackle_counts_only_in_front_of_him),
		cmocka_unit_test(a_tackle_from_the_edge_of_his_reach_is_a_poor_chance_taken),
		cmocka_unit_test(a_tackle_with_the_foul_flag_has_the_odds_of_a_foul),
		cmocka_unit_test(a_set_piece),
		cmocka_unit_test(a_keeper_is_missing_only_if_he_stays_still_with_the_ball_near),
		cmocka_unit_test(the_cues_of_adjusted_goal_difference_change_sign_with_the_ends),
		cmocka_unit_test(every_measure_has_its_words_and_a_scene_above),
		cmocka_unit_test(no_faculty_leads_back_to_itself),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
