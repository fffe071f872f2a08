#include "rating/forecast.h"

const int FORECAST_KNOT_STEPS[FORECAST_KNOTS] = { 0, 3, 7 };

static const int REACTION_STEPS = 2;   /* before anyone can answer a kick */
static const float BEHIND_BALL = 1.7F; /* an opponent there matters as if so much further off */
static const float JOG = 0.5F;         /* metres per cycle, of those who do not matter */
static const float LEAST_TURNING_PACE = 0.05F; /* metres per cycle; keeps a direction finite */

enum { SHARED_CUES = 11 };

struct point {
	float x, y;
};

/* A leg in the passer's view. Both wings are one case: `wing` turns y so that it ends at +y. */
struct setting {
	struct point from, to, receiver, passer, runner;
	float wing, steps, start, carry, offside_line;
	float nearest;        /* metres from the leg's end to the nearest opponent */
	struct habits habits; /* the opponents' */
	float believed;
	float known; /* how well the stations are */
	struct squad stations;
};

/* The cues of one opponent, in the making. */
struct writer {
	float (*cues)[LANES];
	int lane, count;
	float wing;
};

LANE_INLINE void put(struct writer *writer, float value)
{
	writer->cues[writer->count++][writer->lane] = value;
}

LANE_INLINE void put_way(struct writer *writer, struct point way, float most)
{
	put(writer, network_scaled(way.x, most));
	put(writer, network_scaled(writer->wing * way.y, most));
}

LANE_INLINE struct point at(const struct squad *squad, int slot)
{
	return (struct point){ squad->x[slot], squad->y[slot] };
}

LANE_INLINE struct point way_to(struct point to, struct point from)
{
	return (struct point){ to.x - from.x, to.y - from.y };
}

LANE_INLINE struct point times(struct point way, float factor)
{
	return (struct point){ way.x * factor, way.y * factor };
}

LANE_INLINE float dot(struct point a, struct point b)
{
	return a.x * b.x + a.y * b.y;
}

LANE_INLINE float length(struct point way)
{
	return lane_length(way.x, way.y);
}

/* Whether he goes for the ball. */
LANE_INLINE void put_ball_cues(
	const struct setting *leg, struct point pos, struct point body, struct writer *writer)
{
	struct point way = way_to(leg->to, leg->from), end = way_to(leg->to, pos);
	struct point kick = way_to(leg->from, pos);
	float share = lane_clamp(-dot(kick, way) / (dot(way, way) + 0.1F), 0, 1);
	float to_end = length(end) + 0.1F;

	put_way(writer, times(end, 1 / to_end), 2);
	put_way(writer, end, 15);
	put_way(writer, way_to(kick, times(way, -share)), 8);
	put(writer, network_scaled(to_end, 30));
	put(writer, network_scaled(to_end - leg->nearest, 6));
	put(writer, network_scaled(to_end - leg->steps, 8));
	put(writer, network_scaled(length(kick), 12));
	put(writer, dot(body, end) / to_end);
}

/* Whether he goes to his place in the formation. */
LANE_INLINE void put_station_cues(const struct situation *situation, const struct setting *leg,
	int slot, struct point pos, struct point body, struct writer *writer)
{
	const struct stations *anywhere = &situation->dossier->anywhere;
	struct point before = at(&situation->opponents.stations, slot);
	struct point after = at(&leg->stations, slot);
	struct point home = way_to(after, pos);
	float to_home = length(home) + 0.5F;
	float samples = anywhere->weight[slot] + 0.1F;

	put_way(writer, times(home, 1 / lane_max(to_home, leg->steps + 2)), 1);
	put_way(writer, way_to(before, pos), 15);
	put_way(writer, way_to(after, before), 15);
	put(writer, network_scaled(to_home, 8));
	put(writer, network_scaled(length(way_to(after, leg->to)), 25));
	put(writer, dot(body, home) / to_home);
	put(writer, anywhere->x[slot] / samples / 15 - 0.5F);
	put(writer, leg->wing * anywhere->y[slot] / samples / 10);
	put(writer, network_scaled(pos.x - leg->offside_line, 20));
#pragma GCC unroll 8
	for (int role = USUAL_NO_ROLE + 1; role < USUAL_ROLES; role++)
		put(writer, situation->dossier->roles[slot] == role ? 2 : 0);
}

