/* The rules are listed, in this order and with their reasons, in docs/events.md. */
#include "events/kick_intent.h"

#include "events/receiver.h"
#include "game/motion.h"
#include "math/logistic.h"
#include "predict/kinematic.h"

enum {
	CHASE_STEPS = 8, /* how long after the kick the kicker's run is watched */
	FAR_STEPS = 50,  /* a ball that takes him longer to reach is no less his */
};

static const double DRIBBLE_ANGLE = 25; /* degrees from the body, for a touch that stays in reach */
static const double DRIBBLE_ROOM = 4;   /* metres to the nearest opponent, likewise */
static const double RUNNING_PACE = 1.2; /* metres per cycle; a runner keeps up with such a kick */

static const double SHOT_RANGE = 30;    /* metres from the goal's centre */
static const double SLIT_RANGE = 22;    /* the same, where it looks narrower than the next */
static const double SHOT_MISS = 6;      /* degrees outside a post */
static const double SHOT_ARRIVAL = 0.8; /* metres per cycle left at the goal */
static const double TO_FEET = 3.5;      /* metres of run for a team-mate who is plainly meant */

static const double ALONG_LINE = 20;   /* degrees from the goal line */
static const double BLIND_ANGLE = 8;   /* the same, for a ball that is aimed at no one */
static const double BLIND_SPEED = 2.5; /* metres per cycle; nearly all that one kick gives */

static const double CLEAR_SPEED = 2.4; /* metres per cycle */
static const double CLEAR_RUN = 9;     /* metres; from the own third, no one passes so far wide */

/* Who can reach the ball when, by the server's rules alone. */
struct contest {
	struct scene scene;
	struct ball_path path;
	int kicker_steps;
};

static void start_contest(
	const struct replay *replay, const struct kick *kick, struct contest *contest)
{
	scene_from_frame(replay, kick->frame, kick->player, &contest->scene);
	kinematic_path(&contest->scene, &contest->path);
	contest->kicker_steps = kinematic_steps(&contest->scene, &contest->path, kick->player);
}

static int fastest_steps(const struct contest *contest, enum side side)
{
	int fastest = KINEMATIC_NEVER;

	kinematic_earliest(&contest->scene, &contest->path,
		contest->scene.present & players_of_side(side), &fastest);
	return fastest;
}

static struct intent for_no_one(enum event_kind kind)
{
	return (struct intent){ .kind = kind, .receiver = NOBODY };
}

/* For a kick that the kicker meant to keep. */
static struct intent dribble_or_hold(const struct replay *replay, const struct kick *kick)
{
	const struct frame *now = match_frame(replay->match, kick->frame);
	struct vec body = vec_polar(1, now->players[kick->player].body);
	bool runs_on = kick->end_frame > kick->frame + 1 ||
		(replay->moments[kick->frame].taker != kick->player &&
			vec_angle_between(kick->launch, body) < DRIBBLE_ANGLE &&
			players_room(now, kick->side, kick->from) >= DRIBBLE_ROOM);

	return for_no_one(runs_on ? EVENT_DRIBBLE : EVENT_HOLD);
}

/* Degrees between the posts, as seen from the ball. */
static double goal_angle(const struct physics *physics, const struct kick *kick)
{
	struct vec to_goal = vec_sub(PITCH_GOAL, pitch_view(kick->side, kick->from));
	struct vec post = { 0, physics->goal_width / 2 };

	return vec_angle_between(vec_add(to_goal, post), vec_sub(to_goal, post));
}

