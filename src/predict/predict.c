#include "predict/predict.h"

#include "predict/calibrated.h"
#include "predict/classic.h"
#include "predict/kinematic.h"

void predict(const struct predictor *predictor, const struct scene *scene, struct prediction *out)
{
	*out = (struct prediction){ .player = NOBODY };
	if (predictor->kind == PREDICTOR_CLASSIC)
		classic_predict(scene, out);
	else if (predictor->kind == PREDICTOR_KINEMATIC)
		kinematic_predict(scene, out);
	else
		calibrated_predict(scene->believed ? &predictor->fitted->belief_hazard
						   : &predictor->fitted->hazard,
			scene, out);

	double taken = 0;
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		taken += out->chances[i].p;
		if (player_side(i) != player_side(scene->kicker))
			out->p_lost += out->chances[i].p;
	}
	out->p_lost = clamp(out->p_lost, 0, 1);
	out->p_nobody = clamp(1 - taken, 0, 1);
}

const char *predict_name(enum predictor_kind kind)
{
	static const char *const NAMES[] = { "classic", "kinematic", "calibrated" };

	return NAMES[kind];
}
