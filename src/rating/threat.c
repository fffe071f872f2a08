#include "rating/threat.h"

#include "math/logistic.h"

/* Metres. */
static const float LEVEL = 4;      /* the depth over which a defender comes to be goal-side */
static const float CORRIDOR = 3;   /* half its width at the ball; it widens towards the goal */
static const float NEXT_TOUCH = 3; /* ahead of the ball */
static const float AMPLE_ROOM = 10, LONG_RUN = 30;
static const double KEEPER_BEATEN = 5;                /* off the line from ball to goal */
static const double KEEPER_MATTERS = 50;              /* from the goal */
static const float WIDENING = 0.35F;                  /* of the corridor, for each metre */
static const double OUT_OF_RANGE = 26, IN_RANGE = 16; /* of a shot */
static const float INSIDE_POST = 6;                   /* from the goal's centre */
static const float REACH = 1.1F;
static const float SHUT = -3, WIDE_OPEN = 1; /* by which a shot escapes the best-placed opponent */
static const double FINISHING = 25;     /* from the goal; nearer, the style of play matters less */
static const double SLOW_TO_SCORE = 40; /* from the goal; nearer, the half's end matters less */

/* How far an opponent gets while a shot covers a metre: at first, and more for each metre gone. */
static const float LUNGE = 0.17F, SLOWING = 0.005F;

/* A defender without the ball gains on him, so even one who is level can get in his way. */
static const float CATCHING_UP = 0.5F;
static const float KEEPER_SCALE = 4, OPENING_SCALE = 4; /* make these cues as large as the rest */

/* From 0 to 1 as `value` passes 0, so that no player counts all at once. */
LANE_INLINE float ramp(float value)
{
	return lane_clamp(0.5F + value, 0, 1);
}

/* Of the outfield defenders: how many stand in each place, and metres. */
struct cover {
	float goal_side, in_corridor, around, in_box;
	float room, room_ahead, past_last_man;
	float run_at_goal, run_upfield; /* until one who is as fast can be in his way */
};

/* A count is added up in whole parts, so that the order of the players does not matter. */
static const float PARTS = 4096;

LANE_INLINE int in_parts(float count)
{
	return (int)(count * PARTS);
}

LANE_KERNEL static struct cover measure_cover(
	const struct threat_scene *scene, struct vec way, float depth)
{
	const struct squad *defenders = scene->defenders;
	float ball_x = (float)scene->ball.x, ball_y = (float)scene->ball.y;
	float way_x = (float)way.x, way_y = (float)way.y;
	float room = AMPLE_ROOM, room_ahead = AMPLE_ROOM, past = LONG_RUN, at_goal = LONG_RUN,
	      upfield = LONG_RUN;
	int goal_side = 0, in_corridor = 0, around = 0, in_box = 0, keeper = scene->keeper;

#pragma omp simd reduction(+ : goal_side, in_corridor, around, in_box) reduction(min : room, room_ahead, past, at_goal, upfield)
	for (int slot = 0; slot < SQUAD_SLOTS; slot++) {
		float x = defenders->x[slot] + (slot == keeper ? SQUAD_AWAY : 0) - ball_x;
		float y = defenders->y[slot] - ball_y;
		float along = way_x * x + way_y * y, aside = fabsf(way_x * y - way_y * x);
		float squared = x * x + y * y, distance = sqrtf(squared);
		float from_goal = lane_length(depth - along, aside);

		goal_side += in_parts(ramp((depth - from_goal) / LEVEL));
		in_corridor +=
			in_parts(ramp(2 * along / LEVEL) * ramp(1 + 2 * (depth - along) / LEVEL) *
				ramp(1 + (WIDENING * along - aside) / CORRIDOR));
		around += in_parts(lane_max(1 - distance / AMPLE_ROOM, 0));
		in_box += in_parts(ramp(((float)IN_RANGE - from_goal) / AMPLE_ROOM));
		room = lane_min(room, distance);
		room_ahead = lane_min(room_ahead, lane_length(along - NEXT_TOUCH, aside));
		past = lane_min(past, -x);
		at_goal = lane_min(
			at_goal, squared / lane_max(2 * along + CATCHING_UP * distance, 0.01F));
		upfield = lane_min(
			upfield, squared / lane_max(2 * x + CATCHING_UP * distance, 0.01F));
	}
	return (struct cover){ (float)goal_side / PARTS, (float)in_corridor / PARTS,
		(float)around / PARTS, (float)in_box / PARTS, room, room_ahead, past, at_goal,
		upfield };
}

