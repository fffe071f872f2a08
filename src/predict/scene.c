#include "predict/scene.h"

#include "game/offside.h"

double scene_offside_line(const struct scene *scene)
{
	enum side side = player_side(scene->kicker);
	struct last_defenders last = { 0 };

	EACH_PLAYER (i, scene->present & players_of_side(side_other(side)))
		last_defenders_add(&last, pitch_view(side, scene->actors[i].pos).x);
	return offside_line(scene->physics, last, pitch_view(side, scene->ball).x);
}

uint32_t scene_find_offside(const struct scene *scene)
{
	enum side side = player_side(scene->kicker);
	double line = scene_offside_line(scene);
	uint32_t offside = 0;

	EACH_PLAYER (i, scene->present & players_of_side(side) & ~(1U << scene->kicker))
		offside |= (uint32_t)(pitch_view(side, scene->actors[i].pos).x > line) << i;
	return offside;
}

/* The kicker cannot dash as he kicks. The others keep their pace. */
void scene_launch(struct vec launch, struct scene *scene)
{
	scene->ball = vec_add(scene->ball, launch);
	scene->ball_vel = vec_scale(launch, scene->physics->ball_decay);
	EACH_PLAYER (i, scene->present) {
		struct actor *actor = &scene->actors[i];
		double decay = actor->type->player_decay;

		if (i == scene->kicker)
			actor->vel = vec_scale(actor->vel, decay);
		actor->pos = vec_step(actor->pos, actor->vel, 1 / decay);
		actor->frozen -= actor->frozen > 0;
	}
}
