#include "events/struck.h"

#include "rating/completion.h"
#include "rating/rating.h"
#include "replay/scenes.h"

static void show_launch(const struct replay *replay, int frame, const struct situation *situation,
	struct launched *launched)
{
	scene_from_frame(replay, frame, situation->passer, &launched->scene);
	predict(&(struct predictor){ PREDICTOR_CALIBRATED, situation->fitted }, &launched->scene,
		&launched->prediction);
	launched->is_stopped = !replay_ball_is_free(replay, frame);
}

void struck_terms(const struct replay *replay, int frame, const struct situation *situation,
	const struct plan *plan, float terms[COMPLETION_TERMS])
{
	struct plan rated = *plan;
	struct launched launched;

	rating_rate(situation, &rated);
	show_launch(replay, frame, situation, &launched);
	completion_terms(situation, &launched, &rated, terms);
}

void struck_rate(const struct replay *replay, int frame, const struct situation *situation,
	struct struck *struck, struct outlook *outlook)
{
	struct plan *plan = &struck->plan;
	struct launched launched;

	rating_rate(situation, plan);
	struck->foreseen_p = plan->p_success;
	struck->foreseen_value = plan->value;
	if (plan->kind == PLAN_SHOT)
		return;
	show_launch(replay, frame, situation, &launched);
	*outlook = prediction_outlook(&launched.prediction);
	completion_rate(situation, &launched, plan);
}
