#include "replay/habits.h"

#include "game/squad.h"
#include "predict/kinematic.h"
#include "rating/dossier.h"
#include "replay/scenes.h"

enum { SHORTEST_CHASE = 2 };                   /* steps; a ball already at his feet tells nothing */
static const double EARLIEST = -1, LATEST = 4; /* steps; one odd flight must not dominate */
enum { FORWARDS = 4 };
static const double USUAL_PRESSING = 0.1; /* metres per cycle */
static const float UNMARKED = 8;          /* metres; more room is no different */

/* A running mean that starts from a typical team's value, as if seen `count` times. */
struct tally {
	double mean, count;
};

struct tallies {
	struct tally misses, lateness, tackles, losses, slack, pressing, marking;
};

static const struct tallies TYPICAL = { { TYPICAL_MISSES, 8 }, { TYPICAL_LATENESS, 8 },
	{ TYPICAL_TACKLES, 5 }, { TYPICAL_LOSSES, 18 }, { TYPICAL_SLACK, 30 },
	{ 0, DOSSIER_PRIOR_SAMPLES }, { 0, DOSSIER_PRIOR_SAMPLES } };

static void tally_add(struct tally *tally, double value)
{
	tally->count++;
	tally->mean += (value - tally->mean) / tally->count;
}

static void learn_from(
	const struct replay *replay, const struct flight *flight, struct tallies *sides)
{
	int steps = flight->end_frame - flight->frame;
	struct prediction fastest;
	struct scene scene;

	/* With several touchers at either end, who counts as "the" player is only a convention. */
	if (flight->next_player == NOBODY ||
		players_sole(replay->moments[flight->frame].touchers) == NOBODY ||
		players_sole(replay->moments[flight->end_frame].touchers) == NOBODY)
		return;
	if (flight->outcome == OUTCOME_LOST) {
		uint32_t state = match_frame(replay->match, flight->end_frame)
					 ->players[flight->next_player]
					 .state;

		tally_add(&sides[player_side(flight->next_player)].tackles,
			(state & STATE_TACKLE) != 0);
	}
	if (flight->next_player == flight->player)
		return;
	tally_add(&sides[player_side(flight->player)].losses, flight->outcome == OUTCOME_LOST);
	scene_from_frame(replay, flight->frame, flight->player, &scene);
	kinematic_predict(&scene, &fastest);
	if (fastest.player == NOBODY || fastest.player == flight->player)
		return;
	struct tallies *side = &sides[player_side(fastest.player)];
	int soonest = fastest.chances[fastest.player].steps;

	if (soonest <= SHORTEST_CHASE)
		return;
	tally_add(&side->misses, fastest.player != flight->next_player);
	if (fastest.player == flight->next_player)
		tally_add(&side->lateness, clamp(steps - soonest, EARLIEST, LATEST));
}

LANE_KERNEL static float room_of_forwards(const struct frame *frame, enum side side)
{
	struct squad attackers, defenders, marks;
	int ahead[SQUAD_SLOTS] = { 0 };
	float room = 0, forwards = 0;

	squad_in_frame(frame, side, side, &attackers);
	squad_in_frame(frame, side_other(side), side, &defenders);
	squad_to_nearest(&attackers, &defenders, &marks);
	for (int other = 0; other < TEAM_PLAYERS; other++)
		EACH_SLOT(slot)
	ahead[slot] += attackers.x[other] > attackers.x[slot];
	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		if (ahead[slot] < FORWARDS && attackers.x[slot] != SQUAD_AWAY) {
			room += lane_min(lane_length(marks.x[slot], marks.y[slot]), UNMARKED);
			forwards++;
		}
	return room / lane_max(forwards, 1);
}

/* At each touch in the opponents' half. */
static void watch_marking(const struct replay *replay, int frame, struct tallies *sides)
{
	const struct frame *shown = match_frame(replay->match, frame);
	int toucher = players_sole(replay->moments[frame].touchers);

	if (toucher != NOBODY && frame_is_play_on(shown) &&
		pitch_view(player_side(toucher), shown->ball).x > 0)
		tally_add(&sides[side_other(player_side(toucher))].slack,
			room_of_forwards(shown, player_side(toucher)));
}

LANE_KERNEL static void watch_defence(
	const struct frame *frame, enum side attacking, struct tallies *sides)
{
	enum side side = side_other(attacking);
	struct squad attackers, defenders;
	float marking[SQUAD_SLOTS];

	if (!frame_is_play_on(frame) || attacking == SIDE_NONE)
		return;
	squad_in_frame(frame, attacking, attacking, &attackers);
	squad_in_frame(frame, side, attacking, &defenders);
	dossier_marking(&defenders, &attackers, marking);
	const struct player *nearest = &frame->players[player_index(
		side, squad_nearest(&defenders, pitch_view(attacking, frame->ball)) + 1)];

	tally_add(&sides[side].marking,
		squad_sum(marking, players_outfield(frame, side) >> player_index(side, 1)) /
			(TEAM_PLAYERS - 1));
	if (player_is_on_pitch(nearest))
		tally_add(&sides[side].pressing,
			vec_dot(nearest->vel, vec_unit(vec_sub(frame->ball, nearest->pos))) -
				USUAL_PRESSING);
}

void habits_track(struct replay *replay)
{
	struct tallies sides[SIDES] = { TYPICAL, TYPICAL };
	int next = 0;

	for (int frame = 0; frame < replay->match->frames.count; frame++) {
		for (; next < replay->flights.count &&
			replay->flights.items[next].end_frame <= frame;
			next++)
			learn_from(replay, &replay->flights.items[next], sides);
		watch_marking(replay, frame, sides);
		if (frame % DOSSIER_SAMPLE_FRAMES == 0) {
			match_prefetch_all(replay->match, frame + DOSSIER_SAMPLE_FRAMES);
			watch_defence(match_frame(replay->match, frame),
				replay->moments[frame].possession, sides);
		}
		for (int side = 0; side < SIDES; side++)
			replay->moments[frame].habits[side] = (struct habits){
				(float)sides[side].misses.mean, (float)sides[side].lateness.mean,
				(float)sides[side].tackles.mean, (float)sides[side].losses.mean,
				(float)sides[side].slack.mean, (float)sides[side].pressing.mean,
				(float)sides[side].marking.mean
			};
	}
}
