/* Goals with their scorers, and the attempts of a shoot-out. */
#include "events/finders.h"
#include "events/kick.h"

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
			goal->player = __builtin_ctz(touchers & attackers);
			goal->other = NOBODY;
			return;
		}
		goal->outcome = ENDED_OWN_GOAL;
		goal->other = __builtin_ctz(touchers);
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

/* The first of the taker's side to touch the ball in the attempt that ends in this frame. */
static void add_attempt(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);
	struct event *attempt = events_add(events, EVENT_SHOOT_OUT, frame, now->mode.side, NOBODY);

	attempt->outcome = now->mode.kind == MODE_PENALTY_SCORE ? ENDED_SCORED : ENDED_MISSED;
	while (--frame >= 0 && match_frame(replay->match, frame)->mode.kind == MODE_PENALTY_TAKEN) {
		int toucher = players_sole(replay->moments[frame].touchers);

		if (toucher != NOBODY && player_side(toucher) == attempt->side)
			attempt->player = toucher;
	}
}

static bool ends_attempt(const struct frame *now)
{
	return (now->mode.kind == MODE_PENALTY_SCORE || now->mode.kind == MODE_PENALTY_MISS) &&
		now[-1].mode.kind != now->mode.kind;
}

void goals_find(const struct replay *replay, struct events *events)
{
	const struct match *match = replay->match;
	int counted[SIDES] = { 0 };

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
		if (frame > 0 && ends_attempt(now))
			add_attempt(replay, frame, events);
	}
}
