#include "play/predict.h"

#include "play/calibrated.h"
#include "play/classic.h"
#include "play/kinematic.h"

void predict(const struct predictor *predictor, const struct scene *scene, struct prediction *out)
{
	*out = (struct prediction){ .player = NOBODY };
	if (predictor->kind == PREDICTOR_CLASSIC)
		classic_predict(scene, out);
	else if (predictor->kind == PREDICTOR_KINEMATIC)
		kinematic_predict(scene, out);
	else
		calibrated_predict(&predictor->fitted->hazard, scene, out);

	double taken = 0;
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		taken += out->chances[i].p;
		if (player_side(i) != player_side(scene->kicker))
			out->p_lost += out->chances[i].p;
	}
	out->p_lost = clamp(out->p_lost, 0, 1);
	out->p_nobody = clamp(1 - taken, 0, 1);
}

void predict_flight(const struct predictor *predictor, const struct replay *replay,
	const struct flight *flight, struct prediction *out)
{
	struct scene scene;

	scene_from_frame(replay, flight->frame, flight->player, &scene);
	predict(predictor, &scene, out);
}

const char *predict_name(enum predictor_kind kind)
{
	static const char *const NAMES[] = { "classic", "kinematic", "calibrated" };

	return NAMES[kind];
}
