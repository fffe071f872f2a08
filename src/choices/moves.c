#include "choices/moves.h"

/* Metres. */
static const double SHORTEST_LEG = 3;
static const double TOUCHLINE_ROOM = 1; /* between a leg's end and the pitch's */
static const double BEATEN_RANGE = 6;   /* from the run; further off he was not in the way */
static const double BEATEN_BY = 1.5;    /* further from the goal than the run's end */
static const double MARKING_RANGE = 2;  /* the same as BEATEN_RANGE, at the start of the run */

struct vec moves_point(const struct situation *situation, struct vec origin, struct vec offset)
{
	struct vec way = vec_unit(vec_sub(pitch_view(situation->side, PITCH_GOAL), origin));

	return vec_step(vec_step(origin, way, offset.x), (struct vec){ -way.y, way.x }, offset.y);
}

bool moves_may_end(struct vec from, struct vec to)
{
	return pitch_contains(to, -TOUCHLINE_ROOM) &&
		vec_distance_squared(from, to) >= SHORTEST_LEG * SHORTEST_LEG;
}

bool moves_kick(const struct situation *situation, int receiver, struct vec to, int softer,
	struct move *move)
{
	struct leg *leg = &move->leg;

	*leg = (struct leg){ .kind = receiver == situation->passer ? LEG_CARRY : LEG_PASS,
		.receiver = receiver,
		.from = situation->shown->ball,
		.to = to };
	if (!moves_may_end(leg->from, to) ||
		!leg_aim(situation->physics, leg_kick_limit(situation, to), 1, leg))
		return false;
	struct run run = situation_run(situation, receiver, to);
	int steps = softer + (leg->steps > run_arrival(&run) ? leg->steps : run_arrival(&run));

	move->run = run.length;
	return steps == leg->steps || leg_aim(situation->physics, INFINITY, steps, leg);
}

void moves_measure(
	const struct situation *situation, const struct defence *defence, struct move *move)
{
	float margins[SQUAD_SLOTS];
	float most = leg_margins(situation, defence, &move->leg, margins);
	int slot = 0;

	while (slot < TEAM_PLAYERS - 1 && margins[slot] != most)
		slot++;
	move->room = -most;
	move->leg.spoiler = player_index(side_other(situation->side), slot + 1);
}

uint32_t moves_taken_out(const struct frame *frame, enum side side, struct vec from, struct vec to)
{
	struct vec goal = pitch_view(side, PITCH_GOAL);
	struct vec way = vec_unit(vec_sub(to, from));
	double before = vec_distance_squared(from, goal);
	double after = vec_distance(to, goal) + BEATEN_BY;
	double length = vec_distance(from, to);
	uint32_t beaten = 0;

	for (int unum = 1; unum <= TEAM_PLAYERS; unum++) {
		int i = player_index(side_other(side), unum);
		struct vec pos = frame->players[i].pos;
		double depth = vec_distance_squared(pos, goal);

		if (!player_is_on_pitch(&frame->players[i]) || depth >= before ||
			depth <= after * after)
			continue;
		double along = vec_dot(vec_sub(pos, from), way);
		double aside = vec_distance(pos, vec_step(from, way, clamp(along, 0, length)));

		/* One who is level with the ball is in the way only if he is close. */
		if (aside <= BEATEN_RANGE && aside <= MARKING_RANGE + 2 * along)
			beaten |= 1U << i;
	}
	return beaten;
}
