#include "rating/threat.h"

#include "math/logistic.h"

/* Metres. */
static const float LEVEL = 4;      /* the depth over which a defender comes to be goal-side */
static const float CORRIDOR = 3;   /* half its width at the ball; it widens towards the goal */
static const float NEXT_TOUCH = 3; /* ahead of the ball */
static const float AMPLE_ROOM = 10;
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

/* From 0 to 1 as `value` passes 0, so that no player counts all at once. */
LANE_INLINE float ramp(float value)
{
	return lane_clamp(0.5F + value, 0, 1);
}

/* Of the outfield defenders. */
struct cover {
	float goal_side, in_corridor, room_ahead;
};

LANE_KERNEL static struct cover measure_cover(const struct threat_scene *scene, struct vec way)
{
	const struct squad *defenders = scene->defenders;
	float depth = (float)vec_distance(scene->ball, PITCH_GOAL);
	float goal_side[SQUAD_SLOTS], in_corridor[SQUAD_SLOTS], room[SQUAD_SLOTS];
	struct cover cover = { .room_ahead = AMPLE_ROOM };

	EACH_SLOT(slot)
	{
		float x = defenders->x[slot] - (float)scene->ball.x;
		float y = defenders->y[slot] - (float)scene->ball.y;
		float along = (float)way.x * x + (float)way.y * y;
		float aside = fabsf((float)way.x * y - (float)way.y * x);

		goal_side[slot] = ramp((depth - lane_length(depth - along, aside)) / LEVEL);
		in_corridor[slot] = ramp(2 * along / LEVEL) *
			ramp(1 + 2 * (depth - along) / LEVEL) *
			ramp(1 + (WIDENING * along - aside) / CORRIDOR);
		room[slot] = lane_length(along - NEXT_TOUCH, aside);
	}
	uint32_t outfield = scene->keeper == NOBODY ? SQUAD_EVERYONE : ~(1U << scene->keeper);

	cover.goal_side = squad_sum(goal_side, outfield);
	cover.in_corridor = squad_sum(in_corridor, outfield);
	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		if (slot != scene->keeper)
			cover.room_ahead = lane_min(cover.room_ahead, room[slot]);
	return cover;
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

void threat_regain_cues(const struct threat_scene *scene, float cues[REGAIN_CUES])
{
	double distance = vec_distance(scene->ball, PITCH_GOAL);
	float build_up = (float)clamp(distance / FINISHING, 0, 1);

	cues[THREAT_BASE] = 1;
	cues[THREAT_DISTANCE] = (float)(distance / 100);
	cues[THREAT_ROOT_DISTANCE] = sqrtf(cues[THREAT_DISTANCE]);
	cues[THREAT_SIDEWAYS] = (float)(scene->ball.y * scene->ball.y /
		(distance * distance + PITCH_GOAL_HALF_WIDTH * PITCH_GOAL_HALF_WIDTH));
	cues[THREAT_SCORING] = scene->form.scoring;
	cues[THREAT_ROUT] = scene->form.rout;
	cues[THREAT_MISSES] = scene->form.misses;
	cues[THREAT_LOSSES] = build_up * scene->form.losses;
	cues[THREAT_SLACK] = build_up * scene->form.slack;
	cues[THREAT_TIME_LEFT] =
		scene->form.time_left * (float)clamp(distance / SLOW_TO_SCORE, 0, 1);
	cues[THREAT_JUST_WON] = scene->hold == HOLD_JUST_WON;
	cues[THREAT_RESTART] = scene->hold == HOLD_RESTART;
}

void threat_cues(const struct threat_scene *scene, float cues[THREAT_CUES])
{
	struct vec to_goal = vec_sub(PITCH_GOAL, scene->ball);
	double distance = vec_length(to_goal);
	struct vec way = vec_unit(to_goal);
	struct cover cover = measure_cover(scene, way);
	double keeper_aside = scene->keeper == NOBODY
		? KEEPER_BEATEN
		: fabs(vec_cross(way,
			  vec_sub(squad_position(scene->defenders, scene->keeper), scene->ball)));

	threat_regain_cues(scene, cues);
	cues[THREAT_GOAL_SIDE] = logf(1 + cover.goal_side);
	cues[THREAT_IN_CORRIDOR] = logf(1 + cover.in_corridor);
	cues[THREAT_ROOM_AHEAD] = cover.room_ahead / AMPLE_ROOM;
	cues[THREAT_KEEPER_BEATEN] = (float)(clamp(keeper_aside / KEEPER_BEATEN, 0, 1) *
		clamp(1 - distance / KEEPER_MATTERS, 0, 1));
	cues[THREAT_OPENING] = opening(scene, distance);
}

double threat_of_scene(const struct fitted *fitted, const struct threat_scene *scene)
{
	float cues[THREAT_CUES];

	threat_cues(scene, cues);
	return logistic(logistic_log_odds(fitted->threat, cues, THREAT_CUES));
}

double threat_of_regain(const struct fitted *fitted, const struct threat_scene *scene)
{
	float cues[REGAIN_CUES];

	threat_regain_cues(scene, cues);
	return logistic(logistic_log_odds(fitted->regain, cues, REGAIN_CUES));
}
