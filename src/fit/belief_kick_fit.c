/* Fitting the chance of a kick, and its worth if it arrives, to what its kicker could know. */
#include "events/find.h"
#include "events/kick_plan.h"
#include "fit/stage.h"
#include "math/logistic.h"
#include "rating/completion.h"
#include "rating/rating.h"
#include "replay/beliefs.h"
#include "replay/frame_threat.h"

enum { FEWEST_KICKS = 2000, MOST_KICKS = 800000, OTHERS_STRIDE = 4 /* for each that is no pass */ };
enum { SETTLING_FRAMES = 6 }; /* after a ball arrives; by then it shows whether he could use it */

static const struct logistic_prior CHANCE_PRIOR = { COMPLETION_TERMS, { [COMPLETION_RISK] = 1 }, 1,
	{ 0 } };
static const struct logistic_prior ARRIVAL_PRIOR = { ARRIVAL_TERMS, { [ARRIVAL_IMAGINED] = 1 }, 1,
	{ 0 } };

struct believed_kicks {
	struct logistic_cases chances, arrivals;
};

/* That the next goal is the side's, as things stand at the first touch from a frame on. */
static double share_of_next_goal(
	const struct replay *replay, const struct fitted *fitted, const struct event *kick)
{
	for (int frame = kick->frame; frame < replay->match->frames.count; frame++) {
		enum side scorer = match_goal_side(replay->match, frame);
		uint32_t touchers = replay->moments[frame].touchers;
		struct squad defenders;

		if (scorer != SIDE_NONE)
			return scorer == kick->side;
		if (frame < kick->end_frame + SETTLING_FRAMES || !touchers ||
			players_common_side(touchers) == SIDE_NONE ||
			!replay_touch_is_live(replay, frame))
			continue;
		enum side side = players_common_side(touchers);
		struct threat_scene scene =
			threat_scene_in_frame(replay, frame - 1, side, &defenders);

		return (1 + (side == kick->side ? 1 : -1) * threat_of_next_goal(fitted, &scene)) /
			2;
	}
	return 0.5;
}

static void add_kick(const struct fitted *fitted, const struct replay *replay,
	const struct event *kick, struct believed_kicks *kicks)
{
	struct logistic_case chance = { .weight = 1, .outcome = kick->came_off },
			     arrival = { .weight = 1 };
	struct situation situation;
	struct launched launched;

	beliefs_situation(replay, fitted, kick->frame - 1, kick->player, &situation);
	if (kick->kind == EVENT_PASS && !(situation.mates >> kick->receiver & 1))
		return;
	struct plan plan = kick_plan_in(replay, kick, &situation);

	rating_rate(&situation, &plan);
	completion_launch(&situation, &plan, &launched);
	completion_terms(&situation, &launched, &plan, chance.terms);
	ARRAY_PUSH(&kicks->chances.list, chance);
	if (!kick->came_off)
		return;
	completion_arrival_terms(&situation, &plan, arrival.terms);
	arrival.outcome = (float)share_of_next_goal(replay, fitted, kick);
	ARRAY_PUSH(&kicks->arrivals.list, arrival);
}

static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	struct believed_kicks *kicks = game;
	struct events events;

	events_read(replay, input->fitted, &events);
	ARRAY_EACH (kick, &events.list) {
		if (!event_is_kick(kick) || kick->outcome == ENDED_UNFINISHED ||
			!replay_is_open_play(replay, kick->frame - 1) ||
			kicks->chances.list.count >= stage_share(input, MOST_KICKS))
			continue;
		if (kick->deliberate && kick->kind != EVENT_SHOT && kick->kind != EVENT_CLEAR &&
			(kick->kind == EVENT_PASS || kick->frame % OTHERS_STRIDE == 0))
			add_kick(input->fitted, replay, kick, kicks);
	}
	events_free(&events);
}

static void pool(void *game, void *all)
{
	struct believed_kicks *more = game, *kicks = all;

	logistic_add_cases(&more->chances, &kicks->chances);
	logistic_add_cases(&more->arrivals, &kicks->arrivals);
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct believed_kicks *kicks = all;

	(void)input;
	if (!stage_has_enough(kicks->chances.list.count, FEWEST_KICKS, "kicks", lack))
		return false;
	logistic_fit(&kicks->chances, &CHANCE_PRIOR, fitted->belief_completion);
	logistic_fit(&kicks->arrivals, &ARRIVAL_PRIOR, fitted->belief_arrival);
	return true;
}

static void release(void *kicks)
{
	free(((struct believed_kicks *)kicks)->chances.list.items);
	free(((struct believed_kicks *)kicks)->arrivals.list.items);
}

const struct fit_stage BELIEF_COMPLETION_STAGE = { { "belief_completion", "belief_arrival" },
	sizeof(struct believed_kicks), gather, pool, learn, release, NULL };
