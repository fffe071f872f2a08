#include "events/pass.h"

static const double THROUGH_LEAD = 3;  /* metres that the receiver must run forward */
static const double THROUGH_GAIN = 5;  /* metres that the ball must go forward */
static const double CROSS_FROM_X = 30; /* metres; a cross starts beyond this */
static const double CROSS_FROM_Y = 12; /* metres; and further than this from the middle */
static const double CROSS_TO_Y = 9.16; /* metres; it is aimed within the goal area's width */

static enum pass_direction direction_of(struct vec way)
{
	if (fabs(way.x) >= fabs(way.y))
		return way.x >= 0 ? PASS_FORWARD : PASS_BACK;
	return way.y < 0 ? PASS_LEFT : PASS_RIGHT;
}

/* Played ahead of the receiver, to a point behind the last line of defenders. */
static bool is_through_ball(const struct replay *replay, const struct event *pass)
{
	const struct frame *before = match_frame(replay->match, pass->frame - 1);
	double target = pitch_view(pass->side, pass->target).x;

	return target > replay->moments[pass->frame - 1].offside_line[pass->side] &&
		target > pitch_view(pass->side, pass->start).x + THROUGH_GAIN &&
		target >
		pitch_view(pass->side, before->players[pass->receiver].pos).x + THROUGH_LEAD;
}

static bool is_cross(struct vec from, struct vec to)
{
	return from.x > CROSS_FROM_X && fabs(from.y) > CROSS_FROM_Y && to.x >= PITCH_BOX_X &&
		fabs(to.y) <= CROSS_TO_Y;
}

static double chance_of_completion(
	const struct replay *replay, const struct predictor *predictor, const struct event *pass)
{
	struct scene scene;
	struct prediction prediction;
	double p = 0;

	scene_from_frame(replay, pass->frame, pass->player, &scene);
	predict(predictor, &scene, &prediction);
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (player_side(i) == pass->side && i != pass->player && !(scene.offside >> i & 1))
			p += prediction.chances[i].p;
	return clamp(p, 0, 1);
}

void pass_describe(const struct replay *replay, const struct predictor *predictor,
	const struct intent *intent, struct event *pass)
{
	struct vec from = pitch_view(pass->side, pass->start);
	struct vec to = pitch_view(pass->side, intent->target);

	pass->receiver = intent->receiver;
	pass->target = intent->target;
	pass->direction = direction_of(vec_sub(to, from));
	pass->through = is_through_ball(replay, pass);
	pass->cross = is_cross(from, to);
	pass->p_complete = chance_of_completion(replay, predictor, pass);
	if (pass->outcome == ENDED_KEPT && pass->other != pass->player)
		pass->outcome = ENDED_COMPLETED;
}
