/* Advice for the player on the ball, and for the runner of a one-two. */
#include "library/scene.h"
#include "search/runner.h"
#include "search/tips.h"

_Static_assert((int)TIPS_MOST == ONETWO_MOST_OPTIONS, "every tip is an option");

static bool open_situation(const struct onetwo_model *model, const struct onetwo_scene *given,
	struct physics *physics, struct situation *situation)
{
	struct scene *scene = &situation->scene;

	if (!scene_take_whole(model, given, physics, scene) || given->cycle < 0 ||
		given->goals[SIDE_LEFT] < 0 || given->goals[SIDE_RIGHT] < 0 ||
		(unsigned)given->play > ONETWO_BALL_OUT)
		return false;
	scene->offside = given->play == ONETWO_BALL_OUT ? 0 : scene_find_offside(scene);
	situation->backdrop = backdrop_of_score(scene, given->cycle, given->goals);
	situation->backdrop.is_taker = given->play != ONETWO_OPEN_PLAY;
	situation->backdrop.hold = given->play == ONETWO_OPEN_PLAY ? HOLD_SETTLED : HOLD_RESTART;
	situation->backdrop.indirect = given->play == ONETWO_INDIRECT_FREE_KICK;
	situation_prepare(&model->fitted, UINT32_MAX, situation);
	return true;
}

static enum onetwo_choice choice_of(enum plan_kind kind)
{
	if (kind == PLAN_SHOT)
		return ONETWO_SHOT;
	return kind == PLAN_ONETWO   ? ONETWO_ONETWO
		: kind == PLAN_CARRY ? ONETWO_CARRY
				     : ONETWO_PASS;
}

static struct onetwo_option option_of(const struct situation *situation, const struct tip *tip)
{
	const struct actor *own = &situation->scene.actors[situation->passer];
	const struct leg *first = tip->plan.legs, *last = plan_last_leg(&tip->plan);
	struct vec push = vec_sub(tip->step, situation->scene.ball_vel);
	bool runs = tip->plan.kind == PLAN_ONETWO;

	return (struct onetwo_option){
		.choice = choice_of(tip->plan.kind),
		.receiver = first->receiver,
		.x = first->to.x,
		.y = first->to.y,
		.speed = first->speed,
		.steps = first->steps,
		.kick_power = situation->physics->maxpower *
			fmin(vec_length(push) / situation->kick_accel, 1),
		.kick_direction = vec_angle(
			(struct vec){ vec_dot(own->body, push), vec_cross(own->body, push) }),
		.sets_up = tip->sets_up,
		.run_x = runs ? last->to.x : 0,
		.run_y = runs ? last->to.y : 0,
		.run_steps = runs ? last->start + last->steps : 0,
		.p_first = runs ? first->p : tip->p,
		.p = tip->p,
		.value = tip->value,
	};
}

static bool has_ball(const struct situation *situation)
{
	const struct actor *own = &situation->scene.actors[situation->passer];

	return own->frozen == 0 &&
		vec_is_within(own->pos, situation->scene.ball,
			physics_kickable(situation->physics, own->type));
}

bool onetwo_advise(const struct onetwo_model *model, const struct onetwo_scene *scene,
	struct onetwo_advice *advice)
{
	struct physics physics;
	struct situation situation;
	struct tips found = { .count = 0 };

	if (!open_situation(model, scene, &physics, &situation))
		return false;
	if (has_ball(&situation))
		tips_find(&situation, &found);
	*advice = (struct onetwo_advice){ .count = found.count, .value = situation.worth };
	for (int i = 0; i < found.count; i++)
		advice->options[i] = option_of(&situation, &found.list[i]);
	advice->follow = tips_are_worth_following(&situation, &found);
	return true;
}

bool onetwo_rate(const struct onetwo_model *model, const struct onetwo_scene *scene, int receiver,
	double vx, double vy, struct onetwo_option *option)
{
	double speed = vec_length((struct vec){ vx, vy });
	struct physics physics;
	struct situation situation;

	if (!open_situation(model, scene, &physics, &situation) ||
		!(speed > 0 && speed <= 2 * physics.ball_speed_max) || receiver < ONETWO_NOBODY ||
		receiver >= ONETWO_PLAYERS ||
		(receiver != ONETWO_NOBODY && receiver != scene->kicker &&
			!(situation.mates >> receiver & 1)))
		return false;
	struct tip tip = tips_rate(&situation, receiver, (struct vec){ vx, vy });

	*option = option_of(&situation, &tip);
	return true;
}

bool onetwo_run(const struct onetwo_model *model, const struct onetwo_scene *scene, double x,
	double y, struct onetwo_command *command)
{
	struct physics physics;
	struct scene taken;

	if (!scene_take_whole(model, scene, &physics, &taken) ||
		!pitch_contains((struct vec){ x, y }, PITCH_HALF_WIDTH))
		return false;
	struct stride stride = runner_step(&taken, (struct vec){ x, y });

	*command = stride.is_over ? (struct onetwo_command){ ONETWO_RUN_IS_OVER, 0 }
		: stride.dash > 0 ? (struct onetwo_command){ ONETWO_DASH, stride.dash }
				  : (struct onetwo_command){ ONETWO_TURN, stride.turn };
	return true;
}
