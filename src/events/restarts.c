#include "events/restarts.h"

/* After either, the defence has had to move as in open play. The delivery counts as a pass. */
enum { SET_PLAY_FRAMES = 50, SET_PLAY_PASSES = 3 };

/* The frame in which this frame's mode began. */
static int mode_start(const struct match *match, int frame)
{
	while (frame > 0 &&
		mode_equals(match_frame(match, frame - 1)->mode, match_frame(match, frame)->mode))
		frame--;
	return frame;
}

static bool follows_catch(const struct match *match, int frame)
{
	const struct frame *first = match_frame(match, mode_start(match, frame));

	return players_of_side_with(first, first->mode.side, STATE_CATCH);
}

static enum set_play set_play_of(const struct match *match, int frame)
{
	switch (match_frame(match, frame)->mode.kind) {
	case MODE_KICK_OFF:
		return SET_PLAY_KICK_OFF;
	case MODE_KICK_IN:
		return SET_PLAY_KICK_IN;
	case MODE_CORNER_KICK:
		return SET_PLAY_CORNER;
	case MODE_GOAL_KICK:
		return SET_PLAY_GOAL_KICK;
	case MODE_FREE_KICK:
		return follows_catch(match, frame) ? SET_PLAY_KEEPER_KICK : SET_PLAY_FREE_KICK;
	case MODE_INDIRECT_FREE_KICK:
	case MODE_PENALTY_KICK:
		return SET_PLAY_FREE_KICK;
	default:
		return SET_PLAY_NONE;
	}
}

enum set_play restarts_set_play(const struct replay *replay, int frame)
{
	return set_play_of(replay->match, frame - 1);
}

static int find_kicker(const struct frame *now, enum side side)
{
	return players_nearest(now - 1,
		players_of_side_with(now, side, STATE_KICK) &
			~players_of_side_with(now, side, STATE_KICK_FAULT),
		now[-1].ball);
}

/* A goal kick is taken some frames before its mode is over. */
void restarts_add(const struct match *match, int end, struct events *events)
{
	struct mode mode = match_frame(match, end - 1)->mode;
	int frame = mode.kind == MODE_GOAL_KICK ? mode_start(match, end - 1) + 1 : end;

	while (frame < end && find_kicker(match_frame(match, frame), mode.side) == NOBODY)
		frame++;
	const struct frame *now = match_frame(match, frame);
	struct event *restart =
		events_add(events, EVENT_RESTART, frame, mode.side, find_kicker(now, mode.side));

	restart->set_play = set_play_of(match, end - 1);
	restart->start = now[-1].ball;
}

/* Whether the delivery, the first kick that was not for the taker himself, came off. */
static enum event_outcome outcome_of_delivery(const struct event *kick)
{
	if (kick->outcome == ENDED_KEPT && kick->other == kick->player)
		return ENDED_NONE;
	if (kick->outcome == ENDED_UNFINISHED)
		return ENDED_UNFINISHED;
	return kick->outcome == ENDED_COMPLETED || kick->outcome == ENDED_KEPT ? ENDED_KEPT
									       : ENDED_LOST;
}

/* The frame in which the side first is without the ball, or the set play's time is up. */
static int end_of_set_play(const struct replay *replay, const struct event *restart)
{
	int frame = restart->frame;

	while (frame < restart->frame + SET_PLAY_FRAMES &&
		frame + 1 < replay->match->frames.count && replay_ball_is_free(replay, frame) &&
		replay->moments[frame].possession == restart->side)
		frame++;
	return frame;
}

/* Whether the opponents' touch that ended the set play put the ball into their own net. */
static bool forces_own_goal(const struct events *events, const struct event *restart)
{
	for (const struct event *next = restart + 1; next <= ARRAY_LAST(&events->list); next++) {
		if (next->kind == EVENT_GOAL)
			return next->side == restart->side && next->outcome == ENDED_OWN_GOAL &&
				next->first_frame == restart->end_frame;
		if (next->kind == EVENT_RESTART)
			break;
	}
	return false;
}

/* A short corner may come off, and leave its taker offside for the return. */
static bool is_whistled(const struct replay *replay, const struct event *restart)
{
	struct mode call = match_frame(replay->match, restart->end_frame)->mode;

	return mode_is_offence(call.kind) && call.side == restart->side;
}

static void follow_set_play(
	const struct replay *replay, const struct events *events, struct event *restart)
{
	const struct event *taken = events_kick_at(events, restart->frame, restart->player);
	const struct event *last = ARRAY_LAST(&events->list);
	int passes = 0;

	restart->end_frame = end_of_set_play(replay, restart);
	for (const struct event *kick = taken ? taken : restart;
		kick <= last && kick->frame <= restart->end_frame; kick++) {
		if (!event_is_kick(kick) || kick->side != restart->side)
			continue;
		if (kick->kind == EVENT_PASS && ++passes > SET_PLAY_PASSES) {
			restart->end_frame = kick->frame;
			break;
		}
		if (kick->kind == EVENT_SHOT)
			restart->outcome = kick->outcome == ENDED_GOAL ? ENDED_GOAL : ENDED_SHOT;
		else if (restart->outcome == ENDED_NONE)
			restart->outcome = outcome_of_delivery(kick);
	}
	if (forces_own_goal(events, restart))
		restart->outcome = ENDED_GOAL;
	else if (restart->outcome == ENDED_NONE ||
		(restart->outcome == ENDED_KEPT && is_whistled(replay, restart)))
		restart->outcome = ENDED_LOST;
}

void restarts_follow(const struct replay *replay, struct events *events)
{
	ARRAY_EACH (event, &events->list) {
		if (event->kind != EVENT_RESTART)
			continue;
		if (event->player == NOBODY)
			event->outcome = ENDED_STOPPAGE;
		else
			follow_set_play(replay, events, event);
	}
}
