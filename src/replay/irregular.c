#include "replay/irregular.h"

#include <string.h>

#include "game/players.h"

/*
 * In frames of play_on. The outfield players of working teams stand still for 30 at most, and those
 * of beginners' teams for up to 260. A goalkeeper waits far longer, but for 25 at most while the
 * ball is near. An agent that usually acts in every cycle is silent for 3 at most.
 */
enum { LOOK_EVERY = 10, TEAM_STILL = 100, PLAYER_STILL = 500, KEEPER_STILL = 100, SILENT = 50 };
/* One who still sends commands may be waiting on purpose, so he is given longer. */
enum { SENDER_STILL = 2 * PLAYER_STILL };

static const double AT_REST = 0.001;    /* metres per cycle */
static const double KEEPER_NEEDED = 30; /* metres from him to the ball */
static const double BUSY_AGENT = 0.9;   /* commands per cycle */

/* For how many frames of play a player has not moved, and has not sent a command. */
struct watch {
	int still, silent;
	bool was_busy; /* before that silence */
};

/* His place is no guide: the referee and other players push him about. */
static bool is_still(const struct player *was, const struct player *is)
{
	return is->body == was->body && is->neck == was->neck &&
		fabs(is->vel.x) + fabs(is->vel.y) < AT_REST;
}

/* In a log without command counts, everybody is silent and nobody was ever busy. */
static bool has_frozen(
	const struct frame *before, const struct frame *now, int index, struct watch *watch)
{
	const struct player *was = &before->players[index], *is = &now->players[index];
	bool is_keeper = player_is_goalie(is);

	if (!player_is_on_pitch(is)) {
		*watch = (struct watch){ 0 };
		return false;
	}
	if (!is_still(was, is))
		watch->still = 0;
	else if (!is_keeper || vec_is_within(is->pos, now->ball, KEEPER_NEEDED))
		watch->still += LOOK_EVERY;
	if (is->steps != was->steps || is->kicks != was->kicks || is->tackles != was->tackles)
		watch->silent = 0;
	else if ((watch->silent += LOOK_EVERY) == LOOK_EVERY)
		watch->was_busy = was->steps > BUSY_AGENT * before->cycle;
	if (watch->silent < SILENT)
		return watch->still >= SENDER_STILL;
	return watch->was_busy || watch->still >= (is_keeper ? KEEPER_STILL : PLAYER_STILL);
}

static int count_frozen(const struct match *match, enum side side)
{
	const struct frame *before = NULL;
	struct watch watches[MATCH_PLAYERS] = { 0 };
	uint32_t frozen = 0;
	int played = 0;

	ARRAY_EACH (frame, &match->frames) {
		if (!frame_is_play_on(frame) || played++ % LOOK_EVERY)
			continue;
		uint32_t outfield = 0, resting = 0;

		EACH_PLAYER (i, before ? players_of_side(side) : 0) {
			uint32_t plays = player_is_outfield(&frame->players[i]);

			frozen |= (uint32_t)has_frozen(before, frame, i, &watches[i]) << i;
			outfield |= plays << i;
			resting |= (uint32_t)(plays && watches[i].still >= TEAM_STILL) << i;
		}
		if (resting == outfield && __builtin_popcount(outfield) > 1)
			frozen |= resting;
		before = frame;
	}
	return __builtin_popcount(frozen);
}

struct turnout irregular_turnout(const struct match *match, enum side side)
{
	return (struct turnout){ __builtin_popcount(match_players(match) & players_of_side(side)),
		match_count_disconnected(match, side), count_frozen(match, side) };
}

/* A tournament settles a tie with a match whose normal time is a formality. */
static bool is_tie_break(const struct match *match)
{
	struct game_length game = physics_game_length(&match->physics);
	double normal_time = (double)game.halves * game.half_cycles;
	bool went_on = ARRAY_LAST(&match->frames)->cycle > normal_time + TIE_BREAK_CYCLES;

	/* The oldest formats do not give the length of a half. */
	ARRAY_EACH (frame, &match->frames) {
		if (frame->cycle > 2 * TIE_BREAK_CYCLES)
			break;
		if (mode_is_shoot_out(frame->mode.kind))
			return true;
	}
	return normal_time <= TIE_BREAK_CYCLES && went_on &&
		(game.extra_halves || match_has_shoot_out(match));
}

static void add_reason(
	const char *team, const char *verb, int players, const char *kind, struct buffer *out)
{
	buffer_printf(out, "%s%s %s %d %splayer%s", out->size ? "; " : "", *team ? team : "a team",
		verb, players, kind, players == 1 ? "" : "s");
}

static void describe_team(const char *team, const struct turnout *turnout, struct buffer *out)
{
	if (turnout->players < TEAM_PLAYERS)
		add_reason(team, "had", turnout->players, "", out);
	if (turnout->disconnected)
		add_reason(team, "lost", turnout->disconnected, "", out);
	if (turnout->frozen)
		add_reason(team, "had", turnout->frozen, "frozen ", out);
}

void irregular_describe(
	const struct match *match, const struct turnout turnouts[SIDES], struct buffer *out)
{
	/* By name, so that the words are the same from either end. */
	enum side first = strcmp(match->teams[SIDE_LEFT].name, match->teams[SIDE_RIGHT].name) <= 0
		? SIDE_LEFT
		: SIDE_RIGHT;

	if (is_tie_break(match))
		buffer_puts(out, TIE_BREAK_WORDS);
	describe_team(match->teams[first].name, &turnouts[first], out);
	describe_team(match->teams[side_other(first)].name, &turnouts[side_other(first)], out);
}
