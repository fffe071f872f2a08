/*
 * A logistic model of the gap that the defence leaves, its numbers, and how large the goal looks.
 */
#include "rating/xg.h"

#include "game/motion.h"
#include "math/logistic.h"
#include "predict/reach.h"

enum { AIMS = 7, MOST_STEPS = 30 };

static const double INSIDE_POST = 1;    /* metres; the widest aim */
static const double SHOT_SPEED = 2.8;   /* metres per cycle */
static const double LUNGE = 0.6;        /* metres per cycle for a defender, once he has reacted */
static const double WIDE_OPEN = 3;      /* metres; a larger gap is no better */
static const double LEAST_ANGLE = 0.02; /* radians; keeps the logarithm finite on the goal line */

struct blocker {
	struct vec pos; /* in the shooter's view */
	double reach, speed;
};

static int find_blockers(const struct situation *situation, struct blocker *blockers)
{
	const struct scene *scene = &situation->scene;
	int count = 0;

	EACH_PLAYER (i, scene->present & players_of_side(side_other(situation->side))) {
		const struct actor *actor = &scene->actors[i];

		blockers[count++] = (struct blocker){
			.pos = pitch_view(situation->side, actor->pos),
			.reach = actor->goalie ? motion_catch_reach(scene->physics, actor->type)
					       : physics_kickable(scene->physics, actor->type),
			.speed = actor->frozen > 0 ? 0 : LUNGE,
		};
	}
	return count;
}

/* Metres by which a shot at `aim` escapes the best-placed blocker; negative if it does not. */
static double gap_of_aim(const struct physics *physics, const struct blocker *blockers, int count,
	struct vec ball, struct vec aim)
{
	struct vec way = vec_unit(vec_sub(aim, ball));
	double gap = WIDE_OPEN;

	for (int steps = 0; steps < MOST_STEPS; steps++) {
		struct vec point =
			motion_ball_after(physics, ball, vec_scale(way, SHOT_SPEED), steps + 1);

		if (vec_dot(vec_sub(aim, point), way) <= 0)
			break;
		for (const struct blocker *each = blockers; each < blockers + count; each++)
			gap = fmin(gap,
				-reach_rough(each->reach, each->speed, steps,
					vec_distance(each->pos, point)));
	}
	return gap;
}

void xg_terms(const struct situation *situation, float terms[XG_TERMS])
{
	struct threat_scene scene = situation_threat_scene(situation);
	struct vec ball = scene.ball;
	double post = situation->physics->goal_width / 2;
	struct blocker blockers[TEAM_PLAYERS];
	int count = find_blockers(situation, blockers);
	double gap = -INFINITY;

	for (int i = 0; i < AIMS; i++) {
		struct vec aim = { PITCH_HALF_LENGTH,
			(post - INSIDE_POST) * (2.0 * i / (AIMS - 1) - 1) };

		gap = fmax(gap, gap_of_aim(situation->physics, blockers, count, ball, aim));
	}
	double angle = RADIANS_PER_DEGREE *
		vec_angle_between(vec_sub((struct vec){ PITCH_HALF_LENGTH, -post }, ball),
			vec_sub((struct vec){ PITCH_HALF_LENGTH, post }, ball));
	float cues[THREAT_CUES];

	threat_cues(situation->fitted, &scene, cues);
	terms[XG_IN_CORRIDOR] = cues[THREAT_IN_CORRIDOR];
	terms[XG_BASE] = 1;
	terms[XG_GAP] = (float)gap;
	terms[XG_LOG_ANGLE] = (float)log(angle + LEAST_ANGLE);
}

double xg_of_shot(const struct situation *situation)
{
	float terms[XG_TERMS];

	xg_terms(situation, terms);
	return logistic(logistic_log_odds(situation->fitted->xg, terms, XG_TERMS));
}
