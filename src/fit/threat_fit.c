/* Fitting threat to the goals that followed each touch of recorded games. */
#include "fit/stage.h"
#include "math/logistic.h"
#include "replay/frame_threat.h"

enum { FEWEST_GOALS = 20, MOST_TOUCHES = 100000 };

/*
 * The signs hold whatever the games: threat never rises away from the goal, or with more defenders.
 * The touches before one goal are one piece of evidence, hence the prior's strength.
 */
#define SHARED_SIGNS                                                                               \
	[THREAT_DISTANCE] = -1, [THREAT_ROOT_DISTANCE] = -1, [THREAT_SIDEWAYS] = -1,               \
	[THREAT_SCORING] = 1, [THREAT_ROUT] = 1, [THREAT_MISSES] = 1, [THREAT_LOSSES] = 1,         \
	[THREAT_SLACK] = 1, [THREAT_LATENESS] = 1, [THREAT_PRESSED] = -1,                          \
	[THREAT_BOTH_PRESS] = -1, [THREAT_MARKING] = -1, [THREAT_TIME_LEFT] = 1

static const struct logistic_prior THREAT_PRIOR = { THREAT_CUES,
	{ [THREAT_BASE] = -3, [THREAT_PROSPECT] = 1, [THREAT_TIME_LEFT] = 1 }, 5,
	{ SHARED_SIGNS, [THREAT_GOAL_SIDE] = -1, [THREAT_IN_CORRIDOR] = -1, [THREAT_ROOM_AHEAD] = 1,
		[THREAT_KEEPER_BEATEN] = 1, [THREAT_OPENING] = 1, [THREAT_PROSPECT] = 1 } };
static const struct logistic_prior REGAIN_PRIOR = { REGAIN_CUES,
	{ [THREAT_BASE] = -3,
		[THREAT_DISTANCE] = -1,
		[THREAT_ROOT_DISTANCE] = -1,
		[THREAT_TIME_LEFT] = 1 },
	5, { SHARED_SIGNS } };

struct touches {
	struct logistic_cases scored, conceded;
	int goals;
};

static void add_touch(const struct fitted *fitted, const struct replay *replay, int frame,
	enum side side, struct touches *touches)
{
	const struct match *match = replay->match;
	struct logistic_case scored = { .weight = 1, .outcome = goal_follows(match, frame, side) };
	struct logistic_case conceded = { .weight = 1,
		.outcome = goal_follows(match, frame, side_other(side)) };
	struct squad defenders;
	struct threat_scene own = threat_scene_in_frame(replay, frame, side, &defenders);
	struct threat_scene against = threat_scene_against(replay, frame, side, &own);

	threat_cues(fitted, &own, scored.terms);
	threat_regain_cues(&against, conceded.terms);
	ARRAY_PUSH(&touches->scored.list, scored);
	ARRAY_PUSH(&touches->conceded.list, conceded);
}

static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	int stride = replay->touches.count / stage_even_share(input, replay, MOST_TOUCHES) + 1;
	struct touches *touches = game;

	if (replay->match->physics.keepaway)
		return;
	for (int i = 0; i < replay->touches.count; i += stride) {
		const struct touch *touch = &replay->touches.items[i];

		if (replay_touch_is_live(replay, touch->frame))
			add_touch(input->fitted, replay, touch->frame - 1,
				player_side(touch->player), touches);
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		touches->goals += ARRAY_LAST(&replay->match->frames)->goals[side] -
			match_frame(replay->match, 0)->goals[side];
}

static void pool(void *game, void *all)
{
	struct touches *more = game, *touches = all;

	logistic_add_cases(&more->scored, &touches->scored);
	logistic_add_cases(&more->conceded, &touches->conceded);
	touches->goals += more->goals;
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct touches *touches = all;

	(void)input;
	if (!stage_has_enough(touches->goals, FEWEST_GOALS, "goals", lack))
		return false;
	logistic_fit(&touches->scored, &THREAT_PRIOR, fitted->threat);
	logistic_fit(&touches->conceded, &REGAIN_PRIOR, fitted->regain);
	return true;
}

static void release(void *touches)
{
	free(((struct touches *)touches)->scored.list.items);
	free(((struct touches *)touches)->conceded.list.items);
}

const struct fit_stage THREAT_STAGE = { { "threat", "regain" }, sizeof(struct touches), gather,
	pool, learn, release, NULL };
