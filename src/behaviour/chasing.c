#include "behaviour/chasing.h"

#include "behaviour/look.h"
#include "predict/kinematic.h"

static const double SURE = 0.9;       /* that a player gets the ball */
static const double SHORTEST_RUN = 4; /* metres to the end of a flight */
static const double REAL_DASH = 0.2;  /* metres a cycle; well above the server's noise */
static const double REAL_TURN = 0.1;  /* the rise in the cosine between his body and his way */
enum { CHASE_STEPS = 6, LATEST = 5 /* steps; one odd flight must not dominate */ };
/* In steps. Both sides have had a look at the ball by RACE_AGE. */
enum { RACE_AGE = 2, RACE_STEPS = 3, CLOSE_RACE = 2 };

/* The cycles until he dashes towards a place or turns to it. */
static int reaction(const struct frame *start, int player, struct vec goal)
{
	int steps = 0;

	for (; steps < CHASE_STEPS; steps++) {
		const struct player *was = &start[steps].players[player];
		const struct player *is = &start[steps + 1].players[player];
		struct vec way = vec_unit(vec_sub(goal, was->pos));
		struct vec push = vec_sub(vec_sub(is->pos, was->pos), was->vel);
		struct vec turn = vec_sub(vec_polar(1, is->body), vec_polar(1, was->body));

		if (vec_dot(push, way) >= REAL_DASH || vec_dot(turn, way) >= REAL_TURN)
			break;
	}
	return steps;
}

/* His speed towards a place over some steps, as a share of his top speed. */
static double closing_pace(const struct match *match, const struct player *was,
	const struct player *is, struct vec goal, int steps)
{
	return (vec_distance(was->pos, goal) - vec_distance(is->pos, goal)) / steps /
		look_top_speed(match, was, was->effort);
}

/* How each side's best-placed player sets off for where the ball is next played. */
static void judge_chase(
	const struct match *match, const struct flight *flight, struct behaviour *behaviour)
{
	if (flight->end_frame - flight->frame <= CHASE_STEPS ||
		flight->next_player == flight->player)
		return;
	const struct frame *start = match_frame(match, flight->frame);
	struct vec goal = match_frame(match, flight->end_frame - 1)->ball;

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		bool is_ours = side == player_side(flight->player);
		int chaser = players_nearest(start,
			players_of_side_with(start, side, STATE_STAND) & ~(1U << flight->player),
			goal);

		if (chaser == NOBODY)
			continue;
		const struct player *was = &start->players[chaser];
		const struct player *is = &start[CHASE_STEPS].players[chaser];

		if (vec_distance(was->pos, goal) < SHORTEST_RUN || !player_is_on_pitch(is))
			continue;
		behaviour_add(behaviour, chaser, is_ours ? MEASURE_MEET_PACE : MEASURE_CHASE_PACE,
			flight->frame, closing_pace(match, was, is, goal, CHASE_STEPS));
		if (match->has_velocities)
			behaviour_add(behaviour, chaser,
				is_ours ? MEASURE_MEET_REACTION : MEASURE_CHASE_REACTION,
				flight->frame, reaction(start, chaser, goal));
	}
}

/* Whether each side's quickest player goes for a ball that either could get. */
static void judge_close_race(
	const struct replay *replay, const struct flight *flight, struct behaviour *behaviour)
{
	int frame = flight->frame + RACE_AGE, steps[SIDES] = { 0 };
	uint32_t quickest[SIDES];
	struct scene scene;
	struct ball_path path;

	if (flight->end_frame - frame <= RACE_STEPS)
		return;
	scene_in_flight(replay, flight, RACE_AGE, &scene);
	kinematic_path(&scene, &path);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		quickest[side] = kinematic_earliest(&scene, &path,
			scene.present & ~scene.offside & players_of_side(side), &steps[side]);
	if (!quickest[SIDE_LEFT] || !quickest[SIDE_RIGHT] ||
		abs(steps[SIDE_LEFT] - steps[SIDE_RIGHT]) > CLOSE_RACE)
		return;
	const struct frame *now = match_frame(replay->match, frame);

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		struct vec goal = reach_point(&path, steps[side]);
		int racer = players_nearest(now, quickest[side], goal);
		const struct player *was = &now->players[racer],
				    *is = &now[RACE_STEPS].players[racer];

		if (steps[side] > RACE_STEPS && player_is_on_pitch(is))
			behaviour_add(behaviour, racer, MEASURE_RACE_PACE, frame,
				closing_pace(replay->match, was, is, goal, RACE_STEPS));
	}
}

/* The race for another's kick, for the player whom the predictor expects to win it. */
static void judge_race(const struct event *kick, struct behaviour *behaviour)
{
	const struct outlook *outlook = &kick->outlook;
	int late = kick->end_frame - kick->frame - outlook->taker.steps;

	if (outlook->player == NOBODY || outlook->player == kick->player || kick->other == NOBODY ||
		outlook->taker.p < SURE)
		return;
	behaviour_count(behaviour, outlook->player, MEASURE_BALLS_REACHED, kick->frame,
		kick->other == outlook->player, outlook->taker.p);
	if (kick->other == outlook->player)
		behaviour_add(behaviour, outlook->player, MEASURE_LATENESS, kick->frame,
			clamp(late, -LATEST, LATEST));
}

void chasing_measure(
	const struct replay *replay, const struct events *events, struct behaviour *behaviour)
{
	ARRAY_EACH (event, &events->list)
		if (event_is_kick(event) &&
			replay->moments[event->frame].touchers == 1U << event->player)
			judge_race(event, behaviour);
	ARRAY_EACH (flight, &replay->flights) {
		judge_chase(replay->match, flight, behaviour);
		judge_close_race(replay, flight, behaviour);
	}
}
