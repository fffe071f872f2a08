#include "rating/clash.h"

#include "math/logistic.h"
#include "predict/reach.h"

static const float FAR_SHORT = -4;     /* metres; no nearer opponent matters beyond it */
static const float UNSEEN_PACE = 0.5F; /* metres per cycle, for at most three */

void clash_terms(const struct situation *situation, struct vec ball, float terms[CLASH_TERMS])
{
	const struct physics *physics = situation->physics;
	const struct scene *scene = &situation->scene;
	float reach = FAR_SHORT, unseen = FAR_SHORT, tackle = -1;

	EACH_PLAYER (i, scene->present & players_of_side(side_other(situation->side))) {
		const struct actor *actor = &scene->actors[i];
		struct vec offset = vec_sub(ball, actor->pos);
		float margin = (float)(physics_kickable(physics, actor->type) - vec_length(offset));

		if (actor->frozen > 0)
			continue;
		reach = lane_max(reach, margin);
		unseen = lane_max(unseen, margin + UNSEEN_PACE * lane_min((float)actor->age, 3));
		tackle = lane_max(tackle,
			reach_tackle_depth((float)vec_dot(actor->body, offset),
				(float)vec_cross(actor->body, offset), 0,
				(float)physics->tackle_dist, (float)physics->tackle_width));
	}
	terms[CLASH_BASE] = 1;
	terms[CLASH_REACH] = lane_min(reach, 0.3F);
	terms[CLASH_REACH_EDGE] = lane_clamp(reach, -0.3F, 0.2F);
	terms[CLASH_TACKLE] = tackle;
	terms[CLASH_TACKLE_EDGE] = lane_clamp(tackle, 0, 0.35F);
	terms[CLASH_REACH_UNSEEN] = lane_min(unseen, 0);
}

struct clash clash_at(const struct situation *situation, struct vec ball)
{
	float terms[CLASH_TERMS];

	clash_terms(situation, ball, terms);
	return (struct clash){
		logistic(logistic_log_odds(situation->fitted->belief_clash, terms, CLASH_TERMS)),
		logistic(
			logistic_log_odds(situation->fitted->belief_clash_lost, terms, CLASH_TERMS))
	};
}
