/* Who gets a kicked ball, for a team's own agent. */
#include "predict/predict.h"
#include "library/scene.h"
#include "predict/kinematic.h"

bool onetwo_predict(const struct onetwo_model *model, const struct onetwo_scene *scene,
	struct onetwo_prediction *prediction)
{
	struct physics physics;
	struct scene taken;
	struct prediction found;

	if (!scene_take(model, scene, &physics, &taken))
		return false;
	predict(&(struct predictor){ PREDICTOR_CALIBRATED, &model->fitted }, &taken, &found);
	prediction->p_lost = found.p_lost;
	prediction->p_nobody = found.p_nobody;
	prediction->player = found.player;
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct chance *chance = &found.chances[i];

		prediction->chances[i] = (struct onetwo_chance){ chance->p, chance->steps,
			chance->point.x, chance->point.y };
	}
	return true;
}

bool onetwo_soonest(const struct onetwo_model *model, const struct onetwo_scene *scene,
	int steps[ONETWO_PLAYERS])
{
	struct physics physics;
	struct scene taken;
	struct ball_path path;

	if (!scene_take(model, scene, &physics, &taken))
		return false;
	kinematic_path(&taken, &path);
	kinematic_all_steps(&taken, &path, taken.present, steps);
	for (int i = 0; i < MATCH_PLAYERS; i++)
		steps[i] = steps[i] == KINEMATIC_NEVER ? ONETWO_NEVER : steps[i] + 1;
	return true;
}
