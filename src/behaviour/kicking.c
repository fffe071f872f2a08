#include "behaviour/kicking.h"

#include "game/motion.h"
#include "game/players.h"

/* Metres from the goal. */
static const double NEAR = 10, FAR = 20, LONG = 35;
static const double GOOD_SHOT = 0.3;    /* its chance of scoring */
static const double RISKY = 0.5;        /* a pass's chance of failing */
static const double LONGEST_SPELL = 30; /* cycles; one solo run must not outweigh a game */
static const double LONGEST_DRIFT = 1;  /* metres; likewise */
enum { TURNED = 1 /* frames after a touch */ };

/* One kick. */
struct strike {
	const struct match *match;
	const struct event *event;
	struct vec from; /* in his view */
	struct behaviour *behaviour;
};

/* Passes over a figure that the log or the predictor does not give. */
static void add(const struct strike *strike, enum trait_id trait, double value)
{
	if (isfinite(value))
		behaviour_add(strike->behaviour, strike->event->player, trait, strike->event->frame,
			value);
}

/* The nearer the goal, the more is at stake. */
static void count(const struct strike *strike, enum trait_id trait, bool yes)
{
	behaviour_count(strike->behaviour, strike->event->player, trait, strike->event->frame, yes,
		strike->from.x - fabs(strike->from.y));
}

static void judge_choice(const struct strike *strike)
{
	enum event_kind kind = strike->event->kind;
	double distance = vec_distance(strike->from, PITCH_GOAL);

	count(strike, TRAIT_PASSES, kind == EVENT_PASS);
	count(strike, TRAIT_DRIBBLES, kind == EVENT_DRIBBLE);
	count(strike, TRAIT_HOLDS, kind == EVENT_HOLD);
	if (pitch_third(strike->from.x) == THIRD_OWN)
		count(strike, TRAIT_CLEARS, kind == EVENT_CLEAR);
	if (distance <= LONG)
		count(strike,
			distance <= NEAR          ? TRAIT_SHOOTS_NEAR
				: distance <= FAR ? TRAIT_SHOOTS_FAR
						  : TRAIT_SHOOTS_LONG,
			kind == EVENT_SHOT);
}

static void judge_pass(const struct strike *strike)
{
	const struct event *pass = strike->event;
	const struct frame *before = match_frame(strike->match, pass->frame - 1);
	struct vec target = pitch_view(pass->side, pass->target);
	double length = event_pass_length(pass), risk = 1 - pass->p_complete;

	add(strike, TRAIT_PASS_RISK, risk);
	add(strike, TRAIT_PASS_SURPLUS, (pass->outcome == ENDED_COMPLETED) - pass->p_complete);
	if (isfinite(risk))
		behaviour_count(strike->behaviour, pass->player, TRAIT_RISKY_PASSES, pass->frame,
			risk > RISKY, risk);
	add(strike, TRAIT_PASS_LENGTH, length);
	add(strike, TRAIT_PASS_SPEED,
		motion_speed_after(&strike->match->physics, pass->speed, length));
	add(strike, TRAIT_PASS_FORWARD, target.x - strike->from.x);
	add(strike, TRAIT_PASS_ACROSS, target.y);
	count(strike, TRAIT_PASSES_LOST, pass->outcome != ENDED_COMPLETED);
	count(strike, TRAIT_THROUGH_BALLS, pass->through);
	if (pass->receiver == NOBODY)
		return;
	add(strike, TRAIT_PASS_AIM,
		vec_angle_between(vec_sub(pass->target, pass->start),
			vec_sub(before->players[pass->receiver].pos, pass->start)));
	EACH_PLAYER (i, players_of_side_with(before, pass->side, STATE_STAND))
		if (i != pass->player)
			behaviour_count(strike->behaviour, i, TRAIT_RECEIVES, pass->frame,
				i == pass->receiver, target.x);
}

static void judge_shot(const struct strike *strike)
{
	const struct event *shot = strike->event;
	const struct frame *now = match_frame(strike->match, shot->frame);
	int keeper = players_sole(players_of_side_with(now, side_other(shot->side), STATE_GOALIE) &
		players_on_pitch(now));
	double surplus = (shot->outcome == ENDED_GOAL) - shot->xg;

	add(strike, TRAIT_SHOT_DISTANCE, vec_distance(strike->from, PITCH_GOAL));
	add(strike, TRAIT_SHOT_SPEED, shot->speed);
	add(strike, TRAIT_SHOT_SURPLUS, surplus);
	count(strike, TRAIT_SHOTS_ON_TARGET, shot->outcome != ENDED_WIDE);
	if (keeper != NOBODY && isfinite(surplus))
		behaviour_add(strike->behaviour, keeper, TRAIT_SAVE_SURPLUS, shot->frame, -surplus);
}

/* A dribbler turns, if at all, at once, and then runs straight unless the ball is not where he
 * meant. */
static void judge_drift(const struct strike *strike)
{
	const struct event *touch = strike->event;

	if (touch->other != touch->player || touch->end_frame <= touch->frame + TURNED + 1)
		return;
	const struct player *turned =
		&match_frame(strike->match, touch->frame + TURNED)->players[touch->player];
	const struct player *last =
		&match_frame(strike->match, touch->end_frame - 1)->players[touch->player];

	add(strike, TRAIT_TOUCH_DRIFT,
		fmin(LONGEST_DRIFT,
			fabs(vec_cross(
				vec_polar(1, turned->body), vec_sub(last->pos, turned->pos)))));
}

