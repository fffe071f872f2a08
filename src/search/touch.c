#include "search/touch.h"

#include "game/motion.h"
#include "search/moves.h"

enum { DIRECTIONS = 16 };

/* Where the ball is laid, as shares of his kickable margin. Noise can take it out beyond these. */
static const double RINGS[] = { 0.25, 0.5, 0.72 };
static const double OUT_OF_HARM = 1.4; /* metres beyond an opponent's reach: no tackle either */
static const double COASTING = 0.4, ONE_DASH = 0.6;  /* a share of his last step; and metres */
static const double AS_SAFE = 0.35, LINE_ROOM = 0.3; /* metres */
static const double SURE_POWER =
	0.96; /* of the next kick: the ball will not lie quite as it is meant to */
static const double SPARE_SPEED = 0.2; /* metres per cycle, in case he then wants a little more */
static const double SPEED_WORTH = 3;   /* metres of that, for each metre per cycle of a launch */

/* Metres between a point and the reach of the opponents, as they will be in the next cycle. */
static double clearance(const struct situation *situation, struct vec point)
{
	const struct defence *defence = &situation->defence;
	double least = OUT_OF_HARM;

	point = pitch_view(situation->side, point);
	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		struct vec coasting = vec_step(squad_position(&defence->pos, slot),
			squad_position(&defence->motion, slot), COASTING);
		struct vec dashing =
			vec_step(coasting, squad_position(&defence->body, slot), ONE_DASH);

		if (situation->opponents.frozen[slot] <= 1)
			least = fmin(least,
				fmin(vec_distance(coasting, point), vec_distance(dashing, point)) -
					situation->opponents.reach[slot]);
	}
	return least;
}

void touch_find_set_ups(const struct situation *situation, struct set_ups *set_ups)
{
	const struct physics *physics = situation->physics;
	const struct scene *scene = &situation->scene;
	const struct actor *own = &scene->actors[situation->passer];
	struct vec centre = vec_add(own->pos, own->vel);
	struct set_up all[MOST_SET_UPS];
	double safest = -INFINITY;
	int count = 0;

	for (int i = 0; i < MOST_SET_UPS; i++) {
		double radius = own->type->player_size + physics->ball_size +
			RINGS[i / DIRECTIONS] * own->type->kickable_margin;
		struct vec offset = moves_point(
			(struct vec){ 0, 0 }, own->body, vec_polar(radius, 360.0 * i / DIRECTIONS));
		struct vec point = vec_add(centre, offset), step = vec_sub(point, scene->ball);

		if (vec_distance(step, scene->ball_vel) > situation->kick_accel ||
			!pitch_contains(point, -LINE_ROOM))
			continue;
		all[count] = (struct set_up){ step,
			motion_kick_accel(physics, own->type, offset, own->body),
			clearance(situation, point) };
		safest = fmax(safest, all[count++].clearance);
	}
	set_ups->count = 0;
	for (int i = 0; i < count; i++)
		if (all[i].clearance >= fmin(safest, OUT_OF_HARM) - AS_SAFE)
			set_ups->list[set_ups->count++] = all[i];
}

static double speed_after(
	const struct physics *physics, const struct set_up *set_up, struct vec way)
{
	return leg_speed_limit(physics, vec_scale(set_up->step, physics->ball_decay), way,
		SURE_POWER * set_up->accel);
}

double touch_limit(const struct situation *situation, const struct set_ups *set_ups, struct vec way)
{
	double most = 0;

	for (int i = 0; i < set_ups->count; i++)
		most = fmax(most, speed_after(situation->physics, &set_ups->list[i], way));
	return most;
}

struct vec touch_before(
	const struct situation *situation, const struct set_ups *set_ups, struct vec launch)
{
	const struct set_up *best = set_ups->list;
	double most = -INFINITY;

	for (const struct set_up *each = set_ups->list; each < set_ups->list + set_ups->count;
		each++) {
		double speed = speed_after(situation->physics, each, vec_unit(launch));
		double merit = each->clearance +
			SPEED_WORTH * fmin(speed, SPARE_SPEED + vec_length(launch));

		if (merit > most) {
			most = merit;
			best = each;
		}
	}
	return best->step;
}