/* Metres by which the best of three shots escapes everyone. */
LANE_KERNEL static float widest_gap(const struct threat_scene *scene)
{
	float widest = SHUT;

	for (int aim = -1; aim <= 1; aim++) {
		float way_x = (float)(PITCH_HALF_LENGTH - scene->ball.x);
		float way_y = (float)aim * INSIDE_POST - (float)scene->ball.y;
		float length = lane_length(way_x, way_y) + 0.01F;
		float gaps[SQUAD_SLOTS], gap = WIDE_OPEN;

		way_x /= length;
		way_y /= length;
		EACH_SLOT(slot)
		{
			float x = scene->defenders->x[slot] - (float)scene->ball.x;
			float y = scene->defenders->y[slot] - (float)scene->ball.y;
			float along = lane_clamp(way_x * x + way_y * y, 0, length);

			gaps[slot] = lane_length(x - along * way_x, y - along * way_y) - REACH -
				along * (LUNGE + SLOWING * along);
		}
		for (int slot = 0; slot < TEAM_PLAYERS; slot++)
			gap = lane_min(gap, gaps[slot]);
		widest = lane_max(widest, gap);
	}
	return widest;
}

/* 0 to 1. Squared, since half an opening is worth far less than half. */
static float opening(const struct threat_scene *scene, double distance)
{
	if (distance >= OUT_OF_RANGE)
		return 0;
	double open = (widest_gap(scene) - SHUT) / (WIDE_OPEN - SHUT) *
		clamp((OUT_OF_RANGE - distance) / (OUT_OF_RANGE - IN_RANGE), 0, 1);

	return (float)(open * open);
}

/* From 0 straight before the goal, to nearly 1 on the goal line. */
static float sideways(const struct threat_scene *scene, double distance)
{
	return (float)(scene->ball.y * scene->ball.y /
		(distance * distance + PITCH_GOAL_HALF_WIDTH * PITCH_GOAL_HALF_WIDTH));
}

void threat_regain_cues(const struct threat_scene *scene, float cues[REGAIN_CUES])
{
	double distance = vec_distance(scene->ball, PITCH_GOAL);
	float build_up = (float)clamp(distance / FINISHING, 0, 1);
	/* Defenders who keep missing the ball gain nothing by being near it. */
	float sound = lane_clamp(1 - scene->form.misses, 0, 1);

	cues[THREAT_BASE] = 1;
	cues[THREAT_DISTANCE] = (float)(distance / 100);
	cues[THREAT_ROOT_DISTANCE] = sqrtf(cues[THREAT_DISTANCE]);
	cues[THREAT_SIDEWAYS] = sideways(scene, distance);
	cues[THREAT_SCORING] = scene->form.scoring;
	cues[THREAT_ROUT] = scene->form.rout;
	cues[THREAT_MISSES] = scene->form.misses;
	cues[THREAT_LOSSES] = build_up * scene->form.losses;
	cues[THREAT_SLACK] = build_up * scene->form.slack;
	cues[THREAT_LATENESS] = scene->form.lateness;
	cues[THREAT_PRESSED] = sound * scene->form.pressed;
	cues[THREAT_BOTH_PRESS] = sound * scene->form.pressed * scene->form.pressing;
	cues[THREAT_MARKING] = sound * scene->form.marking;
	cues[THREAT_TIME_LEFT] =
		scene->form.time_left * (float)clamp(distance / SLOW_TO_SCORE, 0, 1);
	cues[THREAT_JUST_WON] = scene->hold == HOLD_JUST_WON;
	cues[THREAT_RESTART] = scene->hold == HOLD_RESTART;
}

