/* What led to what: the pass behind a shot, and what came of a restart. */
#include "events/finders.h"
#include "events/kick.h"

enum { SET_PLAY_FRAMES = 100 }; /* a later shot is open play again */

/* Whether no one but `player` touched the ball from one frame up to another. */
static bool is_one_spell(const struct replay *replay, int player, int from, int until)
{
	for (int frame = from; frame < until; frame++)
		if (replay->moments[frame].last_toucher != player)
			return false;
	return true;
}

static void link_assists(const struct replay *replay, struct events *events)
{
	const struct event *pass = NULL;
	int assist = NOBODY; /* of the last shot that scored */

	ARRAY_EACH (event, &events->list) {
		if (event->kind == EVENT_PASS)
			pass = event;
		if (event->kind == EVENT_GOAL && event->player != NOBODY)
			event->assist = assist;
		if (event->kind != EVENT_SHOT)
			continue;
		if (pass && pass->outcome == ENDED_COMPLETED && pass->other == event->player &&
			is_one_spell(replay, event->player, pass->end_frame, event->frame))
			event->assist = pass->player;
		if (event->outcome == ENDED_GOAL)
			assist = event->assist;
		pass = NULL;
	}
}

/* The frame in which the side first is without the ball, or the set play's time is up. */
static int end_of_set_play(const struct replay *replay, const struct event *restart)
{
	int frame = restart->frame;

	while (frame < restart->frame + SET_PLAY_FRAMES && frame < replay->match->frames.count &&
		replay_ball_is_free(replay, frame) &&
		replay->moments[frame].possession == restart->side)
		frame++;
	return frame;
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

static enum event_outcome outcome_of_restart(
	const struct replay *replay, const struct events *events, const struct event *restart)
{
	const struct event *taken = events_kick_at(events, restart->frame, restart->player);
	const struct event *last = ARRAY_LAST(&events->list);
	int end = end_of_set_play(replay, restart);
	enum event_outcome outcome = ENDED_NONE;

	if (restart->player == NOBODY)
		return ENDED_STOPPAGE;
	for (const struct event *kick = taken ? taken : restart; kick <= last && kick->frame <= end;
		kick++) {
		if (!event_is_kick(kick) || kick->side != restart->side)
			continue;
		if (kick->outcome == ENDED_GOAL)
			return ENDED_GOAL;
		if (kick->kind == EVENT_SHOT)
			outcome = ENDED_SHOT;
		else if (outcome == ENDED_NONE)
			outcome = outcome_of_delivery(kick);
	}
	return outcome == ENDED_NONE ? ENDED_LOST : outcome;
}

void sequels_link(const struct replay *replay, struct events *events)
{
	link_assists(replay, events);
	ARRAY_EACH (event, &events->list)
		if (event->kind == EVENT_RESTART)
			event->outcome = outcome_of_restart(replay, events, event);
}
