#include "choices/rehearsal.h"

#include "rating/forecast.h"
#include "rating/leg.h"

static const double LEAST_SPOILER = 0.01; /* his chance of the ball */
static const float OUT_OF_IT = 4;         /* metres by which an opponent falls short of the ball */

static uint32_t opponents_in(const struct rehearsal *rehearsal)
{
	return rehearsal->scene.present & players_of_side(side_other(rehearsal->situation->side));
}

static void wait_steps(struct actor *actor, int steps)
{
	actor->frozen = actor->frozen > steps ? actor->frozen - steps : 0;
}

void rehearsal_open(const struct replay *replay, int frame, const struct situation *situation,
	const struct predictor *predictor, struct rehearsal *rehearsal)
{
	struct scene *scene = &rehearsal->scene;

	rehearsal->situation = situation;
	rehearsal->predictor = predictor;
	rehearsal->defence = situation->defence;
	scene_from_frame(replay, frame, situation->passer, scene);
	scene->offside = 0;
	EACH_PLAYER (i, scene->present) {
		struct actor *actor = &scene->actors[i];

		actor->pos = vec_step(actor->pos, actor->vel, 1 / actor->type->player_decay);
		wait_steps(actor, 1);
	}
}

void rehearsal_move_on(
	struct rehearsal *rehearsal, const struct leg *give, const struct sprint_run *run)
{
	const struct situation *situation = rehearsal->situation;
	struct forecast forecast;
	struct defence defence;

	forecast_leg(situation, &situation->defence, give, run_position(run, give->steps + 1),
		&forecast);
	forecast_defence(&forecast, 0, &rehearsal->defence);
	forecast_defence(&forecast, 1, &defence);
	rehearsal->scene.kicker = give->receiver;
	rehearsal->scene.actors[give->receiver].pos = give->to;
	EACH_PLAYER (i, opponents_in(rehearsal)) {
		struct actor *actor = &rehearsal->scene.actors[i];
		int slot = player_unum(i) - 1;
		struct vec step =
			pitch_view(situation->side, squad_position(&defence.motion, slot));

		actor->pos = pitch_view(situation->side, squad_position(&defence.pos, slot));
		actor->vel = vec_scale(step, actor->type->player_decay);
		actor->face = vec_unit(vec_sub(give->to, actor->pos));
		actor->body = vec_length(step) > 0 ? vec_unit(step) : actor->body;
		actor->unseen = 0;
		wait_steps(actor, give->steps);
	}
}

void rehearsal_place_runner(struct rehearsal *rehearsal, const struct sprint_run *run, int step)
{
	struct scene *scene = &rehearsal->scene;
	struct actor *runner = &scene->actors[rehearsal->situation->passer];

	runner->pos = run_position(run, step);
	runner->vel = vec_scale(
		vec_sub(runner->pos, run_position(run, step - 1)), runner->type->player_decay);
	runner->body = step >= run->first_dash ? run->way : runner->body;
	runner->face = vec_unit(vec_sub(scene->actors[scene->kicker].pos, runner->pos));
	runner->frozen = 0;
}

static uint32_t opponents_near(const struct rehearsal *rehearsal, const struct leg *leg)
{
	float margins[SQUAD_SLOTS];
	uint32_t near = 0;

	leg_margins(rehearsal->situation, &rehearsal->defence, leg, INFINITY, margins);
	EACH_PLAYER (i, opponents_in(rehearsal))
		if (margins[player_unum(i) - 1] > -OUT_OF_IT)
			near |= 1U << i;
	return near;
}

void rehearsal_predict(const struct rehearsal *rehearsal, struct leg *leg)
{
	struct vec launch = leg_launch(leg);
	struct scene scene = rehearsal->scene;
	uint32_t near = opponents_near(rehearsal, leg);
	struct prediction prediction;
	double most = LEAST_SPOILER;

	scene.ball = vec_add(leg->from, launch);
	scene.ball_vel = vec_scale(launch, scene.physics->ball_decay);
	scene.present = near | 1U << leg->receiver;
	scene.actors[leg->receiver].unseen = 0; /* he expects the pass */
	predict(rehearsal->predictor, &scene, &prediction);
	leg->p = clamp(prediction.chances[leg->receiver].p, 0, 1);
	leg->spoiler = NOBODY;
	EACH_PLAYER (i, near)
		if (prediction.chances[i].p > most) {
			most = prediction.chances[i].p;
			leg->spoiler = i;
		}
}
