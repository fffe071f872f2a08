#include "predict/reach.h"

#include "game/motion.h"

enum { RUN_ON_STEPS = 3 };

static const float RIGHT_ANGLE = 1.5707963F;     /* radians */
static const float FINEST_DASH_STEP = 1.0F / 90; /* right angles; as good as no steps at all */
static const float NO_LEGS = 1e6F;               /* a cost of turning that no dash can pay */

/* A point as a player sees it: ahead of him, and to whichever side. */
struct bearing {
	float ahead, aside;
};

void reach_path(const struct scene *scene, double leeway, struct ball_path *path)
{
	double speed = vec_length(scene->ball_vel);

	path->way = scene_way(scene);
	path->count = 0;
	for (int step = 0; step < REACH_HORIZON; step++) {
		double coast = motion_roll(scene->physics, step);
		struct vec pos = vec_step(scene->ball, scene->ball_vel, coast);

		path->count += pitch_contains(pos, leeway) && step == path->count;
		path->x[step] = (float)pos.x;
		path->y[step] = (float)pos.y;
		path->speed[step] = (float)motion_speed_after(scene->physics, speed, speed * coast);
		path->travelled[step] = (float)(speed * coast);
	}
}

static bool may_catch(const struct scene *scene, int player)
{
	return scene->actors[player].goalie && player_side(player) != player_side(scene->kicker);
}

static double longest_reach(const struct scene *scene, int player)
{
	const struct player_type *type = scene->actors[player].type;
	double kick = physics_kickable(scene->physics, type);

	return may_catch(scene, player) ? fmax(kick, motion_catch_reach(scene->physics, type))
					: kick;
}

/* The catch area's corner reaches further round than the angle that he may ask for. */
static float widest_catch_cos(const struct physics *physics)
{
	double corner = atan2(physics->catchable_area_w / 2, physics->catchable_area_l);

	return (float)cos(fmin(physics->max_catch_angle * RADIANS_PER_DEGREE + corner, M_PI));
}

static struct runner make_runner(const struct scene *scene, struct vec way, int player)
{
	const struct physics *physics = scene->physics;
	const struct actor *actor = &scene->actors[player];
	const struct player_type *type = actor->type;
	struct vec turn =
		vec_polar(1, clamp(motion_turn(physics, type, vec_length(actor->vel)), 0, 180));
	float coast = 1 / (1 - (float)type->player_decay);
	float back_rate = lane_max((float)physics->back_dash_rate,
		(float)(-physics->min_dash_power / physics->max_dash_power));

	return (struct runner){
		.x = (float)actor->pos.x,
		.y = (float)actor->pos.y,
		.vx = (float)actor->vel.x,
		.vy = (float)actor->vel.y,
		.body_x = (float)actor->body.x,
		.body_y = (float)actor->body.y,
		.unfade = 1 / (float)type->player_decay,
		.coast = coast,
		.log_decay = logf((float)type->player_decay),
		.run_speed = (float)actor->accel * coast,
		.speed_max = (float)type->player_speed_max,
		.frozen = (float)actor->frozen,
		.turn_cos = (float)turn.x,
		.turn_sin = (float)turn.y,
		.side_rate = physics->dash_angle_step > 90 ? 0 : (float)physics->side_dash_rate,
		.back_rate = back_rate,
		.dash_step = lane_clamp((float)physics->dash_angle_step, 1, 90) * FINEST_DASH_STEP,
		.leg_cost = physics->two_legs
			? (float)type->player_size / lane_max((float)actor->accel, 1e-3F)
			: NO_LEGS,
		.least_thrust = (1 - back_rate) / 2,
		.tackle_length = (float)physics->tackle_dist,
		.tackle_width = (float)physics->tackle_width,
		.catch_cos = may_catch(scene, player) ? widest_catch_cos(physics) : -1,
		.kick_reach = (float)physics_kickable(physics, type),
		.catch_reach = (float)longest_reach(scene, player),
		.box_side = may_catch(scene, player)
			? (player_side(player) == SIDE_LEFT ? -1.0F : 1.0F)
			: 0,
		.way_x = (float)way.x,
		.way_y = (float)way.y,
	};
}

