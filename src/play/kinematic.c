#include "play/kinematic.h"

#include "model/motion.h"

enum { MOST_TURNS = 4 };

void kinematic_path(const struct scene *scene, struct ball_path *path)
{
	struct vec pos = scene->ball;
	struct vec vel = scene->ball_vel;

	path->count = 0;
	while (path->count < KINEMATIC_HORIZON && pitch_contains(pos, scene->physics->ball_size)) {
		path->points[path->count++] = pos;
		pos = vec_add(pos, vel);
		vel = vec_scale(vel, scene->physics->ball_decay);
	}
}

/* The ground that `dashes` add to a player's coasting. */
static double dash_distance(const struct player_type *type, double accel, int dashes)
{
	double distance = 0;
	double step = 0;

	while (dashes-- > 0) {
		step = clamp(step * type->player_decay + accel, 0, type->player_speed_max);
		distance += step;
	}
	return distance;
}

double kinematic_margin(const struct physics *physics, const struct actor *actor, struct vec point,
	double reach, int steps)
{
	const struct player_type *type = actor->type;
	struct vec coasted =
		vec_step(actor->pos, actor->vel, motion_coast(type->player_decay, steps));
	struct vec gap = vec_sub(point, coasted);
	double angle = vec_angle_between(gap, actor->body);
	double distance = vec_length(gap);
	double speed = vec_length(actor->vel);
	double best = reach - distance;

	for (int wait = 0; wait < actor->frozen; wait++)
		speed *= type->player_decay;
	for (int turns = 0; turns <= MOST_TURNS && turns < steps - actor->frozen; turns++) {
		int dashes = steps - actor->frozen - turns;
		double direct = dash_distance(
			type, actor->accel * motion_dash_rate(physics, angle), dashes);

		best = fmax(best, reach - distance + direct);
		if (angle <= 0)
			break;
		/* Running straight on past the point may bring it in reach without a turn. */
		struct vec aside = vec_polar(distance, angle);
		double ahead = clamp(aside.x, 0, dash_distance(type, actor->accel, dashes));
		best = fmax(best, reach - vec_distance(aside, (struct vec){ ahead, 0 }));
		angle = fmax(0, angle - motion_turn(physics, type, speed));
		speed *= type->player_decay;
	}
	return best;
}

int kinematic_steps(const struct scene *scene, const struct ball_path *path, int player)
{
	const struct actor *actor = &scene->actors[player];
	double kickable = physics_kickable(scene->physics, actor->type);
	bool may_catch = actor->goalie && player_side(player) != player_side(scene->kicker);
	double catchable = may_catch ? motion_catch_reach(scene->physics, actor->type) : 0;

	for (int step = actor->frozen; step < path->count; step++) {
		struct vec point = path->points[step];
		double reach = catchable > kickable && pitch_in_own_box(player_side(player), point)
			? catchable
			: kickable;
		double furthest = reach + step * actor->type->player_speed_max;

		if (vec_distance_squared(point, actor->pos) <= furthest * furthest &&
			kinematic_margin(scene->physics, actor, point, reach, step) >= 0)
			return step;
	}
	return KINEMATIC_NEVER;
}

void kinematic_predict(const struct scene *scene, struct prediction *out)
{
	struct ball_path path;
	double best = INFINITY;

	kinematic_path(scene, &path);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		int steps = scene->present >> i & 1 ? kinematic_steps(scene, &path, i)
						    : KINEMATIC_NEVER;

		if (steps == KINEMATIC_NEVER)
			continue;
		double rank = steps + 0.5 * (player_side(i) != player_side(scene->kicker)) +
			1e-3 * vec_distance(scene->actors[i].pos, path.points[steps]);

		out->chances[i] =
			(struct chance){ .steps = steps + 1, .point = path.points[steps] };
		if (rank < best) {
			best = rank;
			out->player = i;
			path.count = steps + 1; /* no one later matters */
		}
	}
	if (out->player != NOBODY)
		out->chances[out->player].p = 1;
}
