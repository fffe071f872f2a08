/*
 * Fitting what a scene leads to. Goals are too few to teach a network, so each touch also learns
 * from the prospects of the side's next touches, by TD(lambda) (Sutton, 1988).
 */
#include "base/memory.h"
#include "fit/stage.h"
#include "math/network_fit.h"
#include "replay/frame_threat.h"

enum { FEWEST_GOALS = 100, MOST_TOUCHES = 800000 };
enum { SWEEPS = 20 /* of new targets */, ROUNDS = 3 /* in each */, LESSONS_PER_STEP = 32 };

static const struct network_shape SHAPE = { { PROSPECT_CUES, PROSPECT_UNITS, PROSPECT_UNITS / 2,
	1 } };

static const float USUAL_LOG_ODDS = -3; /* of a goal soon; the network gives the rest */

/* Frames in which a share falls to 1/e. */
static const float PATIENCE = 120, LONG_PATIENCE = 1500; /* of a goal's worth, for each network */
static const float TRUST = 25; /* of the real sequel, against what the network expects of it */

/* A touch of the ball, a goal or the end of a half. They are in the order of play. */
struct step {
	enum { STEP_TOUCH, STEP_GOAL, STEP_BREAK } kind;
	enum side side;
	int frame;
	float cues[PROSPECT_CUES];
	float target;
};

struct steps {
	ARRAY(struct step) list;
	int goals;
};

static void add_touches(const struct replay *replay, int frame, struct steps *steps)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		struct step step = { STEP_TOUCH, side, frame, { 0 }, 0 };
		struct squad defenders;

		if (!(replay->moments[frame].touchers & players_of_side(side)) ||
			!replay_touch_is_live(replay, frame))
			continue;
		struct threat_scene scene =
			threat_scene_in_frame(replay, frame - 1, side, &defenders);

		threat_prospect_cues(&scene, step.cues);
		ARRAY_PUSH(&steps->list, step);
	}
}

static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	const struct match *match = replay->match;
	struct steps *steps = game;

	for (int frame = 1; frame < match->frames.count && !match->physics.keepaway &&
		steps->list.count <= MOST_TOUCHES / input->games;
		frame++) {
		enum side scorer = match_goal_side(match, frame);

		add_touches(replay, frame, steps);
		if (scorer != SIDE_NONE)
			ARRAY_PUSH(
				&steps->list, (struct step){ STEP_GOAL, scorer, frame, { 0 }, 0 });
		else if (match_frame(match, frame)->mode.kind == MODE_BEFORE_KICK_OFF &&
			steps->list.count > 0 && ARRAY_LAST(&steps->list)->kind == STEP_TOUCH)
			ARRAY_PUSH(&steps->list, (struct step){ .kind = STEP_BREAK });
	}
	ARRAY_PUSH(&steps->list, (struct step){ .kind = STEP_BREAK });
}

static void pool(void *game, void *all)
{
	struct steps *steps = all;

	ARRAY_EACH (step, &((struct steps *)game)->list) {
		ARRAY_PUSH(&steps->list, *step);
		steps->goals += step->kind == STEP_GOAL;
	}
}

/* One of the two networks. */
struct pupil {
	const struct steps *steps;
	bool far_sighted; /* it learns who scores next, and not whether the side scores soon */
};

LANE_INLINE float chance_of(const struct pupil *pupil, float output)
{
	return 1 / (1 + lane_exp(-output - (pupil->far_sighted ? 0 : USUAL_LOG_ODDS)));
}

/* What lies ahead of a side, in goals: by the rest of the game, and by the network. */
struct ahead {
	float real, expected;
	int frame;
};

/* Without `weights`, from the goals alone. */
LANE_KERNEL static void set_targets(const struct pupil *pupil, const float *weights)
{
	float patience = pupil->far_sighted ? LONG_PATIENCE : PATIENCE;
	struct ahead sides[SIDES] = { 0 };

	for (struct step *step = ARRAY_LAST(&pupil->steps->list); step >= pupil->steps->list.items;
		step--) {
		struct ahead *own = &sides[step->side], *other = &sides[side_other(step->side)];
		float gap = (float)(own->frame - step->frame),
		      real = weights ? lane_exp(-gap / TRUST) : 1;
		float goals = step->kind == STEP_GOAL, expected = goals;

		if (step->kind == STEP_TOUCH) {
			goals = lane_exp(-lane_max(gap, 0) / patience) *
				(own->expected + lane_min(real, 1) * (own->real - own->expected));
			expected = weights ? chance_of(pupil,
						     network_run_one(weights, step->cues,
							     PROSPECT_CUES, 1, PROSPECT_UNITS))
					   : 0;
			expected = pupil->far_sighted ? 2 * expected - 1 : expected;
			step->target = pupil->far_sighted ? (goals + 1) / 2 : goals;
		}
		*own = (struct ahead){ goals, expected, step->frame };
		if (pupil->far_sighted)
			*other = (struct ahead){ -goals, -expected, step->frame };
		else if (step->kind != STEP_TOUCH)
			*other = (struct ahead){ 0 };
	}
}

/* A lesson's steps lie far apart, as neighbours teach the same. */
static const struct step *step_of(const struct pupil *pupil, int lesson, int lane)
{
	return &pupil->steps->list.items[lesson + lane * (pupil->steps->list.count / LANES)];
}

static void pose(const void *pupil, int lesson, struct random *random, float (*inputs)[LANES])
{
	(void)random;
	for (int lane = 0; lane < LANES; lane++)
		for (int cue = 0; cue < PROSPECT_CUES; cue++)
			inputs[cue][lane] = step_of(pupil, lesson, lane)->cues[cue];
}

static void mark(const void *pupil, int lesson, float (*outputs)[LANES])
{
	for (int lane = 0; lane < LANES; lane++) {
		const struct step *step = step_of(pupil, lesson, lane);

		outputs[0][lane] = step->kind == STEP_TOUCH
			? chance_of(pupil, outputs[0][lane]) - step->target
			: 0;
	}
}

static void teach(const struct pupil *pupil, float *weights)
{
	int lessons = pupil->steps->list.count / LANES;

	for (int sweep = 0; sweep < SWEEPS; sweep++) {
		set_targets(pupil, sweep ? weights : NULL);
		network_fit(&(struct network_course){ .shape = &SHAPE,
				    .context = pupil,
				    .lessons = lessons,
				    .pose = pose,
				    .mark = mark,
				    .rising = PROSPECT_RISING_CUES,
				    .steps = ROUNDS * lessons / LESSONS_PER_STEP,
				    .lessons_per_step = LESSONS_PER_STEP,
				    .rate = 0.01F * (float)(SWEEPS - sweep) / SWEEPS,
				    .decay = 0.02F,
				    .resume = sweep > 0,
				    .seed = (uint64_t)sweep },
			weights);
	}
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	(void)input;
	if (!stage_has_enough(((const struct steps *)all)->goals, FEWEST_GOALS, "goals", lack))
		return false;
	teach(&(struct pupil){ all, false }, fitted->prospect);
	teach(&(struct pupil){ all, true }, fitted->next_goal);
	return true;
}

static void release(void *steps)
{
	free(((struct steps *)steps)->list.items);
}

const struct fit_stage PROSPECT_STAGE = { { "prospect", "next_goal" }, sizeof(struct steps), gather,
	pool, learn, release, NULL };