LANE_INLINE float length(float x, float y)
{
	return sqrtf(x * x + y * y);
}

/* The ground that full dashes add to his coasting; `fade` is decay to the power of `dashes`. */
LANE_INLINE float dash_distance(const struct runner *runner, float dashes, float fade)
{
	float lag = (runner->coast - 1) * (1 - fade);
	float distance = lane_min(runner->run_speed * (dashes - lag), runner->speed_max * dashes);

	return dashes > 0 ? distance : 0;
}

/* The angle with this cosine, in right angles; good to 0.2 degrees. */
LANE_INLINE float right_angles(float cosine)
{
	float size = lane_min(fabsf(cosine), 1);
	float angle = sqrtf(1 - size) * (0.9988F + size * (-0.1262F + size * 0.0289F));

	return cosine > 0 ? angle : 2 - angle;
}

/* Of up to one right angle. */
LANE_INLINE float sine(float angle)
{
	return angle * (RIGHT_ANGLE - angle * angle * (0.6434F - angle * angle * 0.0726F));
}

LANE_INLINE float direction_rate(const struct runner *runner, float angle)
{
	float straight = angle < 1 ? 1 : runner->back_rate;

	return runner->side_rate + (straight - runner->side_rate) * lane_min(fabsf(angle - 1), 1);
}

/*
 * The share of a dash's power that carries him at `angle` from his body. Between two of the
 * directions that the server allows, he mixes them.
 */
LANE_INLINE float dash_rate(const struct runner *runner, float angle)
{
	float step = runner->dash_step;
	float below = (float)(int32_t)(lane_min(angle, 1.9999F) / step) * step;
	float first = direction_rate(runner, below) + 1e-4F;
	float second = direction_rate(runner, below + step) + 1e-4F;

	return first * second * sine(step) /
		(first * sine(angle - below) + second * sine(below + step - angle));
}

/* How far the point stays if his first dash, with unequal legs, also turns him to it. */
LANE_INLINE float miss_two_legs(
	const struct runner *runner, struct bearing point, float angle, float run, float later_run)
{
	float thrust = 1 - angle * RIGHT_ANGLE * runner->leg_cost;
	float miss = length(point.ahead - (run - later_run) * thrust, point.aside) - later_run;

	return lane_min(thrust - runner->least_thrust, later_run) > 0 ? miss : -REACH_NONE;
}

/* How far the point stays from a straight run of this length. */
LANE_INLINE float miss_straight(struct bearing point, float run)
{
	return length(point.ahead - lane_clamp(point.ahead, 0, run), point.aside);
}

/* The same with up to two turns first, each of which costs a dash. Negative: ground to spare. */
LANE_INLINE float miss_turning(struct bearing now, struct bearing turned, float distance, float run,
	float run_after_one, float run_after_two)
{
	float after_one =
		turned.aside > 0 ? miss_straight(turned, run_after_one) : distance - run_after_one;

	return lane_min(lane_min(miss_straight(now, run), after_one), distance - run_after_two);
}

LANE_INLINE float tackle_depth(const struct runner *runner, struct bearing point, float run)
{
	return reach_tackle_depth(
		point.ahead, point.aside, run, runner->tackle_length, runner->tackle_width);
}

/* The point after he has turned towards it as far as one step allows. */
LANE_INLINE struct bearing after_turn(
	const struct runner *runner, struct bearing now, float distance)
{
	bool faces = now.ahead >= distance * runner->turn_cos;
	float ahead = now.ahead * runner->turn_cos + now.aside * runner->turn_sin;
	float aside = now.aside * runner->turn_cos - now.ahead * runner->turn_sin;

	return (struct bearing){ faces ? distance : ahead, faces ? 0 : aside };
}

/* Negative outside the area in which he may catch. */
LANE_INLINE float into_box(const struct runner *runner, float x, float y)
{
	return lane_min(
		x * runner->box_side - (float)PITCH_BOX_X, (float)PITCH_BOX_HALF_WIDTH - fabsf(y));
}

/* How far he reaches once he has turned to the point. */
LANE_INLINE float arm_length(const struct runner *runner, float x, float y)
{
	return into_box(runner, x, y) >= 0 ? runner->catch_reach : runner->kick_reach;
}