/* Whether he goes with an attacker. */
LANE_INLINE void put_marking_cues(const struct situation *situation, const struct setting *leg,
	int slot, struct point pos, struct writer *writer)
{
	struct point mark = at(&situation->opponents.marks, slot);
	float to_mark = length(mark);
	float on_passer = 1 / (1 + lane_max(length(way_to(leg->passer, pos)) - to_mark, 0));

	put_way(writer, mark, 8);
	put_way(writer, times(way_to(leg->runner, leg->passer), on_passer / (leg->steps + 2)), 1);
	put_way(writer, way_to(leg->runner, pos), 10);
	put(writer, network_scaled(length(way_to(leg->receiver, pos)) - to_mark, 6));
	put(writer, situation->dossier->marking[slot] / 2);
}

/* Those that are the same for every opponent. */
LANE_INLINE void put_shared_cues(const struct setting *leg, struct writer *writer)
{
	put(writer, leg->steps / 8);
	put(writer, leg->carry);
	put_way(writer, leg->to, 52);
	put_way(writer, way_to(leg->to, leg->from), 30);
	put(writer, leg->known);
	put(writer, 10 * leg->habits.misses - 1);
	put(writer, leg->habits.marking);
	put(writer, 20 * leg->habits.pressing);
	put(writer, leg->believed);
}

LANE_KERNEL static void fill_cues(const struct situation *situation, const struct defence *defence,
	const struct setting *leg, const int *slots, float (*restrict cues)[LANES])
{
	const struct opponents *opponents = &situation->opponents;

#pragma GCC ivdep
	for (int lane = 0; lane < LANES; lane++) {
		struct writer writer = { cues, lane, 0, leg->wing };
		int slot = slots[lane];
		struct point pos = at(&defence->pos, slot), body = at(&defence->body, slot);

		put_way(&writer, pos, 52);
		put_way(&writer, at(&defence->motion, slot), 1.3F);
		put_way(&writer, body, 2);
		put(&writer, slot == opponents->keeper ? 2 : 0);
		put(&writer, lane_max(opponents->frozen[slot] - leg->start, 0) / leg->steps);
		put(&writer, 4 * (opponents->pace[slot] - 1));
		put(&writer, 4 * opponents->fatigue[slot] - 1);
		put_ball_cues(leg, pos, body, &writer);
		put_station_cues(situation, leg, slot, pos, body, &writer);
		put_marking_cues(situation, leg, slot, pos, &writer);
		put(&writer, sqrtf(opponents->age[slot]) / 2);
		put_shared_cues(leg, &writer);
	}
}

/* Those nearest to the ball's way come first. */
LANE_KERNEL static void order_opponents(
	const struct squad *pos, const struct setting *leg, int *restrict slots)
{
	struct point way = way_to(leg->to, leg->from);
	float nearness[SQUAD_SLOTS];

	EACH_SLOT(slot)
	{
		struct point offset = way_to(at(pos, slot), leg->from);
		float share = lane_clamp(dot(offset, way) / (dot(way, way) + 0.1F), 0, 1);

		nearness[slot] = -length(way_to(offset, times(way, share))) *
			(offset.x < 0 ? BEHIND_BALL : 1);
	}
	squad_rank(nearness, slots);
}

static struct point in_view(const struct situation *situation, struct vec point)
{
	point = pitch_view(situation->side, point);
	return (struct point){ (float)point.x, (float)point.y };
}

void forecast_pose(const struct situation *situation, const struct defence *defence,
	const struct leg *leg, struct vec runner, struct forecast_question *question)
{
	const struct actor *players = situation->scene.actors;
	struct vec to = pitch_view(situation->side, leg->to);
	struct setting setting = {
		.from = in_view(situation, leg->from),
		.to = in_view(situation, leg->to),
		.receiver = in_view(situation, players[leg->receiver].pos),
		.passer = in_view(situation, players[situation->passer].pos),
		.runner = in_view(situation, runner),
		.wing = to.y < 0 ? -1 : 1,
		.steps = (float)leg->steps,
		.start = (float)leg->start,
		.habits = situation->scene.habits[side_other(situation->side)],
		.believed = situation->scene.believed ? 2 : 0,
		.carry = leg->kind == LEG_CARRY,
		.offside_line = (float)clamp(situation_offside_line(situation, defence, leg->from),
			0, PITCH_HALF_LENGTH),
		.nearest = (float)vec_distance(
			squad_position(&defence->pos, squad_nearest(&defence->pos, to)), to),
	};

	setting.known = dossier_stations(situation->dossier, to, &setting.stations);
	question->stations = setting.stations;
	order_opponents(&defence->pos, &setting, question->slots);
	fill_cues(situation, defence, &setting, question->slots, question->cues);
	for (int output = 0; output < FORECAST_OUTPUTS; output++) {
		int steps = leg->steps + FORECAST_KNOT_STEPS[output / 2];

		question->units[output] = (output % 2 ? setting.wing : 1) * (float)steps / 2;
	}
}

