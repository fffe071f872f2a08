/* An event for each kick: what it was for, and how it ended. */
#include "play/finders.h"
#include "play/intent.h"
#include "play/xg.h"

enum { MOST_SET_UP_KICKS = 2 };

static const double THROUGH_LEAD = 3;  /* metres that the receiver must run forward */
static const double THROUGH_GAIN = 5;  /* metres that the ball must go forward */
static const double CROSS_FROM_X = 30; /* metres; a cross starts beyond this */
static const double CROSS_FROM_Y = 12; /* metres; and further than this from the middle */
static const double CROSS_TO_Y = 9.16; /* metres; it is aimed within the goal area's width */

static enum pass_direction direction_of(struct vec way)
{
	if (fabs(way.x) >= fabs(way.y))
		return way.x >= 0 ? PASS_FORWARD : PASS_BACK;
	return way.y < 0 ? PASS_LEFT : PASS_RIGHT;
}

/* Played ahead of the receiver, to a point behind the last line of defenders. */
static bool is_through_ball(const struct replay *replay, const struct event *pass)
{
	const struct frame *before = match_frame(replay->match, pass->frame - 1);
	double target = pitch_view(pass->side, pass->target).x;

	return target > replay->moments[pass->frame - 1].offside_line[pass->side] &&
		target > pitch_view(pass->side, pass->start).x + THROUGH_GAIN &&
		target >
		pitch_view(pass->side, before->players[pass->receiver].pos).x + THROUGH_LEAD;
}

static bool is_cross(struct vec from, struct vec to)
{
	return from.x > CROSS_FROM_X && fabs(from.y) > CROSS_FROM_Y && to.x >= PITCH_BOX_X &&
		fabs(to.y) <= CROSS_TO_Y;
}

static double chance_of_completion(
	const struct replay *replay, const struct predictor *predictor, const struct event *pass)
{
	struct scene scene;
	struct prediction prediction;
	double p = 0;

	scene_from_frame(replay, pass->frame, pass->player, &scene);
	predict(predictor, &scene, &prediction);
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (player_side(i) == pass->side && i != pass->player && !(scene.offside >> i & 1))
			p += prediction.chances[i].p;
	return clamp(p, 0, 1);
}

static void describe_pass(const struct replay *replay, const struct predictor *predictor,
	const struct intent *intent, struct event *pass)
{
	struct vec from = pitch_view(pass->side, pass->start);
	struct vec to = pitch_view(pass->side, intent->target);

	pass->receiver = intent->receiver;
	pass->target = intent->target;
	pass->direction = direction_of(vec_sub(to, from));
	pass->through = is_through_ball(replay, pass);
	pass->cross = is_cross(from, to);
	pass->p_complete = chance_of_completion(replay, predictor, pass);
	if (pass->outcome == ENDED_KEPT && pass->other != pass->player)
		pass->outcome = ENDED_COMPLETED;
}

static enum event_outcome outcome_of_failed_shot(
	const struct replay *replay, const struct kick *kick)
{
	const struct frame *last = match_frame(replay->match, kick->end_frame - 1);

	if (kick->outcome == ENDED_UNFINISHED || kick->outcome == ENDED_STOPPAGE ||
		kick->outcome == ENDED_OFFSIDE)
		return kick->outcome;
	if (kick->outcome == ENDED_OUT)
		return ENDED_WIDE;
	if (kick->next_player != NOBODY && player_is_goalie(&last->players[kick->next_player]))
		return ENDED_SAVED;
	return ENDED_BLOCKED;
}

/* The kicks that built up a pass, shot or clearance are part of it, and no events of their own. */
static void absorb_set_up_kicks(struct events *events, struct event *kick)
{
	for (int kicks = 0; kicks < MOST_SET_UP_KICKS && events->list.count > 0; kicks++) {
		const struct event *last = ARRAY_LAST(&events->list);

		if ((last->kind != EVENT_HOLD && last->kind != EVENT_DRIBBLE) ||
			last->player != kick->player || last->frame != kick->first_frame - 1)
			return;
		kick->first_frame = last->frame;
		kick->set_play = last->set_play;
		events->list.count--;
	}
}

static void add_interception(const struct event *pass, struct events *events)
{
	struct event *cut = events_add(
		events, EVENT_INTERCEPTION, pass->end_frame, side_other(pass->side), pass->other);

	cut->other = pass->player;
	cut->start = pass->end;
}

static void add_kick(const struct replay *replay, const struct predictor *predictor,
	const struct touch *touch, bool scores, struct events *events)
{
	struct kick kick = kick_follow(replay, touch);
	struct intent intent = { .kind = EVENT_SHOT };

	if (!scores && touch->kind == TOUCH_KICK)
		intent = intent_of_kick(replay, &kick);
	else if (!scores && !(touch->kind == TOUCH_TACKLE && intent_is_shot(replay, &kick)))
		return;
	struct event event = *events_add(events, intent.kind, kick.frame, kick.side, kick.player);

	events->list.count--;
	event.outcome = kick.outcome == ENDED_GOAL ? ENDED_OWN_GOAL : kick.outcome;
	event.end_frame = kick.end_frame;
	event.other = kick.next_player;
	event.start = kick.from;
	event.end = kick.end;
	event.speed = vec_length(kick.launch);
	event.set_play = calls_set_play(replay, kick.frame);
	if (intent.kind == EVENT_PASS)
		describe_pass(replay, predictor, &intent, &event);
	if (intent.kind == EVENT_SHOT) {
		event.outcome = scores ? ENDED_GOAL : outcome_of_failed_shot(replay, &kick);
		event.xg = xg_of_shot(replay, kick.frame, kick.player);
	}
	if (intent.kind != EVENT_HOLD && intent.kind != EVENT_DRIBBLE)
		absorb_set_up_kicks(events, &event);
	ARRAY_PUSH(&events->list, event);
	if (event.kind == EVENT_PASS && event.outcome == ENDED_LOST)
		add_interception(&event, events);
}

void kicks_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events)
{
	int goals = events->list.count;
	int next = 0;

	ARRAY_EACH (touch, &replay->touches) {
		const struct event *list = events->list.items;

		while (next < goals &&
			(list[next].kind != EVENT_GOAL || list[next].player == NOBODY ||
				list[next].first_frame < touch->frame))
			next++;
		bool scores = next < goals && list[next].first_frame == touch->frame &&
			list[next].player == touch->player;

		if (kick_is_live(replay, touch->frame))
			add_kick(replay, predictor, touch, scores, events);
	}
}