static bool is_aimed_at_goal(const struct replay *replay, const struct kick *kick)
{
	const struct physics *physics = &replay->match->physics;
	struct vec from = pitch_view(kick->side, kick->from);
	struct vec launch = pitch_view(kick->side, kick->launch);
	struct crossing crossing = kick_crossing(physics, kick->side, kick->from, kick->launch);

	/* Where the goal is a mere slit, every cross goes its way. */
	double range = goal_angle(physics, kick) < SHOT_MISS ? SLIT_RANGE : SHOT_RANGE;

	if (vec_distance(from, PITCH_GOAL) > range || replay->moments[kick->frame].indirect)
		return false;
	if (crossing.wide <= 0)
		return crossing.speed >= SHOT_ARRIVAL;
	for (int sign = -1; sign <= 1; sign += 2) {
		struct vec way = vec_sub(
			(struct vec){ PITCH_HALF_LENGTH, sign * physics->goal_width / 2 }, from);
		double arrival = motion_speed_after(physics, vec_length(launch), vec_length(way));

		if (vec_angle_between(launch, way) <= SHOT_MISS && arrival >= SHOT_ARRIVAL)
			return true;
	}
	return false;
}

/* From the wing towards the goal mouth, where a cross and a shot take the same course. */
static bool runs_along_goal_line(
	const struct physics *physics, const struct kick *kick, double degrees)
{
	struct vec from = pitch_view(kick->side, kick->from);

	return fabs(from.y) > physics->goal_width / 2 && from.x > PITCH_BOX_X &&
		vec_angle_between(pitch_view(kick->side, kick->launch),
			(struct vec){ 0, -from.y }) <= degrees;
}

static bool is_plainly_meant(const struct intent_weights *weight, const struct receiver *receiver)
{
	return receiver->suitability > weight->plain && receiver->run < TO_FEET;
}

static bool is_meant_to_score(const struct replay *replay, const struct fitted *fitted,
	const struct kick *kick, const struct receiver *receiver)
{
	const struct frame *last = match_frame(replay->match, kick->end_frame - 1);
	/* A ball that comes back from a post has not reached him, but fallen to him. */
	bool reached_mate = kick->outcome == ENDED_KEPT && kick->next_player != kick->player &&
		vec_angle_between(last->ball_vel, kick->launch) <= ALONG_LINE;

	return !is_plainly_meant(&fitted->intent, receiver) &&
		!(reached_mate && runs_along_goal_line(&replay->match->physics, kick, ALONG_LINE));
}

bool intent_is_shot(
	const struct replay *replay, const struct fitted *fitted, const struct kick *kick)
{
	uint32_t attackers = replay->moments[kick->frame].touchers & players_of_side(kick->side);

	/* Two team-mates who strike together make one shot. */
	if (replay_main_toucher(replay, kick->frame, attackers) != kick->player ||
		!is_aimed_at_goal(replay, kick))
		return false;
	struct receiver receiver = receiver_of_kick(replay, fitted, kick);

	return is_meant_to_score(replay, fitted, kick, &receiver);
}

/* The kicker's metres per cycle after the ball. */
static double chase_speed(const struct match *match, const struct kick *kick)
{
	int steps = (int)clamp(kick->end_frame - kick->frame - 1, 0, CHASE_STEPS);
	const struct frame *now = match_frame(match, kick->frame);
	struct vec run =
		vec_sub(now[steps].players[kick->player].pos, now->players[kick->player].pos);

	return vec_dot(run, vec_unit(kick->launch)) / (steps + 1);
}

static bool find_terms(const struct match *match, const struct kick *kick,
	const struct contest *contest, float terms[INTENT_TERMS])
{
	terms[INTENT_BASE] = 1;
	terms[INTENT_LOG_STEPS] = (float)log(clamp(contest->kicker_steps, 1, FAR_STEPS));
	terms[INTENT_CHASE] = (float)chase_speed(match, kick);
	return contest->kicker_steps != KINEMATIC_NEVER || vec_length(kick->launch) <= RUNNING_PACE;
}

bool intent_terms(const struct replay *replay, const struct kick *kick, float terms[INTENT_TERMS])
{
	struct contest contest;

	start_contest(replay, kick, &contest);
	return find_terms(replay->match, kick, &contest, terms);
}

