#include "fit/forecast_fit.h"

#include "math/network_fit.h"
#include "replay/beliefs.h"

enum { FEWEST_LESSONS = 15000 /* about eight games */, SHORTEST_LEG = 2, LONGEST_LEG = 25 };
enum { RETAKE_STEPS = 2, SHORTEST_REST = 4 };

static const struct network_shape SHAPE = { { FORECAST_CUES, 48, 24, FORECAST_OUTPUTS } };

static const double STILL_THERE = 3.5; /* metres from where it arrived: the ball is being held */
static const int REACTION_STEPS = 2;   /* before opponents can answer the next kick */
static const double NEAR = 15;         /* metres from the leg's end */
static const float FAR_WEIGHT = 0.4F;
static const float LARGEST_SLOPE = 0.3F; /* past this error the loss is linear, as Huber's */

static bool is_held_until(
	const struct replay *replay, const struct leg *leg, int arrival, int frame)
{
	for (int i = arrival + 1; i <= frame; i++)
		if (i >= replay->match->frames.count || !replay_is_open_play(replay, i) ||
			(i <= frame - REACTION_STEPS &&
				(replay->moments[i].possession != player_side(leg->receiver) ||
					vec_distance(match_frame(replay->match, i)->ball, leg->to) >
						STILL_THERE)))
			return false;
	return true;
}

static void add_lessons(const struct replay *replay, int first, const struct situation *situation,
	const struct leg *leg, struct forecast_lessons *lessons)
{
	const struct squad *start = &situation->defence.pos;
	struct vec to = pitch_view(situation->side, leg->to);
	int arrival = first + leg->steps;
	struct forecast_lesson lesson = { 0 };
	struct forecast_question question;

	forecast_pose(situation, &situation->defence, leg,
		match_frame(replay->match, arrival + 1)->players[situation->passer].pos, &question);
	for (int knot = 0; knot < FORECAST_KNOTS; knot++) {
		int frame = arrival + FORECAST_KNOT_STEPS[knot];
		struct squad then;

		if (!is_held_until(replay, leg, arrival, frame))
			break;
		squad_in_frame(match_frame(replay->match, frame), side_other(situation->side),
			situation->side, &then);
		for (int lane = 0; lane < LANES; lane++) {
			int slot = question.slots[lane];
			const float moved[] = { then.x[slot] - start->x[slot],
				then.y[slot] - start->y[slot] };
			float weight = vec_distance(squad_position(start, slot), to) < NEAR
				? 1
				: FAR_WEIGHT;

			if (then.x[slot] == SQUAD_AWAY || start->x[slot] == SQUAD_AWAY)
				continue;
			for (int output = 2 * knot; output < 2 * knot + 2; output++) {
				lesson.moves[output][lane] =
					moved[output % 2] / question.units[output];
				lesson.weights[output][lane] = weight;
			}
		}
	}
	memcpy(lesson.cues, question.cues, sizeof lesson.cues);
	ARRAY_PUSH(&lessons->list, lesson);
}

/* The rest of a flight, as seen from one of its frames. */
static void add_flight(struct scouting *scouting, const struct fitted *fitted,
	const struct flight *flight, int frame, bool believed, struct forecast_lessons *lessons)
{
	const struct match *match = scouting->replay->match;
	struct situation situation;

	if (believed)
		beliefs_situation(scouting->replay, fitted, frame, flight->player, &situation);
	else
		situation_open(scouting, fitted, frame, flight->player, &situation);
	if (!(situation.scene.present >> flight->next_player & 1))
		return;
	EACH_PLAYER (i, situation.scene.present & players_of_side(side_other(situation.side)))
		situation.opponents.fatigue[player_unum(i) - 1] = (float)clamp(
			1 - situation.scene.actors[i].stamina / match->physics.stamina_max, 0, 1);
	add_lessons(scouting->replay, frame, &situation,
		&(struct leg){ .kind = flight->next_player == flight->player ? LEG_CARRY : LEG_PASS,
			.receiver = flight->next_player,
			.from = situation.scene.ball,
			.to = match_frame(match, flight->end_frame - 1)->ball,
			.steps = flight->end_frame - 1 - frame },
		lessons);
}

void forecast_gather(const struct replay *replay, const struct fitted *fitted, int most,
	struct forecast_lessons *lessons)
{
	struct scouting scouting = { .replay = replay };

	for (int i = 0; i < replay->flights.count; i += replay->flights.count / most + 1) {
		const struct flight *flight = &replay->flights.items[i];
		int steps = flight->end_frame - flight->frame;

		if (flight->outcome != OUTCOME_KEPT || steps < SHORTEST_LEG ||
			steps > LONGEST_LEG || flight->frame == 0 ||
			!replay_is_open_play(replay, flight->frame - 1))
			continue;
		/* A long flight teaches more than once. */
		for (int later = 0; later == 0 || later + SHORTEST_REST <= steps;
			later += RETAKE_STEPS)
			add_flight(&scouting, fitted, flight, flight->frame - 1 + later, false,
				lessons);
		add_flight(&scouting, fitted, flight, flight->frame - 1, true, lessons);
	}
}

static void pose(const void *context, int lesson, struct random *random, float (*inputs)[LANES])
{
	const struct forecast_lesson *posed = (const struct forecast_lesson *)context + lesson;

	(void)random;
	memcpy(inputs, posed->cues, sizeof posed->cues);
}

static void mark(const void *context, int lesson, float (*outputs)[LANES])
{
	const struct forecast_lesson *posed = (const struct forecast_lesson *)context + lesson;

	for (int output = 0; output < FORECAST_OUTPUTS; output++)
		EACH_LANE (lane)
			outputs[output][lane] = posed->weights[output][lane] *
				lane_clamp(outputs[output][lane] - posed->moves[output][lane],
					-LARGEST_SLOPE, LARGEST_SLOPE);
}

bool forecast_fit(const struct forecast_lessons *lessons, int games, struct choice_weights *weights)
{
	/* The time that it takes follows the games, up to where more gains nothing. */
	enum { PER_STEP = 32, STEPS_A_GAME = 1500, FEWEST_GAMES = 25, MOST_GAMES = 250 };

	if (lessons->list.count < FEWEST_LESSONS)
		return false;
	weights->forecast_shape = SHAPE;
	network_fit(&(struct network_course){ .shape = &weights->forecast_shape,
			    .context = lessons->list.items,
			    .lessons = lessons->list.count,
			    .pose = pose,
			    .mark = mark,
			    .steps = STEPS_A_GAME * (int)clamp(games, FEWEST_GAMES, MOST_GAMES),
			    .lessons_per_step = PER_STEP,
			    .rate = 0.004F,
			    .decay = 0.02F },
		weights->forecast);
	return true;
}
