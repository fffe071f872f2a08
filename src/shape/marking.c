#include "shape/marking.h"

#include "shape/defence.h"

/* Metres. */
static const double TESTING_MOVE = 8; /* that an opponent must make to put his marker to the test */
static const double STILL_WITH_HIM = 4;

static const double TIGHT = 2;
static const double OFF_THE_BALL = 5; /* nearer to it, defenders gather for the ball's sake */
static const double GUARDING = 5;     /* a defender further from the passer is a bystander */

/* The training games fall into two groups, team by team; this lies between them. */
static const double MAN_TO_MAN_FOLLOWED = 0.35;

enum {
	FOLLOW_STRIDE = 5,   /* frames */
	FEWEST_CYCLES = 200, /* of defending, to name a scheme by */
};

/* A defender and the opponent he was seen to mark. */
struct pair {
	int opponent;     /* or NOBODY */
	struct vec start; /* of the opponent, from the defenders' centroid */
};

struct trials {
	int kept, tested;
};

/* Moves are measured from here, since a zone that shifts with the attack follows nobody. */
static struct vec centroid(const struct frame *frame, enum side side)
{
	struct vec sum = { 0 };
	int count = 0;

	for (int i = player_index(side, 1); i <= player_index(side, TEAM_PLAYERS); i++)
		if (player_is_outfield(&frame->players[i])) {
			sum = vec_add(sum, frame->players[i].pos);
			count++;
		}
	return vec_scale(sum, count > 0 ? 1.0 / count : 0);
}

/* Whether the pair is over: the opponent has the ball, or has moved enough to judge by. */
static bool settle(const struct frame *frame, int defender, const struct pair *pair,
	struct vec centre, struct trials *trials)
{
	struct vec place = frame->players[pair->opponent].pos;

	if (defence_is_on_ball(place, frame->ball))
		return true;
	if (vec_distance_squared(vec_sub(place, centre), pair->start) < TESTING_MOVE * TESTING_MOVE)
		return false;
	trials->tested++;
	trials->kept += vec_distance(place, frame->players[defender].pos) <= STILL_WITH_HIM;
	return true;
}

static double share_of_pairs_kept(const struct survey *survey, enum side side)
{
	const struct match *match = survey->replay->match;
	const enum side *owners = survey->possessions.owners;
	struct pair pairs[TEAM_PLAYERS] = { 0 };
	struct trials trials = { 0 };

	for (int frame = 0; frame < match->frames.count; frame++) {
		if (owners[frame] != side_other(side))
			continue;
		const struct frame *shown = match_frame(match, frame);
		struct vec centre = centroid(shown, side);
		bool is_fresh = frame == 0 || owners[frame - 1] != owners[frame];

		for (int i = 0; i < TEAM_PLAYERS; i++) {
			int defender = player_index(side, i + 1);
			struct pair *pair = &pairs[i];

			if (!is_fresh && pair->opponent != NOBODY &&
				!settle(shown, defender, pair, centre, &trials))
				continue;
			pair->opponent = survey->marks[frame][defender];
			if (pair->opponent != NOBODY)
				pair->start = vec_sub(shown->players[pair->opponent].pos, centre);
		}
	}
	return share_of(trials.kept, trials.tested);
}

static bool is_any_tight(const struct vec *places, int count, struct vec opponent)
{
	bool any = false;

	for (int i = 0; i < count; i++)
		any |= vec_distance_squared(places[i], opponent) <= TIGHT * TIGHT;
	return any;
}

/*
 * Two formations that face each other pair players off by themselves, and for good. So a team
 * marks only as far as it is tight on more opponents than it would be by staying at home.
 */
static int count_followed(const struct frame *frame, enum side side, const struct outfield *team)
{
	int first = player_index(side_other(side), 1);
	int followed = 0;

	for (int i = first; i < first + TEAM_PLAYERS; i++) {
		struct vec place = pitch_view(side, frame->players[i].pos);

		if (player_is_outfield(&frame->players[i]) &&
			vec_distance_squared(place, team->ball) > OFF_THE_BALL * OFF_THE_BALL)
			followed += is_any_tight(team->places, team->count, place) -
				is_any_tight(team->homes, team->count, place);
	}
	return followed;
}

void marking_find_scheme(const struct survey *survey, enum side side, struct shape *shape)
{
	const struct match *match = survey->replay->match;
	struct team_shape *team = &shape->teams[side];
	struct outfield defenders = { 0 };
	int followed = 0;
	int looks = 0;

	for (int frame = 0; frame < match->frames.count; frame += FOLLOW_STRIDE)
		if (survey_shows_defence(survey, frame, side)) {
			survey_outfield(survey, frame, side, &defenders);
			followed += count_followed(match_frame(match, frame), side, &defenders);
			looks += defenders.count > 0;
		}
	team->pairs_kept = share_of_pairs_kept(survey, side);
	team->men_followed = share_of(followed, looks);
	if (looks * FOLLOW_STRIDE >= FEWEST_CYCLES)
		team->marking_scheme =
			team->men_followed >= MAN_TO_MAN_FOLLOWED ? "man_to_man" : "zonal";
}

static int nearest_opponent(const struct frame *frame, int player)
{
	uint32_t outfield = players_on_pitch(frame) & ~players_with(frame, STATE_GOALIE);

	return players_nearest(frame, outfield & ~players_of_side(player_side(player)),
		frame->players[player].pos);
}

void marking_find_lost_runners(
	const struct match *match, const struct wall_passes *onetwos, struct shape *shape)
{
	ARRAY_EACH (onetwo, &onetwos->list) {
		const struct player *give = match_frame(match, onetwo->frame)->players;
		const struct player *end = match_frame(match, onetwo->end_frame)->players;
		int runner = onetwo->runner;
		int defender = nearest_opponent(match_frame(match, onetwo->frame), runner);

		if (defender == NOBODY)
			continue;
		struct lost_runner lost = { onetwo->frame, runner, onetwo->wall, NOBODY,
			vec_distance(give[defender].pos, give[runner].pos),
			vec_distance(end[defender].pos, end[runner].pos), end[runner].pos };

		if (lost.gap_at_give <= GUARDING &&
			lost.gap_at_return > fmax(lost.gap_at_give, TIGHT)) {
			lost.defender = defender;
			shape->players[defender].runners_lost++;
			shape->teams[player_side(defender)].runners_lost++;
		}
		ARRAY_PUSH(&shape->lost_runners, lost);
	}
}
