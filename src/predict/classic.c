#include "predict/classic.h"

#include "predict/kinematic.h"

/* Batta gives no number for "far from the ball's direction". */
static const double COS_WIDEST_ANGLE = 0.5; /* 60 degrees */

static bool is_dropped(const struct scene *scene, const struct actor *actor)
{
	struct vec bearing = vec_unit(vec_sub(actor->pos, scene->ball));

	return vec_dot(bearing, scene_way(scene)) < COS_WIDEST_ANGLE;
}

static bool arrives(const struct actor *actor, struct vec point, int steps)
{
	struct vec gap = vec_sub(point, actor->pos);
	double left = vec_length(gap);
	double top = actor->type->player_speed_max;

	if (left > steps * top)
		return false;
	double speed = vec_dot(actor->vel, vec_unit(gap));
	for (int step = 0; step < steps && left > 0; step++) {
		speed = clamp(speed + actor->accel, -top, top);
		left -= speed;
		speed *= actor->type->player_decay;
	}
	return left <= 0;
}

void classic_predict(const struct scene *scene, struct prediction *out)
{
	enum side ours = player_side(scene->kicker);
	const enum side order[SIDES] = { side_other(ours), ours };
	uint32_t chasers = scene->present;
	struct ball_path path;

	for (int i = 0; i < MATCH_PLAYERS; i++)
		if ((chasers >> i & 1) && player_side(i) != ours &&
			is_dropped(scene, &scene->actors[i]))
			chasers &= ~(1U << i);
	kinematic_path(scene, &path);
	for (int step = 1; step < path.count; step++)
		for (int n = 0; n < MATCH_PLAYERS; n++) {
			int i = player_index(order[n / TEAM_PLAYERS], player_unum(n));

			if ((chasers >> i & 1) &&
				arrives(&scene->actors[i], reach_point(&path, step), step)) {
				out->player = i;
				out->chances[i] =
					(struct chance){ 1, step + 1, reach_point(&path, step) };
				return;
			}
		}
}