/* Everyone makes for his station. */
LANE_KERNEL static void jog_home(const struct squad *pos, const struct squad *stations, int steps,
	struct forecast *restrict forecast)
{
	for (int knot = 0; knot < FORECAST_KNOTS; knot++) {
		float range = JOG * (float)(steps + FORECAST_KNOT_STEPS[knot]);

		EACH_SLOT(slot)
		{
			struct point home = way_to(at(stations, slot), at(pos, slot));
			float share = range / lane_max(length(home), range);

			forecast->knots[knot].x[slot] = pos->x[slot] + share * home.x;
			forecast->knots[knot].y[slot] = pos->y[slot] + share * home.y;
		}
	}
}

void forecast_leg(const struct situation *situation, const struct defence *defence,
	const struct leg *leg, struct vec runner, struct forecast *forecast)
{
	const struct choice_weights *weights = &situation->fitted->choices;
	struct forecast_question question;
	struct network_pass pass;
	float(*moves)[LANES] = pass.layers[NETWORK_LAYERS];

	forecast_pose(situation, defence, leg, runner, &question);
	jog_home(&defence->pos, &question.stations, leg->steps, forecast);
	memcpy(pass.layers[0], question.cues, sizeof question.cues);
	network_run_sharing(&weights->forecast_shape, weights->forecast,
		FORECAST_CUES - SHARED_CUES, FORECAST_CUES, &pass);
	for (int output = 0; output < FORECAST_OUTPUTS; output++) {
		struct squad *knot = &forecast->knots[output / 2];
		const float *start = output % 2 ? defence->pos.y : defence->pos.x;
		float *end = output % 2 ? knot->y : knot->x;

		for (int lane = 0; lane < LANES; lane++)
			end[question.slots[lane]] = start[question.slots[lane]] +
				question.units[output] * lane_clamp(moves[output][lane], -3, 3);
	}
}

bool forecast_drift(const struct leg *leg, struct defence *defence)
{
	if (leg->steps > REACTION_STEPS)
		return false;
	EACH_SLOT(slot)
	{
		defence->pos.x[slot] += (float)leg->steps * defence->motion.x[slot];
		defence->pos.y[slot] += (float)leg->steps * defence->motion.y[slot];
	}
	return true;
}

/* Straight from knot to knot; they stand still after the last. */
LANE_KERNEL static void interpolate(
	const struct forecast *forecast, int held, struct defence *restrict defence)
{
	int knot = held > FORECAST_KNOT_STEPS[1];
	const struct squad *before = &forecast->knots[knot], *after = before + 1;
	float span = (float)(FORECAST_KNOT_STEPS[knot + 1] - FORECAST_KNOT_STEPS[knot]);
	float gone = lane_min((float)(held - FORECAST_KNOT_STEPS[knot]), span);

	EACH_SLOT(slot)
	{
		float x = (after->x[slot] - before->x[slot]) / span;
		float y = (after->y[slot] - before->y[slot]) / span;
		float pace = lane_length(x, y) + LEAST_TURNING_PACE;

		defence->pos.x[slot] = before->x[slot] + gone * x;
		defence->pos.y[slot] = before->y[slot] + gone * y;
		defence->motion.x[slot] = x;
		defence->motion.y[slot] = y;
		defence->body.x[slot] = x / pace;
		defence->body.y[slot] = y / pace;
	}
}

void forecast_defence(const struct forecast *forecast, int held, struct defence *defence)
{
	interpolate(forecast, held, defence);
}
