#include "log/infer.h"

static const double REBOUND = -0.1;    /* what a collision multiplies a velocity by */
static const double STEP_SLACK = 1.25; /* times top speed; noise and rounding add to a step */

/* The server logs a velocity after decay. A longer step than `top_speed` was a placement. */
static struct vec velocity_after(
	struct vec from, struct vec to, double decay, double top_speed, bool collided)
{
	struct vec step = vec_sub(to, from);

	if (vec_length(step) > top_speed * STEP_SLACK)
		return (struct vec){ 0, 0 };
	return vec_scale(step, collided ? decay * REBOUND : decay);
}

static void infer_frame(const struct match *match, const struct frame *before, struct frame *frame)
{
	const struct physics *physics = &match->physics;
	uint32_t states = 0;

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct player *player = &frame->players[i];
		const struct player_type *type = match_type(match, player);

		states |= player->state;
		player->vel = velocity_after(before->players[i].pos, player->pos,
			type->player_decay, type->player_speed_max,
			player->state & (STATE_BALL_COLLISION | STATE_PLAYER_COLLISION));
	}
	if (frame_is_play_on(frame) || frame->mode.kind == MODE_PENALTY_TAKEN)
		frame->ball_vel = velocity_after(before->ball, frame->ball, physics->ball_decay,
			physics->ball_speed_max,
			states & (STATE_BALL_COLLISION | STATE_BALL_TO_PLAYER));
}

void infer_velocities(struct match *match)
{
	for (int i = 1; i < match->frames.count; i++)
		if (!match->frames.items[i].after_gap)
			infer_frame(match, &match->frames.items[i - 1], &match->frames.items[i]);
}

void infer_shoot_out(struct match *match)
{
	enum mode_kind before = MODE_UNKNOWN;

	ARRAY_EACH (frame, &match->frames) {
		struct mode mode = frame->mode;

		if (mode.kind == MODE_PENALTY_SCORE && before != mode.kind)
			match->teams[mode.side].penalties_scored++;
		if (mode.kind == MODE_PENALTY_MISS && before != mode.kind)
			match->teams[mode.side].penalties_missed++;
		before = mode.kind;
	}
}