LANE_INLINE float unturned_length(const struct runner *runner, float arm, float facing)
{
	return lane_min(arm,
		facing >= runner->catch_cos - 1e-6F ? runner->catch_reach : runner->kick_reach);
}

/*
 * `is_usual`: he is not frozen and may dash in any direction, which is quicker to work out.
 * Conditions are joined by lane_min: gcc does not vectorise this loop if they are joined by `&`.
 */
LANE_INLINE void measure(const struct runner *runner, float x, float y, float step, float last_step,
	bool is_usual, int lane, struct reach *out)
{
	float decayed = lane_exp(step * runner->log_decay);
	float coast = (1 - decayed) * runner->coast;
	float gap_x = x - runner->x - runner->vx * coast;
	float gap_y = y - runner->y - runner->vy * coast;
	float distance = length(gap_x, gap_y) + 1e-6F;
	struct bearing now = { gap_x * runner->body_x + gap_y * runner->body_y,
		fabsf(gap_x * runner->body_y - gap_y * runner->body_x) };

	float moves = step - runner->frozen;
	float fade = is_usual ? decayed : lane_exp(moves * runner->log_decay);
	float unfade = runner->unfade;
	float run0 = dash_distance(runner, moves, fade);
	float run1 = dash_distance(runner, moves - 1, fade * unfade);
	float run2 = dash_distance(runner, moves - 2, fade * unfade * unfade);

	float facing = now.ahead / distance;
	float arm = arm_length(runner, x, y);
	float unturned = unturned_length(runner, arm, facing);
	float rate = is_usual ? direction_rate(runner, right_angles(facing))
			      : dash_rate(runner, right_angles(facing));
	float turning = (moves >= 1 ? arm : unturned) -
		miss_turning(now, after_turn(runner, now, distance), distance, run0, run1, run2);
	float standing = unturned - distance;
	float margin = lane_max(turning, standing + rate * run0);

	out->margin[lane] = lane_min(last_step - step, moves) >= 0 ? margin : REACH_NONE;
	out->turning[lane] = turning;
	out->straight[lane] = unturned - miss_straight(now, run0);
	out->standing[lane] = standing;
	out->ahead[lane] = now.ahead;
	out->aside[lane] = now.aside;
	out->facing[lane] = facing;
	out->distance[lane] = distance;
	out->dash_rate[lane] = rate;
	out->runs[0][lane] = run0;
	out->runs[1][lane] = run1;
	out->runs[2][lane] = run2;
	out->runs[3][lane] = dash_distance(runner, moves - 3, fade * unfade * unfade * unfade);
	out->along[lane] = gap_x * runner->way_x + gap_y * runner->way_y;
}

LANE_KERNEL static void measure_block(const struct runner *runner, const struct ball_path *path,
	int first, struct reach *restrict out)
{
	const float *x = path->x + first;
	const float *y = path->y + first;
	float last_step = (float)(path->count - 1);
	struct runner own = *runner; /* a copy can be read in any lane without a branch */

	if (own.frozen == 0 && own.dash_step == FINEST_DASH_STEP) {
		EACH_LANE (lane)
			measure(&own, x[lane], y[lane], (float)(first + lane), last_step, true,
				lane, out);
		return;
	}
	EACH_LANE (lane)
		measure(&own, x[lane], y[lane], (float)(first + lane), last_step, false, lane, out);
}

