#include "behaviour/behaviour.h"

#include "base/memory.h"
#include "behaviour/body.h"
#include "behaviour/challenges.h"
#include "behaviour/chasing.h"
#include "behaviour/choosing.h"
#include "behaviour/defending.h"
#include "behaviour/passing.h"
#include "behaviour/repertoire.h"
#include "behaviour/standing.h"
#include "behaviour/striking.h"
#include "behaviour/supporting.h"

enum {
	LOOK_EVERY = 11, /* frames; no multiple of the two or three between an agent's views */
	LOOK_NEAR_GOAL_EVERY = 4,
	SPREADING = 50, /* frames after a kick-off, in which a team is still leaving its half */
};

/* Whether the next frame shows what the players did in this one. */
static bool runs_on(const struct replay *replay, int frame)
{
	const struct frame *now = match_frame(replay->match, frame);

	return !now[1].after_gap && mode_equals(now->mode, now[1].mode) &&
		!replay->moments[frame + 1].ball_placed;
}

static void sample_team_play(const struct look *look)
{
	standing_sample(look);
	if (!look->is_play)
		return;
	supporting_sample(look);
	defending_sample(look);
}

static void sample_frames(const struct replay *replay, struct behaviour *behaviour)
{
	const struct match *match = replay->match;
	struct body_meter *meter = MEMORY_NEW(struct body_meter, 1);
	int kick_off = 0;

	for (int frame = 1; frame + 1 < match->frames.count; frame += LOOK_EVERY) {
		enum mode_kind mode = match_frame(match, frame)->mode.kind;

		match_prefetch_all(match, frame + LOOK_EVERY);
		match_prefetch_all(match, frame + LOOK_EVERY + 1);
		if (mode == MODE_KICK_OFF || mode == MODE_GOAL) {
			kick_off = frame;
		} else if (runs_on(replay, frame) &&
			(replay_is_open_play(replay, frame) || mode_is_restart(mode))) {
			struct look look = look_at(replay, frame, behaviour);

			body_sample(&look, meter);
			if (frame > kick_off + SPREADING && look.moment->possession != SIDE_NONE)
				sample_team_play(&look);
		}
	}
	body_finish(replay, meter, behaviour);
	standing_finish(behaviour);
	free(meter);
}

static void sample_near_goals(const struct replay *replay, struct behaviour *behaviour)
{
	for (int frame = 1; frame + 1 < replay->match->frames.count;
		frame += LOOK_NEAR_GOAL_EVERY) {
		enum side side = replay->moments[frame].possession;

		if (side == SIDE_NONE ||
			pitch_view(side, match_frame(replay->match, frame)->ball).x <=
				PITCH_BOX_X ||
			!replay_is_open_play(replay, frame))
			continue;
		struct look look = look_at(replay, frame, behaviour);

		standing_sample_near_goal(&look);
	}
}

/* The ball is in someone's reach too seldom for a sample to do, so every such frame counts. */
static void sample_holders(const struct replay *replay, struct behaviour *behaviour)
{
	for (int frame = 1; frame + 1 < replay->match->frames.count; frame++) {
		const struct moment *moment = &replay->moments[frame];

		if (!moment->kickable || moment->possession == SIDE_NONE ||
			!replay_is_open_play(replay, frame) || !runs_on(replay, frame))
			continue;
		struct look look = look_at(replay, frame, behaviour);

		defending_sample_press(&look);
	}
}

static void judge_kick(
	const struct match *match, const struct event *event, struct behaviour *behaviour)
{
	const struct frame *before = match_frame(match, event->frame - 1);
	struct measured_kick kick = { match, event, before, pitch_view(event->side, event->start),
		pitch_view(event->side, before[1].ball_vel), behaviour };

	choosing_judge(&kick);
	repertoire_judge(&kick);
	striking_judge(&kick);
	if (event->kind == EVENT_PASS)
		passing_judge(&kick);
}

struct behaviour *behaviour_measure(const struct replay *replay, const struct events *events,
	const struct set_pieces *set_pieces, const struct decisions *decisions)
{
	struct behaviour *behaviour = MEMORY_NEW(struct behaviour, 1);

	sample_frames(replay, behaviour);
	sample_near_goals(replay, behaviour);
	sample_holders(replay, behaviour);
	chasing_measure(replay, events, behaviour);
	challenges_measure(replay, events, behaviour);
	striking_count_misses(replay, behaviour);
	ARRAY_EACH (event, &events->list)
		if (event_is_kick(event) && event->set_play == SET_PLAY_NONE && event->frame > 0)
			judge_kick(replay->match, event, behaviour);
	choosing_measure(replay, set_pieces, decisions, behaviour);
	return behaviour;
}