/* Returns the number of defenders between the ball and the goal, and in the corridor there. */
LANE_INLINE struct cover describe(const struct threat_scene *scene, float cues[PROSPECT_CUES])
{
	struct vec to_goal = vec_sub(PITCH_GOAL, scene->ball), way = vec_unit(to_goal);
	double distance = vec_length(to_goal);
	struct cover cover = measure_cover(scene, way, (float)distance);
	struct vec to_keeper = scene->keeper == NOBODY
		? to_goal
		: vec_sub(squad_position(scene->defenders, scene->keeper), scene->ball);
	double keeper_aside =
		scene->keeper == NOBODY ? KEEPER_BEATEN : fabs(vec_cross(way, to_keeper));

	cues[PROSPECT_UPFIELD] = (float)scene->ball.x / 30;
	cues[PROSPECT_CENTRAL] = 1.5F - fabsf((float)scene->ball.y) / 12;
	cues[PROSPECT_NEAR] = 2 - (float)distance / 25;
	cues[PROSPECT_VERY_NEAR] = 60 / (10 + (float)distance) - 1.5F;
	cues[PROSPECT_IN_FRONT] = 1 - 3 * sideways(scene, distance);
	cues[PROSPECT_FEW_GOAL_SIDE] = 8 / (2 + cover.goal_side) - 1.5F;
	cues[PROSPECT_FEW_IN_CORRIDOR] = 4 / (1 + cover.in_corridor) - 2;
	cues[PROSPECT_FEW_AROUND] = 1 - cover.around;
	cues[PROSPECT_FEW_IN_BOX] = 1 - cover.in_box / 2;
	cues[PROSPECT_ROOM] = 2 - 10 / (2 + cover.room);
	cues[PROSPECT_ROOM_AHEAD] = cover.room_ahead / 2.5F - 1.5F;
	cues[PROSPECT_PAST_LAST_MAN] =
		1 + 3 * cover.past_last_man / (8 + fabsf(cover.past_last_man));
	cues[PROSPECT_RUN_AT_GOAL] = sqrtf(cover.run_at_goal) - 2;
	cues[PROSPECT_RUN_UPFIELD] = sqrtf(cover.run_upfield) - 2;
	cues[PROSPECT_KEEPER_BEATEN] = KEEPER_SCALE *
		(float)(clamp(keeper_aside / KEEPER_BEATEN, 0, 1) *
			clamp(1 - distance / KEEPER_MATTERS, 0, 1));
	cues[PROSPECT_KEEPER_FAR] =
		scene->keeper == NOBODY ? 0 : lane_min((float)vec_length(to_keeper) / 3 - 2, 0);
	cues[PROSPECT_OPENING] = OPENING_SCALE * opening(scene, distance);
	cues[PROSPECT_JUST_WON] = scene->hold == HOLD_JUST_WON;
	cues[PROSPECT_RESTART] = scene->hold == HOLD_RESTART;
	return cover;
}

void threat_prospect_cues(const struct threat_scene *scene, float cues[PROSPECT_CUES])
{
	describe(scene, cues);
}

LANE_KERNEL static float run_prospect(const float *weights, const float *cues)
{
	return network_run_one(weights, cues, PROSPECT_CUES, 1, PROSPECT_UNITS);
}

void threat_cues(
	const struct fitted *fitted, const struct threat_scene *scene, float cues[THREAT_CUES])
{
	float seen[PROSPECT_CUES];
	struct cover cover = describe(scene, seen);

	threat_regain_cues(scene, cues);
	cues[THREAT_GOAL_SIDE] = lane_log(1 + cover.goal_side);
	cues[THREAT_IN_CORRIDOR] = lane_log(1 + cover.in_corridor);
	cues[THREAT_ROOM_AHEAD] = cover.room_ahead / AMPLE_ROOM;
	cues[THREAT_KEEPER_BEATEN] = seen[PROSPECT_KEEPER_BEATEN] / KEEPER_SCALE;
	cues[THREAT_OPENING] = seen[PROSPECT_OPENING] / OPENING_SCALE;
	cues[THREAT_PROSPECT] = run_prospect(fitted->prospect, seen);
}

double threat_of_scene(const struct fitted *fitted, const struct threat_scene *scene)
{
	float cues[THREAT_CUES];

	threat_cues(fitted, scene, cues);
	return logistic(logistic_log_odds(fitted->threat, cues, THREAT_CUES));
}

double threat_of_next_goal(const struct fitted *fitted, const struct threat_scene *scene)
{
	float cues[PROSPECT_CUES];

	describe(scene, cues);
	return 2 * logistic(run_prospect(fitted->next_goal, cues)) - 1;
}

double threat_of_regain(const struct fitted *fitted, const struct threat_scene *scene)
{
	float cues[REGAIN_CUES];

	threat_regain_cues(scene, cues);
	return logistic(logistic_log_odds(fitted->regain, cues, REGAIN_CUES));
}
