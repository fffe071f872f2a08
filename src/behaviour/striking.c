#include "behaviour/striking.h"

#include "game/motion.h"
#include "game/players.h"

/* The most that one case counts for. Beyond these a kick was meant to go elsewhere. */
static const double WIDEST_MISS = 30; /* degrees */
static const double LONGEST_SWERVE = 2, WIDEST_TOUCH = 1.5, LONGEST_DRIFT = 1, WORST_SHOT = 4;
static const double INSIDE_POST = 1.5; /* metres */
/* Frames after a kick, by which the dribbler, or the receiver, has taken his course. */
enum { TURNED = 1, RECEIVER_TURNED = 2 };

static void judge_power(const struct measured_kick *kick)
{
	const struct frame *before = kick->before;
	const struct player *kicker = &before->players[kick->event->player];
	struct vec push = vec_sub(vec_sub(before[1].ball, before->ball), before->ball_vel);

	kick_count(kick, MEASURE_SET_UP_KICKS, kick->event->first_frame < kick->event->frame);
	if (frame_is_play_on(before + 1))
		kick_add(kick, MEASURE_KICK_POWER,
			vec_length(push) /
				motion_kick_accel(&kick->match->physics,
					match_type(kick->match, kicker),
					vec_sub(before->ball, kicker->pos),
					vec_polar(1, kicker->body)));
}

/* How far a point lies beside the line along which a player faces. */
static double beside(const struct player *player, struct vec point)
{
	return fabs(vec_cross(vec_polar(1, player->body), vec_sub(point, player->pos)));
}

static void judge_pass(const struct measured_kick *kick)
{
	const struct event *pass = kick->event;
	int steps = pass->end_frame - pass->frame;

	kick_add(kick, MEASURE_PASS_SPEED,
		motion_speed_after(&kick->match->physics, pass->speed, event_pass_length(pass)));
	if (pass->receiver == NOBODY)
		return;
	const struct player *receiver = &kick->before->players[pass->receiver];
	struct vec at_rest = vec_step(receiver->pos, receiver->vel,
		1 / (1 - match_type(kick->match, receiver)->player_decay));
	struct vec to_him = vec_sub(at_rest, pass->start),
		   launch = pitch_view(pass->side, kick->launch);
	double miss = fmin(WIDEST_MISS, vec_angle_between(launch, to_him));

	kick_add(kick, MEASURE_PASS_AIM, miss);
	kick_add(kick, MEASURE_PASS_BIAS, copysign(miss, vec_cross(to_him, launch)));
	if (pass->other == pass->receiver && steps > RECEIVER_TURNED + 1)
		kick_add(kick, MEASURE_RECEIVER_SWERVE,
			fmin(LONGEST_SWERVE,
				beside(&kick->before[1 + RECEIVER_TURNED].players[pass->receiver],
					kick->before[steps].players[pass->receiver].pos)));
}

/* A dribbler turns, if at all, at once. He then runs straight unless the ball is off his line. */
static void judge_dribble(const struct measured_kick *kick)
{
	const struct event *touch = kick->event;
	int steps = touch->end_frame - touch->frame;

	if (touch->other != touch->player || steps <= TURNED + 1)
		return;
	const struct player *turned = &kick->before[1 + TURNED].players[touch->player];
	const struct frame *end = &kick->before[steps];
	struct vec last = end->players[touch->player].pos;

	kick_add(kick, MEASURE_TOUCH_AIM, fmin(WIDEST_TOUCH, beside(turned, end->ball)));
	kick_add(kick, MEASURE_TOUCH_DRIFT, fmin(LONGEST_DRIFT, beside(turned, last)));
	kick_add(kick, MEASURE_TOUCH_PACE,
		vec_dot(vec_polar(1, turned->body), vec_sub(end->ball, last)));
}

static void judge_hold(const struct measured_kick *kick)
{
	const struct frame *shown = kick->before + 1;
	const struct player *holder = &shown->players[kick->event->player];

	kick_count(kick, MEASURE_HOLD_SLIPS,
		!vec_is_within(holder->pos, shown->ball,
			physics_kickable(&kick->match->physics, match_type(kick->match, holder))));
}

static void judge_shot(const struct measured_kick *kick)
{
	double post = kick->match->physics.goal_width / 2;
	double y =
		kick->from.y + kick->launch.y / kick->launch.x * (PITCH_HALF_LENGTH - kick->from.x);

	kick_add(kick, MEASURE_SHOT_SPEED, kick->event->speed);
	if (kick->launch.x > 0)
		kick_add(kick, MEASURE_SHOT_MISS,
			fmin(WORST_SHOT, fabs(fabs(y) - (post - INSIDE_POST))));
}

void striking_judge(const struct measured_kick *kick)
{
	enum event_kind kind = kick->event->kind;

	if (kind == EVENT_PASS || kind == EVENT_SHOT)
		judge_power(kick);
	if (kind == EVENT_PASS)
		judge_pass(kick);
	else if (kind == EVENT_SHOT)
		judge_shot(kick);
	else if (kind == EVENT_DRIBBLE)
		judge_dribble(kick);
	else if (kind == EVENT_HOLD)
		judge_hold(kick);
}

/* Only the players around the ball kick, so only they are looked at. */
void striking_count_misses(const struct replay *replay, struct behaviour *behaviour)
{
	for (int frame = 2; frame + 1 < replay->match->frames.count; frame++) {
		const struct moment *moment = &replay->moments[frame];
		const struct frame *now = match_frame(replay->match, frame);
		uint32_t near = moment[-1].kickable | moment[0].kickable | moment[1].kickable;

		if (!near || !replay_is_open_play(replay, frame) || now[1].after_gap)
			continue;
		EACH_PLAYER (i, near) {
			uint32_t state = now[1].players[i].state;

			if (state & (STATE_KICK | STATE_KICK_FAULT))
				behaviour_count(behaviour, i, MEASURE_WILD_KICKS, frame,
					state & STATE_KICK_FAULT, fabs(now->ball.x));
		}
	}
}
