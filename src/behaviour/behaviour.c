#include "behaviour/behaviour.h"

#include "base/memory.h"
#include "behaviour/body.h"
#include "behaviour/challenges.h"
#include "behaviour/kicking.h"
#include "behaviour/standing.h"

enum {
	LOOK_EVERY = 11, /* frames; no multiple of the two or three between an agent's views */
	SPREADING = 50,  /* frames after a kick-off, in which a team is still leaving its half */
};

static void sample_frames(const struct replay *replay, struct behaviour *behaviour)
{
	const struct match *match = replay->match;
	struct body_meter *meter = MEMORY_NEW(struct body_meter, 1);
	int kick_off = 0;

	for (int frame = 1; frame + 1 < match->frames.count; frame += LOOK_EVERY) {
		const struct frame *now = match_frame(match, frame);
		bool is_play = replay_is_open_play(replay, frame);

		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
			match_prefetch(match, frame + LOOK_EVERY, side);
			match_prefetch(match, frame + LOOK_EVERY + 1, side);
		}
		if (now->mode.kind == MODE_KICK_OFF || now->mode.kind == MODE_GOAL)
			kick_off = frame;
		else if (now[1].after_gap || !mode_equals(now->mode, now[1].mode) ||
			replay->moments[frame + 1].ball_placed)
			continue;
		else if (is_play || mode_is_restart(now->mode.kind)) {
			struct look look = look_at(replay, frame);

			body_sample(&look, meter, behaviour);
			if (frame > kick_off + SPREADING)
				standing_sample(&look, behaviour);
		}
	}
	body_finish(meter, behaviour);
	standing_finish(behaviour);
	free(meter);
}

struct behaviour *behaviour_measure(const struct replay *replay, const struct events *events,
	const struct set_pieces *set_pieces, const struct decisions *decisions)
{
	struct behaviour *behaviour = MEMORY_NEW(struct behaviour, 1);

	sample_frames(replay, behaviour);
	challenges_measure(replay, events, behaviour);
	kicking_measure(replay, events, set_pieces, behaviour);
	kicking_judge_decisions(decisions, behaviour);
	return behaviour;
}
