/* An event for each kick: what it was for, and how it ended. */
#include "events/finders.h"
#include "events/intent.h"
#include "events/pass.h"
#include "events/shot.h"

enum { MOST_SET_UP_KICKS = 2 };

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

/* False for a touch that is no event: a collision, a catch, or a tackle that is no shot. */
static bool find_intent(const struct replay *replay, const struct fitted *fitted,
	const struct touch *touch, const struct kick *kick, struct intent *intent)
{
	if (kick->end_frame == kick->frame && kick->outcome == ENDED_OFFSIDE)
		return false; /* the referee stopped this very kick */
	if (touch->kind != TOUCH_KICK)
		return touch->kind == TOUCH_TACKLE && intent_is_shot(replay, fitted, kick);
	*intent = intent_of_kick(replay, fitted, kick);
	return true;
}

static void add_kick(const struct replay *replay, const struct predictor *predictor,
	const struct touch *touch, bool scores, struct events *events)
{
	struct kick kick = kick_follow(replay, touch);
	struct intent intent = { .kind = EVENT_SHOT };

	if (!scores && !find_intent(replay, predictor->fitted, touch, &kick, &intent))
		return;
	struct event event = event_blank(intent.kind, kick.frame, kick.side, kick.player);

	event.outcome = kick.outcome == ENDED_GOAL ? ENDED_STOPPAGE : kick.outcome;
	event.end_frame = kick.end_frame;
	event.other = kick.next_player;
	event.start = kick.from;
	event.end = kick.end;
	event.speed = kick.launch_seen ? vec_length(kick.launch) : NAN;
	event.set_play = calls_set_play(replay, kick.frame);
	if (intent.kind == EVENT_PASS)
		pass_describe(replay, predictor, &intent, &event);
	if (intent.kind == EVENT_SHOT)
		shot_describe(replay, predictor->fitted, scores, &event);
	if (intent.kind != EVENT_HOLD && intent.kind != EVENT_DRIBBLE)
		absorb_set_up_kicks(events, &event);
	ARRAY_PUSH(&events->list, event);
	if (event.kind == EVENT_PASS && event.outcome == ENDED_LOST)
		add_interception(&event, events);
}

void kicks_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events)
{
	int goals = events->list.count; /* all that goals_find added, in order of frame */
	int next = 0;

	ARRAY_EACH (touch, &replay->touches) {
		const struct event *list = events->list.items;

		while (next < goals &&
			(list[next].kind != EVENT_GOAL || list[next].player == NOBODY ||
				list[next].first_frame < touch->frame))
			next++;
		bool scores = next < goals && list[next].first_frame == touch->frame &&
			list[next].player == touch->player;

		if (replay_touch_is_live(replay, touch->frame))
			add_kick(replay, predictor, touch, scores, events);
	}
}