static void judge_power(const struct strike *strike)
{
	const struct physics *physics = &strike->match->physics;
	const struct frame *before = match_frame(strike->match, strike->event->frame - 1);
	const struct player *kicker = &before->players[strike->event->player];
	struct vec push = vec_sub(vec_sub(before[1].ball, before->ball), before->ball_vel);

	if (frame_is_play_on(before + 1))
		add(strike, TRAIT_KICK_POWER,
			vec_length(push) /
				motion_kick_accel(physics, match_type(strike->match, kicker),
					vec_sub(before->ball, kicker->pos),
					vec_polar(1, kicker->body)));
}

static void judge_touch(const struct strike *strike)
{
	const struct event *touch = strike->event;
	struct vec launch = match_frame(strike->match, touch->frame)->ball_vel;

	count(strike, TRAIT_TOUCHES_LOST,
		touch->outcome == ENDED_LOST || touch->outcome == ENDED_OUT);
	if (touch->kind != EVENT_DRIBBLE)
		return;
	judge_drift(strike);
	add(strike, TRAIT_DRIBBLE_SPEED, touch->speed);
	add(strike, TRAIT_DRIBBLE_FORWARD, vec_unit(pitch_view(touch->side, launch)).x);
}

static void judge_kick(const struct strike *strike)
{
	const struct event *kick = strike->event;

	judge_choice(strike);
	if (kick->kind == EVENT_PASS || kick->kind == EVENT_SHOT) {
		count(strike, TRAIT_SET_UP_KICKS, kick->first_frame < kick->frame);
		judge_power(strike);
	}
	if (kick->kind == EVENT_PASS)
		judge_pass(strike);
	else if (kick->kind == EVENT_SHOT)
		judge_shot(strike);
	else if (kick->kind != EVENT_CLEAR)
		judge_touch(strike);
}

/* Only the players around the ball kick, so only they are looked at. */
static void watch_kickers(const struct replay *replay, struct behaviour *behaviour)
{
	for (int frame = 2; frame + 1 < replay->match->frames.count; frame++) {
		const struct moment *moment = &replay->moments[frame];
		const struct frame *now = match_frame(replay->match, frame);

		if (!replay_is_open_play(replay, frame) || now[1].after_gap)
			continue;
		EACH_PLAYER (i, moment[-1].kickable | moment[0].kickable | moment[1].kickable) {
			uint32_t state = now[1].players[i].state;
			bool kicks = state & (STATE_KICK | STATE_KICK_FAULT);
			double stake = fabs(now->ball.x);

			if (kicks)
				behaviour_count(behaviour, i, TRAIT_WILD_KICKS, frame,
					state & STATE_KICK_FAULT, stake);
			if ((moment->kickable >> i & 1) && player_is_outfield(&now->players[i]) &&
				touch_frozen_steps(replay->match, frame, i) == 0)
				behaviour_count(
					behaviour, i, TRAIT_KICKS_IN_REACH, frame, kicks, stake);
		}
	}
}

static void judge_restart(const struct set_piece *piece, struct behaviour *behaviour)
{
	const struct event *delivery = &piece->delivery;

	if (delivery->player == NOBODY)
		return;
	behaviour_add(
		behaviour, delivery->player, TRAIT_RESTART_WAIT, delivery->frame, piece->wait);
	if (isfinite(piece->length))
		behaviour_add(behaviour, delivery->player, TRAIT_RESTART_LENGTH, delivery->frame,
			piece->length);
	behaviour_count(behaviour, delivery->player, TRAIT_RESTARTS_LOST, delivery->frame,
		piece->restart.outcome == ENDED_LOST || piece->restart.outcome == ENDED_OUT,
		-pitch_view(delivery->side, delivery->start).x);
}

void kicking_measure(const struct replay *replay, const struct events *events,
	const struct set_pieces *set_pieces, struct behaviour *behaviour)
{
	watch_kickers(replay, behaviour);
	ARRAY_EACH (event, &events->list)
		if (event_is_kick(event) && event->set_play == SET_PLAY_NONE && event->frame > 0)
			judge_kick(&(struct strike){ replay->match, event,
				pitch_view(event->side, event->start), behaviour });
	ARRAY_EACH (spell, &replay->spells)
		if (spell->follows)
			behaviour_add(behaviour, spell->player, TRAIT_TIME_ON_BALL,
				spell->last_frame,
				fmin(spell->last_frame - spell->first_frame + 1, LONGEST_SPELL));
	ARRAY_EACH (piece, &set_pieces->list)
		judge_restart(piece, behaviour);
}

void kicking_judge_decisions(const struct decisions *decisions, struct behaviour *behaviour)
{
	ARRAY_EACH (decision, &decisions->list) {
		int player = decision->player, frame = decision->kick->frame;
		double regret = decision_regret(decision);
		bool shoots = decision->did.kind == PLAN_SHOT;
		const struct plan *shot = shoots ? &decision->did : &decision->best;

		behaviour_count(behaviour, player, TRAIT_BAD_STRIKES, frame,
			decision->fault == FAULT_STRIKE, regret);
		behaviour_count(behaviour, player, TRAIT_POOR_CHOICES, frame,
			decision->counted && decision->fault == FAULT_CHOICE, regret);
		if (shot->kind == PLAN_SHOT && (shoots || decision->counted) &&
			shot->p_success >= GOOD_SHOT)
			behaviour_count(behaviour, player, TRAIT_SHOTS_TAKEN, frame, shoots,
				shot->p_success);
	}
}
