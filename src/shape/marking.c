#include "shape/marking.h"

#include "shape/defence.h"

/* Metres. */
static const double TESTING_MOVE = 8; /* that an opponent must make to put his marker to the test */
static const double STILL_WITH_HIM = 4;

static const double MAN_TO_MAN_SHARE = 0.5; /* of the tests, in which the pair is kept */
enum {
	FEWEST_TESTS = 3,
	FEWEST_CYCLES = 500, /* of defending; a team that marks nobody for so long is zonal */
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

void marking_find_scheme(const struct survey *survey, enum side side, struct shape *shape)
{
	const struct match *match = survey->replay->match;
	const enum side *owners = survey->possessions.owners;
	struct team_shape *team = &shape->teams[side];
	struct pair pairs[TEAM_PLAYERS] = { 0 };
	struct trials trials = { 0 };
	int cycles = 0;

	for (int frame = 0; frame < match->frames.count; frame++) {
		if (owners[frame] != side_other(side))
			continue;
		const struct frame *shown = match_frame(match, frame);
		struct vec centre = centroid(shown, side);
		bool is_fresh = frame == 0 || owners[frame - 1] != owners[frame];

		cycles++;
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
	team->pairs_kept = share_of(trials.kept, trials.tested);
	if (trials.tested >= FEWEST_TESTS)
		team->marking_scheme =
			team->pairs_kept >= MAN_TO_MAN_SHARE ? "man_to_man" : "zonal";
	else if (cycles >= FEWEST_CYCLES &&
		team->action_shares[ACTION_MARK] < team->action_shares[ACTION_HOLD])
		team->marking_scheme = "zonal";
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
		ARRAY_PUSH(&shape->lost_runners,
			(struct lost_runner){ onetwo->frame, runner, onetwo->wall, defender,
				vec_distance(give[defender].pos, give[runner].pos),
				vec_distance(end[defender].pos, end[runner].pos),
				end[runner].pos });
		shape->players[defender].runners_lost++;
		shape->teams[player_side(defender)].runners_lost++;
	}
}
