#include "choices/leg.h"

#include "model/motion.h"

static const double FASTEST_ARRIVAL = 2.0; /* metres per cycle; a faster ball is hard to stop */
static const double AMPLE_ROOM = 3.0; /* metres; an opponent who stays further off is left out */
static const int LOST_STEPS = 1;      /* that an opponent needs to see the kick, or to turn */
static const double LEAST_SPOILER = 0.01; /* his chance of the ball */

/* The share of a full kick that is left, with the ball as it comes and once it is laid ready. */
static const double FIRST_TIME_POWER = 0.8;
static const double SET_UP_POWER = 0.9;

/* A kick adds to the ball's velocity, so part of it goes on cancelling the sideways drift. */
static double speed_limit(
	const struct physics *physics, struct vec ball_vel, struct vec way, double accel)
{
	double drift = vec_cross(way, ball_vel);

	if (fabs(drift) > accel)
		return 0;
	return clamp(vec_dot(way, ball_vel) + sqrt(accel * accel - drift * drift), 0,
		physics->ball_speed_max);
}

double leg_give_limit(const struct situation *situation, struct vec to)
{
	const struct scene *now = &situation->now;

	return speed_limit(now->physics, now->ball_vel, vec_unit(vec_sub(to, now->ball)),
		situation->kick_accel);
}

double leg_return_limit(const struct release *release, struct vec from, struct vec to)
{
	const struct scene *scene = &release->kicked;
	const struct physics *physics = scene->physics;
	double full = clamp(physics->maxpower * scene->actors[scene->kicker].type->kick_power_rate,
		0, physics->ball_accel_max);

	if (release->wall_cycles == 0)
		return speed_limit(physics, release->incoming, vec_unit(vec_sub(to, from)),
			FIRST_TIME_POWER * full);
	/* One kick stops the ball; each further one adds to its speed. */
	return clamp(release->wall_cycles * SET_UP_POWER * full, 0, physics->ball_speed_max);
}

bool leg_aim(const struct situation *situation, struct vec from, struct vec to, double limit,
	int least_steps, struct leg *leg)
{
	double slowing = 1 - situation->now.physics->ball_decay;
	double length = vec_distance(from, to);

	/* A ball loses speed in proportion to the ground it covers. */
	limit = clamp(limit, 0, FASTEST_ARRIVAL + slowing * length);
	for (int steps = least_steps > 1 ? least_steps : 1; steps <= LONGEST_PASS; steps++)
		if (limit * situation->now.physics->roll[steps] >= length) {
			*leg = (struct leg){ from, to, length / situation->now.physics->roll[steps],
				steps, 1, NOBODY };
			return true;
		}
	return false;
}

static double reach_of(const struct scene *scene, int opponent, struct vec point)
{
	const struct actor *actor = &scene->actors[opponent];
	double kickable = physics_kickable(scene->physics, actor->type);

	if (actor->goalie && pitch_in_own_box(player_side(opponent), point))
		return fmax(kickable, motion_catch_reach(scene->physics, actor->type));
	return kickable;
}

static struct vec along_and_across(struct vec way, struct vec offset)
{
	return (struct vec){ vec_dot(way, offset), vec_cross(way, offset) };
}

/* By how much one opponent falls short of the ball, up to AMPLE_ROOM. */
static double room_from(const struct situation *situation, const struct scene *scene,
	const struct leg *leg, struct vec way, int opponent, bool thorough)
{
	const struct actor *actor = &scene->actors[opponent];
	const struct sprint *sprint = &situation->sprints[opponent];
	struct vec pos = along_and_across(way, vec_sub(actor->pos, leg->from));
	struct vec vel = along_and_across(way, actor->vel);
	double decay = actor->type->player_decay;
	double reach = reach_of(scene, opponent, leg->to);
	int lost = actor->frozen > LOST_STEPS ? actor->frozen : LOST_STEPS;
	double room = AMPLE_ROOM;

	if (!thorough) {
		double range = room + reach + sprint_distance(sprint, leg->steps - 1 - lost) +
			(fabs(vel.x) + fabs(vel.y)) / (1 - decay);
		struct vec nearest = {
			clamp(pos.x, 0, leg->speed * situation->now.physics->roll[leg->steps]), 0
		};

		if (vec_distance_squared(pos, nearest) > range * range)
			return room;
	}
	for (int step = 0; step < leg->steps; step++) {
		struct vec ball = { leg->speed * situation->now.physics->roll[step + 1], 0 };
		double range = reach + sprint_distance(sprint, step - lost);
		double squared = vec_distance_squared(pos, ball);

		if (step >= actor->frozen && range + room > 0 &&
			squared < (range + room) * (range + room))
			room = sqrt(squared) - range;
		pos = vec_add(pos, vel);
		vel = vec_scale(vel, decay);
	}
	return room;
}

/* A bound that settles most lanes: someone is at the pass's end in time, however he drifts. */
static bool is_closed_at_end(const struct situation *situation, const struct scene *scene,
	const struct leg *leg, double least_room)
{
	EACH_PLAYER (i, situation->opponents) {
		const struct actor *actor = &scene->actors[i];
		double range = least_room + physics_kickable(scene->physics, actor->type) +
			sprint_distance(&situation->sprints[i], leg->steps - 1 - LOST_STEPS);
		struct vec gap = vec_sub(leg->to, actor->pos);

		if (range <= 0 || vec_dot(gap, gap) >= range * range || actor->frozen)
			continue;
		/* Coasting takes him to between where he is and where his inertia ends. */
		gap = vec_step(gap, actor->vel, -1 / (1 - actor->type->player_decay));
		if (vec_dot(gap, gap) < range * range)
			return true;
	}
	return false;
}

struct lane leg_lane(const struct situation *situation, const struct scene *scene,
	const struct leg *leg, double least_room, bool thorough)
{
	if (!thorough && is_closed_at_end(situation, scene, leg, least_room))
		return (struct lane){ least_room, NOBODY, 0 };
	struct vec way = vec_unit(vec_sub(leg->to, leg->from));
	struct lane lane = { AMPLE_ROOM, NOBODY, 0 };

	EACH_PLAYER (i, situation->opponents) {
		double room = room_from(situation, scene, leg, way, i, thorough);

		if (room < AMPLE_ROOM)
			lane.near |= 1U << i;
		if (room < lane.room) {
			lane.room = room;
			lane.nearest = i;
		}
		if (lane.room <= least_room && !thorough)
			break;
	}
	return lane;
}

void leg_predict(const struct situation *situation, int receiver, uint32_t opponents,
	struct scene *scene, struct leg *leg)
{
	struct vec launch = vec_scale(vec_unit(vec_sub(leg->to, leg->from)), leg->speed);
	struct prediction prediction;
	double most = LEAST_SPOILER;

	scene->ball = vec_add(leg->from, launch);
	scene->ball_vel = vec_scale(launch, scene->physics->ball_decay);
	scene->present = opponents | 1U << receiver;
	scene->actors[receiver].unseen = 0; /* he expects the pass */
	predict(situation->predictor, scene, &prediction);
	leg->p = clamp(prediction.chances[receiver].p, 0, 1);
	leg->spoiler = NOBODY;
	EACH_PLAYER (i, opponents)
		if (prediction.chances[i].p > most) {
			most = prediction.chances[i].p;
			leg->spoiler = i;
		}
}