static bool is_for_himself(const struct intent_weights *weight, const struct match *match,
	const struct kick *kick, const struct contest *contest, const struct receiver *receiver)
{
	float terms[INTENT_TERMS] = { [INTENT_SUITABILITY] = (float)receiver->suitability };

	bool mate_took_it = kick->outcome == ENDED_KEPT && kick->next_player != kick->player;

	if (mate_took_it && vec_length(kick->launch) > RUNNING_PACE)
		return false;
	return find_terms(match, kick, contest, terms) &&
		logistic_log_odds(weight->pass, terms, INTENT_TERMS) < 0;
}

/*
 * A dead ball that is driven at the goal mouth is not for the team-mate whom it passes on the way.
 */
static bool is_blind_delivery(
	const struct replay *replay, const struct kick *kick, const struct receiver *receiver)
{
	return mode_is_restart(match_frame(replay->match, kick->frame - 1)->mode.kind) &&
		vec_length(kick->launch) >= BLIND_SPEED &&
		runs_along_goal_line(&replay->match->physics, kick, BLIND_ANGLE) &&
		fabs(receiver->target.y) > replay->match->physics.goal_width / 2 + TO_FEET;
}

static bool is_clearance(const struct intent_weights *weight, const struct replay *replay,
	const struct kick *kick, const struct contest *contest, const struct receiver *receiver)
{
	struct vec from = pitch_view(kick->side, kick->from);

	if (from.x > PITCH_FINAL_THIRD_X)
		return receiver->player == NOBODY || is_blind_delivery(replay, kick, receiver);
	if (receiver->suitability < weight->hopeless)
		return kick->outcome != ENDED_KEPT || receiver->player == NOBODY;
	if (vec_length(kick->launch) < CLEAR_SPEED || pitch_view(kick->side, kick->launch).x <= 0 ||
		pitch_in_own_box(side_other(kick->side), receiver->target))
		return false;
	if (from.x < -PITCH_FINAL_THIRD_X && receiver->run > CLEAR_RUN)
		return true;
	/* With a dead ball and time to choose, no one passes where an opponent is first. */
	return mode_is_restart(match_frame(replay->match, kick->frame - 1)->mode.kind) &&
		fastest_steps(contest, side_other(kick->side)) < fastest_steps(contest, kick->side);
}

/* The ball stays in his reach, or he runs with it and plays it next. */
static bool stays_with_kicker(const struct replay *replay, const struct kick *kick)
{
	return replay->moments[kick->frame].kickable >> kick->player & 1 ||
		(kick->next_player == kick->player && vec_length(kick->launch) <= RUNNING_PACE);
}

struct intent intent_of_kick(
	const struct replay *replay, const struct fitted *fitted, const struct kick *kick)
{
	struct contest contest;

	/* Touches in one frame add up, so the ball's course shows nobody's purpose. */
	if (players_sole(replay->moments[kick->frame].touchers) == NOBODY)
		return for_no_one(intent_is_shot(replay, fitted, kick) ? EVENT_SHOT : EVENT_HOLD);
	if (!kick->launch_seen || stays_with_kicker(replay, kick))
		return dribble_or_hold(replay, kick);
	start_contest(replay, kick, &contest);
	struct receiver receiver = receiver_of_kick(replay, fitted, kick);

	if (is_for_himself(&fitted->intent, replay->match, kick, &contest, &receiver))
		return dribble_or_hold(replay, kick);
	if (is_aimed_at_goal(replay, kick) && is_meant_to_score(replay, fitted, kick, &receiver))
		return for_no_one(EVENT_SHOT);
	/*
	 * A ball that he ran on to himself, since its receiver had to leave it, was his all along.
	 */
	if (kick->next_player == kick->player && receiver.player != NOBODY &&
		contest.scene.offside >> receiver.player & 1)
		return dribble_or_hold(replay, kick);
	if (is_clearance(&fitted->intent, replay, kick, &contest, &receiver))
		return for_no_one(EVENT_CLEAR);
	return (struct intent){ EVENT_PASS, receiver.player,
		receiver.player == kick->next_player ? kick->end : receiver.target };
}
