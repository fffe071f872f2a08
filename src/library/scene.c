/* The public scene and answers, translated to and from the predictors' own. */
#include "library/scene.h"
#include "game/motion.h"
#include "predict/kinematic.h"
#include "predict/predict.h"

_Static_assert((int)ONETWO_PLAYERS == MATCH_PLAYERS && (int)ONETWO_NOBODY == NOBODY,
	"indexes pass unchanged");

static const double FARTHEST = 1000, FASTEST = 50, WIDEST_ANGLE = 1e6, MOST_EFFORT = 10;

/* Between the public structs and ours, in either direction. */
#define COPY_SERVER(to, from)                                                                      \
	((to)->ball_size = (from)->ball_size, (to)->ball_decay = (from)->ball_decay,               \
		(to)->player_accel_max = (from)->player_accel_max,                                 \
		(to)->maxmoment = (from)->maxmoment,                                               \
		(to)->max_dash_power = (from)->max_dash_power,                                     \
		(to)->min_dash_power = (from)->min_dash_power,                                     \
		(to)->dash_angle_step = (from)->dash_angle_step,                                   \
		(to)->side_dash_rate = (from)->side_dash_rate,                                     \
		(to)->back_dash_rate = (from)->back_dash_rate,                                     \
		(to)->tackle_dist = (from)->tackle_dist,                                           \
		(to)->tackle_width = (from)->tackle_width,                                         \
		(to)->tackle_exponent = (from)->tackle_exponent,                                   \
		(to)->catchable_area_l = (from)->catchable_area_l,                                 \
		(to)->catchable_area_w = (from)->catchable_area_w,                                 \
		(to)->max_catch_angle = (from)->max_catch_angle,                                   \
		(to)->two_legs = (from)->two_legs)
#define COPY_TYPE(to, from)                                                                        \
	((to)->player_speed_max = (from)->player_speed_max,                                        \
		(to)->player_decay = (from)->player_decay,                                         \
		(to)->inertia_moment = (from)->inertia_moment,                                     \
		(to)->dash_power_rate = (from)->dash_power_rate,                                   \
		(to)->player_size = (from)->player_size,                                           \
		(to)->kickable_margin = (from)->kickable_margin,                                   \
		(to)->catchable_area_l_stretch = (from)->catchable_area_l_stretch,                 \
		(to)->extra_stamina = (from)->extra_stamina)
#define COPY_REST_OF_SERVER(to, from)                                                              \
	((to)->ball_speed_max = (from)->ball_speed_max,                                            \
		(to)->ball_accel_max = (from)->ball_accel_max, (to)->maxpower = (from)->maxpower,  \
		(to)->stamina_max = (from)->stamina_max, (to)->goal_width = (from)->goal_width,    \
		(to)->half_time = (from)->half_time, (to)->use_offside = (from)->use_offside > 0)
#define COPY_REST_OF_TYPE(to, from)                                                                \
	((to)->kick_power_rate = (from)->kick_power_rate,                                          \
		(to)->stamina_inc_max = (from)->stamina_inc_max,                                   \
		(to)->effort_max = (from)->effort_max)

void onetwo_scene_init(struct onetwo_scene *scene)
{
	struct physics physics;

	physics_defaults(&physics);
	*scene = (struct onetwo_scene){ 0 };
	COPY_SERVER(&scene->server, &physics);
	COPY_REST_OF_SERVER(&scene->server, &physics);
	for (int side = 0; side < SIDES; side++)
		scene->form[side] =
			(struct onetwo_form){ TYPICAL_MISSES, TYPICAL_LATENESS, TYPICAL_TACKLES };
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		scene->players[i] = (struct onetwo_player){ .goalie = player_unum(i) == 1,
			.view_width = 60,
			.stamina = physics.stamina_max,
			.effort = physics.types[0].effort_max };
		COPY_TYPE(&scene->players[i].type, &physics.types[0]);
		COPY_REST_OF_TYPE(&scene->players[i].type, &physics.types[0]);
	}
}

/* False for NaN. */
static bool are_within(double a, double b, double most)
{
	return fabs(a) <= most && fabs(b) <= most;
}

