#include "behaviour/choosing.h"

#include "game/players.h"

static const double NEAR = 10, FAR = 20, LONG = 35; /* metres from the goal */
static const double PRESSED = 4;                    /* metres to the nearest opponent */
static const double GOOD_SHOT = 0.3;                /* its chance of scoring */
static const double LONGEST_SPELL = 30; /* cycles; one solo run must not outweigh a game */

static void judge_kind(const struct measured_kick *kick)
{
	const struct event *event = kick->event;
	double distance = vec_distance(kick->from, PITCH_GOAL);
	bool is_pressed = players_room(kick->before, event->side, event->start) < PRESSED;

	kick_count(kick, is_pressed ? MEASURE_PASSES_PRESSED : MEASURE_PASSES_FREE,
		event->kind == EVENT_PASS);
	kick_count(kick, MEASURE_DRIBBLES, event->kind == EVENT_DRIBBLE);
	kick_count(kick, MEASURE_HOLDS, event->kind == EVENT_HOLD);
	if (pitch_third(kick->from.x) == THIRD_OWN)
		kick_count(kick, MEASURE_CLEARS, event->kind == EVENT_CLEAR);
	if (distance <= LONG)
		kick_count(kick,
			distance <= NEAR          ? MEASURE_SHOOTS_NEAR
				: distance <= FAR ? MEASURE_SHOOTS_FAR
						  : MEASURE_SHOOTS_LONG,
			event->kind == EVENT_SHOT);
}

static void judge_direction(const struct measured_kick *kick)
{
	struct vec way = vec_unit(kick->launch);
	int zone = (int)pitch_third(kick->from.x) + (kick->from.x > PITCH_BOX_X);

	kick_add(kick, MEASURE_FORWARD_OWN + zone, way.x);
	kick_add(kick, MEASURE_INWARD_OWN + zone, kick->from.y < 0 ? way.y : -way.y);
	if (kick->from.x <= PITCH_BOX_X)
		kick_add(kick, MEASURE_WING_PLAY, fabs(kick->event->end.y));
}

static void judge_shot(const struct measured_kick *kick)
{
	const struct event *shot = kick->event;
	int keeper = players_sole(
		players_of_side_with(kick->before, side_other(shot->side), STATE_GOALIE) &
		players_on_pitch(kick->before));
	double surplus = (shot->outcome == ENDED_GOAL) - shot->xg;

	kick_add(kick, MEASURE_SHOT_DISTANCE, vec_distance(kick->from, PITCH_GOAL));
	kick_add(kick, MEASURE_SHOT_SURPLUS, surplus);
	kick_count(kick, MEASURE_SHOTS_ON_TARGET, shot->outcome != ENDED_WIDE);
	if (keeper != NOBODY)
		behaviour_add(kick->behaviour, keeper, MEASURE_SAVE_SURPLUS, shot->frame, -surplus);
}

void choosing_judge(const struct measured_kick *kick)
{
	const struct event *event = kick->event;

	judge_kind(kick);
	if (event->kind == EVENT_PASS || event->kind == EVENT_DRIBBLE)
		judge_direction(kick);
	if (event->kind == EVENT_SHOT)
		judge_shot(kick);
	if (event->kind == EVENT_DRIBBLE)
		kick_add(kick, MEASURE_DRIBBLE_SPEED, event->speed);
	if (event->kind == EVENT_DRIBBLE || event->kind == EVENT_HOLD)
		kick_count(kick, MEASURE_TOUCHES_LOST,
			event->outcome == ENDED_LOST || event->outcome == ENDED_OUT);
}

static void judge_restart(const struct set_piece *piece, struct behaviour *behaviour)
{
	const struct event *delivery = &piece->delivery;
	int taker = delivery->player;

	if (taker == NOBODY)
		return;
	behaviour_add(behaviour, taker, MEASURE_RESTART_WAIT, delivery->frame, piece->wait);
	behaviour_add(behaviour, taker, MEASURE_RESTART_LENGTH, delivery->frame, piece->length);
	behaviour_add(behaviour, taker, MEASURE_RESTART_FORWARD, delivery->frame,
		pitch_view(delivery->side, vec_unit(vec_sub(delivery->end, delivery->start))).x);
	bool is_lost = piece->restart.outcome == ENDED_LOST || piece->restart.outcome == ENDED_OUT;
	double depth = -pitch_view(delivery->side, delivery->start).x;

	behaviour_count(behaviour, taker, MEASURE_RESTARTS_LOST, delivery->frame, is_lost, depth);
	if (piece->restart.set_play == SET_PLAY_CORNER)
		behaviour_count(
			behaviour, taker, MEASURE_CORNERS_LOST, delivery->frame, is_lost, depth);
}

static void judge_chance_to_shoot(const struct decision *decision, struct behaviour *behaviour)
{
	bool shoots = decision->did.kind == PLAN_SHOT;
	const struct plan *shot = shoots ? &decision->did : &decision->best;

	if (shot->kind == PLAN_SHOT && (shoots || decision->counted) &&
		shot->p_success >= GOOD_SHOT)
		behaviour_count(behaviour, decision->player, MEASURE_SHOTS_TAKEN,
			decision->kick->frame, shoots, shot->p_success);
}

void choosing_measure(const struct replay *replay, const struct set_pieces *set_pieces,
	const struct decisions *decisions, struct behaviour *behaviour)
{
	ARRAY_EACH (spell, &replay->spells)
		if (spell->follows)
			behaviour_add(behaviour, spell->player, MEASURE_TIME_ON_BALL,
				spell->last_frame,
				fmin(spell->last_frame - spell->first_frame + 1, LONGEST_SPELL));
	ARRAY_EACH (piece, &set_pieces->list)
		judge_restart(piece, behaviour);
	ARRAY_EACH (decision, &decisions->list)
		judge_chance_to_shoot(decision, behaviour);
}