LANE_INLINE void refine(const struct runner *runner, float x, float y, float step, int lane,
	const struct reach *reach, struct fine_reach *out)
{
	struct bearing now = { reach->ahead[lane], reach->aside[lane] };
	struct bearing turned = after_turn(runner, now, reach->distance[lane]);
	float moves = step - runner->frozen;
	float run0 = reach->runs[0][lane], run1 = reach->runs[1][lane];
	float arm = arm_length(runner, x, y);
	float unturned = unturned_length(runner, arm, reach->facing[lane]);
	float late = (moves >= 2 ? arm : unturned) -
		miss_turning(now, turned, reach->distance[lane], run1, reach->runs[2][lane],
			reach->runs[3][lane]);
	float two_legs =
		arm - miss_two_legs(runner, now, right_angles(reach->facing[lane]), run0, run1);
	float run_on = lane_min(step, RUN_ON_STEPS) * runner->unfade;
	float tackle_ahead = tackle_depth(runner, now, run0);
	float tackle_turned = tackle_depth(runner, turned, run1);

	out->utmost[lane] = lane_max(reach->margin[lane], two_legs);
	out->late[lane] = lane_max(late, reach->standing[lane] + reach->dash_rate[lane] * run1);
	out->running_on[lane] = arm -
		length(x - runner->x - runner->vx * run_on, y - runner->y - runner->vy * run_on);
	out->tackle[lane] = moves >= 1 ? lane_max(tackle_ahead, tackle_turned) : tackle_ahead;
	out->tackle_ahead[lane] = tackle_ahead;
	out->tackle_standing[lane] = tackle_depth(runner, now, 0);
	out->may_catch[lane] = into_box(runner, x, y) >= 0 ? 1 : 0;
}

LANE_KERNEL static void refine_block(const struct runner *runner, const struct ball_path *path,
	int first, const struct reach *reach, struct fine_reach *restrict out)
{
	const float *x = path->x + first;
	const float *y = path->y + first;
	struct runner own = *runner;

	EACH_LANE (lane)
		refine(&own, x[lane], y[lane], (float)(first + lane), lane, reach, out);
}

void reach_finely(const struct chase *chase, int player, int block, const struct reach *reach,
	struct fine_reach *out)
{
	refine_block(&chase->runners[player], chase->path, block * LANES, reach, out);
}

void reach_start(const struct scene *scene, const struct ball_path *path, uint32_t players,
	float least, struct chase *chase)
{
	chase->scene = scene;
	chase->path = path;
	chase->least = least;
	chase->players = players;
	chase->prepared = 0;
	for (int i = 0; i < REACH_SLOTS; i++)
		chase->x[i] = chase->y[i] = chase->slack[i] = chase->speed[i] = 0;
	EACH_PLAYER (i, players) {
		const struct actor *actor = &scene->actors[i];
		double coast = 1 / (1 - actor->type->player_decay);

		chase->x[i] = (float)actor->pos.x;
		chase->y[i] = (float)actor->pos.y;
		chase->slack[i] =
			(float)(longest_reach(scene, i) - least + vec_length(actor->vel) * coast);
		chase->speed[i] =
			(float)clamp(actor->accel * coast, 0, actor->type->player_speed_max);
	}
}

/* Who could be near enough in this block, if he ran at top speed from the start. */
LANE_KERNEL static uint32_t players_in_range(const struct chase *chase, int first)
{
	float spare[REACH_SLOTS];
	uint32_t in_range = 0;

	for (int i = 0; i < REACH_SLOTS; i++)
		spare[i] = -1;
	for (int step = first; step < first + LANES; step++)
		for (int i = 0; i < REACH_SLOTS; i++) {
			float range = chase->slack[i] + chase->speed[i] * (float)step;
			float gap_x = chase->path->x[step] - chase->x[i];
			float gap_y = chase->path->y[step] - chase->y[i];

			spare[i] =
				lane_max(spare[i], range * range - gap_x * gap_x - gap_y * gap_y);
		}
	for (int i = 0; i < REACH_SLOTS; i++)
		in_range |= (uint32_t)(spare[i] >= 0) << i;
	return in_range & chase->players;
}

uint32_t reach_block(struct chase *chase, int block, struct reach *out)
{
	int first = block * LANES;
	uint32_t found = 0;

	if (first >= chase->path->count)
		return 0;
	uint32_t in_range = players_in_range(chase, first);

	EACH_PLAYER (i, in_range) {
		if (!(chase->prepared >> i & 1))
			chase->runners[i] = make_runner(chase->scene, chase->path->way, i);
		chase->prepared |= 1U << i;
		measure_block(&chase->runners[i], chase->path, first, &out[i]);
	}
	EACH_PLAYER (i, in_range) {
		int lanes = 0;

		for (int lane = 0; lane < LANES; lane++)
			lanes += out[i].margin[lane] >= chase->least;
		found |= (uint32_t)(lanes > 0) << i;
	}
	return found;
}
