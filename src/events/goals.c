#include "events/goals.h"

#include "events/kick_course.h"

/* Far above any real score; a damaged one must not fill the memory with events. */
enum { MOST_UNSEEN_GOALS = 1000 };

/* Whether the ball was going in anyway when it was touched in this frame. */
static bool was_going_in(const struct match *match, int frame, enum side side)
{
	const struct frame *before = match_frame(match, frame - 1);

	return crossing_is_on_target(
		kick_crossing(&match->physics, side, before->ball, before->ball_vel));
}

/* The last touch before a goal, passing over defenders who failed to keep the ball out. */
static void find_scorer(const struct replay *replay, struct event *goal)
{
	uint32_t attackers = players_of_side(goal->side);

	for (int frame = goal->frame; replay_touch_is_live(replay, frame); frame--) {
		uint32_t touchers = replay->moments[frame].touchers;

		if (frame < goal->frame && !replay_ball_is_free(replay, frame))
			return;
		if (!touchers)
			continue;
		goal->first_frame = frame;
		goal->start = match_frame(replay->match, frame - 1)->ball;
		if (touchers & attackers) {
			goal->outcome = ENDED_SCORED;
			goal->player = replay_main_toucher(replay, frame, touchers & attackers);
			goal->other = NOBODY;
			return;
		}
		goal->outcome = ENDED_OWN_GOAL;
		goal->other = replay_main_toucher(replay, frame, touchers);
		if (!was_going_in(replay->match, frame, goal->side))
			return;
	}
}

/* Bring a side's goal events up from `counted` to `score`, and return the new count. */
static int add_goals(const struct replay *replay, int frame, enum side side, int counted, int score,
	struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);
	bool shown =
		replay_touch_is_live(replay, frame) && now->goals[side] == now[-1].goals[side] + 1;

	while (counted < score &&
		(counted < MOST_UNSEEN_GOALS || (shown && counted + 1 == score))) {
		struct event *goal = events_add(events, EVENT_GOAL, frame, side, NOBODY);

		goal->score = ++counted;
		goal->outcome = ENDED_UNSEEN;
		if (shown && counted == now->goals[side]) {
			goal->outcome = ENDED_SCORED;
			goal->end = now->ball;
			find_scorer(replay, goal);
		}
	}
	return counted;
}

/* The first of the side to play the ball in the attempt that ends in this frame. */
static int find_taker(const struct replay *replay, int frame, enum side side)
{
	int taker = NOBODY;

	/* A kick that is a foul ends the attempt in its own frame, with no penalty_taken before. */
	for (; frame > 0 &&
		mode_is_penalty_attempt(match_frame(replay->match, frame - 1)->mode.kind);
		frame--) {
		const struct frame *now = match_frame(replay->match, frame);
		uint32_t touchers = replay->moments[frame].touchers & players_of_side(side);

		if (touchers &&
			(now->mode.kind == MODE_PENALTY_TAKEN ||
				!mode_is_penalty_attempt(now->mode.kind)))
			taker = replay_main_toucher(replay, frame, touchers);
	}
	return taker;
}

/*
 * Add the attempt that ends in this frame, if any. One that settles the shoot-out may have no mode
 * of its own, but then the side's totals are ahead of what has been `seen`.
 */
static void add_attempt(
	const struct replay *replay, int frame, struct team *seen, struct events *events)
{
	struct mode now = match_frame(replay->match, frame)->mode;
	struct mode before = match_frame(replay->match, frame - 1)->mode;
	enum side side = now.side;
	bool scored = now.kind == MODE_PENALTY_SCORE;

	if (now.kind == MODE_TIME_OVER && mode_is_penalty_attempt(before.kind)) {
		side = before.side;
		const struct team *total = &replay->match->teams[side];

		scored = total->penalties_scored > seen[side].penalties_scored;
		if (!scored && total->penalties_missed <= seen[side].penalties_missed)
			return;
	} else if ((!scored && now.kind != MODE_PENALTY_MISS) || mode_equals(now, before)) {
		return;
	}
	seen[side].penalties_scored += scored;
	seen[side].penalties_missed += !scored;
	events_add(events, EVENT_SHOOT_OUT, frame, side, find_taker(replay, frame, side))->outcome =
		scored ? ENDED_SCORED : ENDED_MISSED;
}

void goals_find(const struct replay *replay, struct events *events)
{
	const struct match *match = replay->match;
	int counted[SIDES] = { 0 };
	struct team seen[SIDES] = { 0 };

	for (int frame = 0; frame < match->frames.count; frame++) {
		const struct frame *now = match_frame(match, frame);
		bool last = frame + 1 == match->frames.count;

		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
			int final = match->teams[side].goals;
			int score = last || now->goals[side] > final ? final : now->goals[side];

			if (score > counted[side])
				counted[side] = add_goals(
					replay, frame, side, counted[side], score, events);
		}
		if (frame > 0)
			add_attempt(replay, frame, seen, events);
	}
}

/* Whether no one but `player` touched the ball from one frame up to another. */
static bool is_one_spell(const struct replay *replay, int player, int from, int until)
{
	for (int frame = from; frame < until; frame++)
		if (replay->moments[frame].last_toucher != player)
			return false;
	return true;
}

void goals_link_assists(const struct replay *replay, struct events *events)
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