/* All but his directions. */
static bool take_player(const struct physics *physics, const struct onetwo_player *player,
	struct player_type *type, struct actor *actor)
{
	COPY_TYPE(type, &player->type);
	if (!physics_type_is_in_range(type) || !are_within(player->x, player->y, FARTHEST) ||
		!are_within(player->vx, player->vy, FASTEST) ||
		!are_within(player->body, player->neck, WIDEST_ANGLE) ||
		!isfinite(player->view_width) || !isfinite(player->stamina) ||
		!(fabs(player->effort) <= MOST_EFFORT) || player->frozen < 0 ||
		player->unseen < 0 || player->age < 0 || player->body_age < 0)
		return false;
	actor->type = type;
	actor->pos = (struct vec){ player->x, player->y };
	actor->vel = (struct vec){ player->vx, player->vy };
	actor->view_width = player->view_width;
	actor->accel = motion_dash_accel(physics, type, player->effort, player->stamina);
	actor->frozen = player->frozen < REACH_HORIZON ? player->frozen : REACH_HORIZON;
	actor->unseen = player->unseen < SCENE_UNSEEN_MOST ? player->unseen : SCENE_UNSEEN_MOST;
	actor->age = player->age < SCENE_OLDEST ? player->age : SCENE_OLDEST;
	actor->body_age = player->body_age < SCENE_OLDEST ? player->body_age : SCENE_OLDEST;
	actor->goalie = player->goalie;
	return true;
}

/* All at once, since one at a time they would take a tenth of the call. */
LANE_KERNEL static void take_directions(const struct onetwo_scene *given, struct scene *scene)
{
	double degrees[2 * MATCH_PLAYERS] = { 0 }, x[2 * MATCH_PLAYERS], y[2 * MATCH_PLAYERS];

	EACH_PLAYER (i, scene->present) {
		degrees[i] = given->players[i].body;
		degrees[MATCH_PLAYERS + i] = given->players[i].body + given->players[i].neck;
	}
#pragma omp simd
	for (int i = 0; i < 2 * MATCH_PLAYERS; i++) {
		x[i] = vec_polar(1, degrees[i]).x;
		y[i] = vec_polar(1, degrees[i]).y;
	}
	EACH_PLAYER (i, scene->present) {
		scene->actors[i].body = (struct vec){ x[i], y[i] };
		scene->actors[i].face = (struct vec){ x[MATCH_PLAYERS + i], y[MATCH_PLAYERS + i] };
	}
}

bool scene_take(const struct onetwo_model *model, const struct onetwo_scene *given,
	struct physics *physics, struct scene *scene)
{
	memcpy(physics, &model->defaults, offsetof(struct physics, types));
	COPY_SERVER(physics, &given->server);
	if (!physics_is_in_range(physics) || given->age < 0 || given->kicker < 0 ||
		given->kicker >= MATCH_PLAYERS ||
		!are_within(given->ball_x, given->ball_y, FARTHEST) ||
		!are_within(given->ball_vx, given->ball_vy, FASTEST))
		return false;
	if (physics->ball_decay != model->defaults.ball_decay)
		physics_set_ball_decay(physics, physics->ball_decay);
	scene->physics = physics;
	scene->ball = (struct vec){ given->ball_x, given->ball_y };
	scene->ball_vel = (struct vec){ given->ball_vx, given->ball_vy };
	scene->kicker = given->kicker;
	scene->age = given->age;
	scene->present = scene->offside = 0;
	scene->believed = false;
	for (int side = 0; side < SIDES; side++) {
		const struct onetwo_form *form = &given->form[side];

		if (!are_within(form->misses, form->tackles, 1) ||
			!(fabs(form->lateness) <= REACH_HORIZON))
			return false;
		scene->habits[side] = (struct habits){ .misses = (float)form->misses,
			.lateness = (float)form->lateness,
			.tackles = (float)form->tackles,
			.losses = (float)TYPICAL_LOSSES,
			.slack = (float)TYPICAL_SLACK };
	}
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct onetwo_player *player = &given->players[i];

		if (!player->present)
			continue;
		physics->types[i] = model->defaults.types[0];
		if (!take_player(physics, player, &physics->types[i], &scene->actors[i]))
			return false;
		scene->present |= 1U << i;
		scene->believed |= player->age > 0;
		scene->offside |= (uint32_t)player->offside << i;
	}
	take_directions(given, scene);
	scene->offside &= players_of_side(player_side(scene->kicker)) & ~(1U << scene->kicker);
	return true;
}

bool scene_take_whole(const struct onetwo_model *model, const struct onetwo_scene *given,
	struct physics *physics, struct scene *scene)
{
	if (!scene_take(model, given, physics, scene))
		return false;
	COPY_REST_OF_SERVER(physics, &given->server);
	EACH_PLAYER (i, scene->present) {
		struct actor *actor = &scene->actors[i];

		COPY_REST_OF_TYPE(&physics->types[i], &given->players[i].type);
		if (!physics_type_is_in_range(&physics->types[i]))
			return false;
		actor->stamina = (float)clamp(given->players[i].stamina, 0, physics->stamina_max);
		actor->effort = (float)given->players[i].effort;
		actor->recovery = 1;
		actor->capacity = (float)physics->stamina_max;
	}
	return physics_is_in_range(physics) && (scene->present >> scene->kicker & 1);
}
