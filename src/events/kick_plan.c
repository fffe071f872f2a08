#include "events/kick_plan.h"

#include "events/kick_course.h"
#include "rating/launch.h"

static const double AT_REST = 1e-4; /* metres per cycle */

static enum plan_kind kind_of(enum event_kind kind)
{
	static const enum plan_kind KINDS[] = { [EVENT_PASS] = PLAN_PASS,
		[EVENT_SHOT] = PLAN_SHOT,
		[EVENT_DRIBBLE] = PLAN_CARRY,
		[EVENT_HOLD] = PLAN_HOLD,
		[EVENT_CLEAR] = PLAN_CLEARANCE };

	return KINDS[kind];
}

/*
 * A ball that is stopped dead counts as going his way, so that the end he plays from does not
 * matter.
 */
static struct vec launch_of(const struct replay *replay, const struct event *kick)
{
	struct vec launch = kick_launch(replay, kick->frame);

	return vec_length(launch) < AT_REST ? pitch_view(kick->side, (struct vec){ AT_REST, 0 })
					    : launch;
}

static int receiver_of(const struct event *kick)
{
	return kick->kind == EVENT_PASS ? kick->receiver : kick->player;
}

struct plan kick_plan_in(
	const struct replay *replay, const struct event *kick, const struct situation *situation)
{
	return launch_plan(
		situation, kind_of(kick->kind), receiver_of(kick), launch_of(replay, kick));
}

struct plan kick_plan_open(struct scouting *scouting, const struct fitted *fitted,
	const struct event *kick, struct situation *situation)
{
	situation_open_for(scouting, fitted, kick->frame - 1, kick->player,
		kick->kind == EVENT_CLEAR ? UINT32_MAX : 1U << receiver_of(kick), situation);
	return kick_plan_in(scouting->replay, kick, situation);
}
