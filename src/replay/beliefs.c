#include "replay/beliefs.h"

#include "game/motion.h"
#include "replay/scenes.h"

/* The server's rules of sight. Between 20 and 40 m it sends a player's body only by chance. */
static const double CLOSE = 30, FURTHEST = 60; /* metres: for his body, and for his team */
static const double DISTANCE_STEP = 0.1;       /* in the logarithm of a distance */

/* An agent moves a player on by his last known velocity for so many cycles, as librcsc does. */
enum { COASTING = 4 };

struct view {
	const struct frame *frame;
	struct vec eye, face;
	double least_cos;
};

/* The views of the last SCENE_OLDEST frames, by their age. One that was not sent has no frame. */
static void collect_views(const struct replay *replay, int frame, int viewer, struct view *views)
{
	for (int age = 0; age < SCENE_OLDEST; age++) {
		views[age].frame = NULL;
		if (age > frame || !(replay->moments[frame - age].viewers >> viewer & 1))
			continue;
		const struct frame *shown = match_frame(replay->match, frame - age);
		const struct player *own = &shown->players[viewer];

		views[age] = (struct view){ shown, own->pos, player_face(own),
			vec_polar(1, own->view_width / 2).x };
	}
}

static struct vec as_reported(const struct view *view, struct vec offset)
{
	double distance =
		exp(DISTANCE_STEP * round(log(vec_length(offset) + 1e-9) / DISTANCE_STEP));
	struct vec way = vec_polar(distance,
		round(vec_angle((struct vec){
			vec_dot(view->face, offset), vec_cross(view->face, offset) })));

	return vec_step(vec_step(view->eye, view->face, way.x),
		(struct vec){ -view->face.y, view->face.x }, way.y);
}

/* False if no view showed him. */
static bool recall(
	const struct match *match, const struct view *views, int player, struct actor *actor)
{
	actor->age = actor->body_age = SCENE_OLDEST;
	for (int age = 0; age < SCENE_OLDEST && actor->body_age == SCENE_OLDEST; age++) {
		const struct view *view = &views[age];

		if (!view->frame)
			continue;
		const struct player *seen = &view->frame->players[player];
		struct vec offset = vec_sub(seen->pos, view->eye);
		double distance = vec_length(offset);
		bool in_cone = vec_dot(offset, view->face) >= distance * view->least_cos;

		if (distance > (in_cone ? FURTHEST : match->physics.visible_distance))
			continue;
		if (actor->age == SCENE_OLDEST) {
			actor->age = age;
			actor->pos = as_reported(view, offset);
			actor->frozen = seen->state & (STATE_TACKLE | STATE_TACKLE_FAULT)
				? actor->frozen
				: 0;
		}
		if (in_cone && distance < CLOSE) {
			actor->body_age = age;
			actor->body = vec_polar(1, seen->body);
			actor->vel = seen->vel;
		}
	}
	return actor->age < SCENE_OLDEST;
}

/* What nobody can see of another player is taken to be usual. */
static void fill_gaps(const struct physics *physics, struct vec upfield, struct actor *actor)
{
	int coasted = (int)clamp(COASTING - (actor->body_age - actor->age), 0, actor->age);

	if (actor->body_age == SCENE_OLDEST)
		actor->body = upfield;
	else
		actor->pos = vec_step(actor->pos, actor->vel, coasted);
	if (actor->body_age > COASTING)
		actor->vel = (struct vec){ 0, 0 };
	actor->face = actor->body;
	actor->view_width = 60;
	actor->stamina = actor->capacity = (float)physics->stamina_max;
	actor->effort = (float)actor->type->effort_max;
	actor->recovery = 1;
	actor->accel = motion_dash_accel(physics, actor->type, actor->effort, actor->stamina);
}

void beliefs_scene(const struct replay *replay, int frame, int viewer, struct scene *scene)
{
	struct vec upfield = pitch_view(player_side(viewer), (struct vec){ 1, 0 });
	struct view views[SCENE_OLDEST];

	scene_before_kick(replay, frame, viewer, scene);
	collect_views(replay, frame, viewer, views);
	scene->believed = true;
	scene->habits[SIDE_LEFT] = scene->habits[SIDE_RIGHT] = TYPICAL_HABITS;
	EACH_PLAYER (i, scene->present & ~(1U << viewer)) {
		if (recall(replay->match, views, i, &scene->actors[i]))
			fill_gaps(scene->physics, upfield, &scene->actors[i]);
		else
			scene->present &= ~(1U << i);
	}
	scene->offside = mode_follows_ball_out(match_frame(replay->match, frame)->mode.kind)
		? 0
		: scene_find_offside(scene);
}

void beliefs_in_flight(
	const struct replay *replay, const struct flight *flight, int age, struct scene *scene)
{
	const struct frame *shown = match_frame(replay->match, flight->frame);

	beliefs_scene(replay, flight->frame - (flight->frame > 0), flight->player, scene);
	uint32_t offside = scene->offside;

	if (age == 0) {
		scene_launch(vec_scale(shown->ball_vel, 1 / scene->physics->ball_decay), scene);
		return;
	}
	beliefs_scene(replay, flight->frame + age, flight->player, scene);
	scene->offside = offside & scene->present;
	scene->age = age;
}

void beliefs_situation(const struct replay *replay, const struct fitted *fitted, int frame,
	int viewer, struct situation *situation)
{
	const struct frame *shown = match_frame(replay->match, frame);

	beliefs_scene(replay, frame, viewer, &situation->scene);
	situation->backdrop = backdrop_of_score(&situation->scene, shown->cycle, shown->goals);
	situation_prepare(fitted, UINT32_MAX, situation);
}
