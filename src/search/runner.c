#include "search/runner.h"

#include "game/motion.h"
#include "predict/kinematic.h"

static const double OFFSIDE_ROOM = 1; /* metres, for what he cannot see of the line */
static const double RESERVE = 0.45;   /* of full stamina; below 0.3 his recovery suffers for good */
static const double ON_COURSE = 20;   /* degrees */

/* Whether a team-mate, and not he or an opponent, is next to have the ball. */
static bool is_with_mate(const struct scene *scene)
{
	uint32_t own = players_of_side(player_side(scene->kicker)) & ~(1U << scene->kicker);
	struct ball_path path;
	int step = 0;

	kinematic_path(scene, &path);
	uint32_t first = kinematic_earliest(scene, &path, scene->present, &step);

	return (first & own) && !(first >> scene->kicker & 1);
}

static bool would_be_offside(const struct scene *scene, struct vec place)
{
	return pitch_view(player_side(scene->kicker), place).x >
		scene_offside_line(scene) - OFFSIDE_ROOM;
}

struct stride runner_step(const struct scene *scene, struct vec target)
{
	const struct physics *physics = scene->physics;
	const struct actor *own = &scene->actors[scene->kicker];
	struct vec rest = vec_step(own->pos, own->vel, 1 / (1 - own->type->player_decay));
	struct vec way = vec_sub(target, rest);
	double angle =
		vec_angle((struct vec){ vec_dot(own->body, way), vec_cross(own->body, way) });

	if (own->stamina < RESERVE * physics->stamina_max || !is_with_mate(scene))
		return (struct stride){ .is_over = true };
	if (vec_length(way) < physics_kickable(physics, own->type))
		return (struct stride){ 0 };
	if (fabs(angle) > ON_COURSE)
		return (struct stride){ .turn = physics->maxmoment *
				clamp(angle / motion_turn(physics, own->type, vec_length(own->vel)),
					-1, 1) };
	return (struct stride){ .dash = would_be_offside(scene, vec_step(rest, own->body, 1))
			? 0
			: physics->max_dash_power };
}
