#include "behaviour/challenges.h"

#include "game/motion.h"
#include "game/players.h"

static const double LEAST_ODDS = 0.3, POOR_ODDS = 0.7, GOOD_ODDS = 0.9;
static const double CATCH_MARGIN = 0.05; /* metres; he sees the ball no better than that */
static const uint32_t CATCHING = STATE_CATCH | STATE_CATCH_FAULT,
		      STRIKING = STATE_KICK | STATE_TACKLE;
enum { GOAL_SOON = 10 /* frames */ };

/* The server's chance that a tackle sent in this frame hits the ball. */
static double tackle_odds(const struct match *match, int frame, int player, double exponent)
{
	const struct physics *physics = &match->physics;
	const struct frame *now = match_frame(match, frame);
	struct vec offset = vec_sub(now->ball, now->players[player].pos);

	if (vec_length(offset) > physics->tackle_dist + physics->tackle_width)
		return 0;
	struct vec body = vec_polar(1, now->players[player].body);
	double ahead = vec_dot(body, offset), aside = fabs(vec_cross(body, offset));
	double reach = ahead > 0 ? physics->tackle_dist : physics->tackle_back_dist;

	if (fabs(ahead) >= reach || aside >= physics->tackle_width)
		return 0;
	return fmax(0,
		1 - pow(fabs(ahead) / reach, exponent) -
			pow(aside / physics->tackle_width, exponent));
}

/* Whichever way he faces: to have his back to the ball is his own doing. */
static bool is_in_catching_reach(const struct replay *replay, int frame, int keeper)
{
	const struct match *match = replay->match;
	const struct frame *now = match_frame(match, frame);
	const struct player *player = &now->players[keeper];
	enum side side = player_side(keeper);

	return replay->moments[frame].possession != side &&
		vec_is_within(player->pos, now->ball,
			motion_catch_reach(&match->physics, match_type(match, player)) -
				CATCH_MARGIN) &&
		touch_frozen_steps(match, frame, keeper) == 0;
}

/* The keeper in whose penalty area the ball is, in open play; or NOBODY. */
static int keeper_in_charge(const struct replay *replay, int frame)
{
	const struct frame *now = match_frame(replay->match, frame);
	enum side side = now->ball.x < 0 ? SIDE_LEFT : SIDE_RIGHT;

	if (!pitch_in_own_box(side, now->ball) || !replay_is_open_play(replay, frame))
		return NOBODY;
	return players_sole(replay->moments[frame].keepers & players_of_side(side));
}

/* After any catch command, also one that missed, the server refuses the next for a while. */
static bool is_banned(const struct match *match, int frame, int keeper)
{
	for (int ago = 0; ago + 1 < match->physics.catch_ban_cycle && ago <= frame; ago++)
		if (match_frame(match, frame - ago)->players[keeper].state & CATCHING)
			return true;
	return false;
}

bool challenges_lets_ball_go(const struct replay *replay, int frame, enum side side)
{
	const struct match *match = replay->match;
	int keeper = keeper_in_charge(replay, frame);

	return keeper != NOBODY && player_side(keeper) == side &&
		is_in_catching_reach(replay, frame, keeper) && !is_banned(match, frame, keeper) &&
		!(match_frame(match, frame + 1)->players[keeper].state & (CATCHING | STRIKING));
}

static bool concedes_soon(const struct match *match, int frame, enum side side)
{
	int last = frame + GOAL_SOON < match->frames.count ? frame + GOAL_SOON : frame + 1;

	return match_frame(match, last)->goals[side_other(side)] >
		match_frame(match, frame)->goals[side_other(side)];
}

static void watch_keeper(const struct replay *replay, int frame, struct behaviour *behaviour)
{
	const struct match *match = replay->match;
	int keeper = keeper_in_charge(replay, frame);

	if (keeper == NOBODY)
		return;
	const struct frame *now = match_frame(match, frame);
	uint32_t did = now[1].players[keeper].state;
	double stake = vec_length(now->ball_vel) +
		concedes_soon(match, frame, player_side(keeper)) * match->physics.ball_speed_max;

	if (did & CATCHING)
		behaviour_count(behaviour, keeper, MEASURE_WILD_CATCHES, frame,
			did & STATE_CATCH_FAULT, stake);
	if (!is_in_catching_reach(replay, frame, keeper) || is_banned(match, frame, keeper))
		return;
	behaviour_count(behaviour, keeper, MEASURE_KEEPER_KICKS, frame, did & STRIKING, stake);
	if (!(did & STRIKING))
		behaviour_count(behaviour, keeper, MEASURE_CATCHES, frame, did & CATCHING, stake);
}

/* The nearer his own goal, the more is at stake. */
static void watch_tacklers(
	const struct replay *replay, int frame, enum side side, struct behaviour *behaviour)
{
	const struct match *match = replay->match;
	const struct frame *now = match_frame(match, frame);

	EACH_PLAYER (i, replay_outfield(replay, frame, side)) {
		double odds = tackle_odds(match, frame, i, match->physics.tackle_exponent);

		if (odds < LEAST_ODDS || (odds > POOR_ODDS && odds < GOOD_ODDS) ||
			touch_frozen_steps(match, frame, i) > 0)
			continue;
		behaviour_count(behaviour, i,
			odds > POOR_ODDS ? MEASURE_TACKLES_TAKEN : MEASURE_POOR_TACKLES, frame,
			touch_starts_tackle(match, frame + 1, i), -pitch_view(side, now->ball).x);
	}
}

static void watch_frames(const struct replay *replay, struct behaviour *behaviour)
{
	const struct match *match = replay->match;

	for (int frame = 1; frame + 1 < match->frames.count; frame++) {
		const struct frame *now = match_frame(match, frame);
		uint32_t kickable = replay->moments[frame].kickable;
		enum side holders = players_common_side(kickable);

		if (!replay_is_open_play(replay, frame) || now[1].after_gap)
			continue;
		if (kickable && holders != SIDE_NONE)
			watch_tacklers(replay, frame, side_other(holders), behaviour);
		watch_keeper(replay, frame, behaviour);
	}
}

static bool is_tackle(const struct event *event)
{
	return event->kind == EVENT_TACKLE && event->player != NOBODY && event->frame > 0;
}

/* A tackle with the foul flag that hits the ball brings down whoever had it. */
static bool shows_foul_flag(const struct match *match, const struct event *tackle)
{
	const struct frame *now = match_frame(match, tackle->frame);

	return players_of_side_with(now, side_other(tackle->side), STATE_FOUL_CHARGED) &
		~players_with(now - 1, STATE_FOUL_CHARGED);
}

/* Without the .rcl, a tackle that missed is taken to be like its team's others. */
static bool has_foul_flag(const struct match *match, const struct event *tackle, bool is_usual)
{
	ARRAY_EACH (command, &match->commands)
		if (command->frame == tackle->frame && command->kind == COMMAND_TACKLE &&
			command->player == tackle->player)
			return command->args[1] == 1;
	return tackle->outcome == ENDED_MISSED ? is_usual : shows_foul_flag(match, tackle);
}

static void judge_tackle(const struct replay *replay, const struct event *tackle, bool team_fouls,
	struct behaviour *behaviour)
{
	const struct match *match = replay->match;
	int frame = tackle->frame;
	/* The server heeds the flag only if an opponent can kick the ball. */
	bool is_foul =
		(replay->moments[frame - 1].kickable & players_of_side(side_other(tackle->side))) &&
		has_foul_flag(match, tackle, team_fouls);

	behaviour_add(behaviour, tackle->player, MEASURE_TACKLE_ODDS, frame,
		tackle_odds(match, frame - 1, tackle->player,
			is_foul ? match->physics.foul_exponent : match->physics.tackle_exponent));
	behaviour_count(behaviour, tackle->player, MEASURE_FOULS, frame,
		tackle->outcome == ENDED_FOUL, -pitch_view(tackle->side, tackle->start).x);
	if (tackle->outcome == ENDED_WON)
		behaviour_add(behaviour, tackle->player, MEASURE_TACKLE_FORWARD, frame,
			pitch_view(tackle->side, match_frame(match, frame)->ball_vel).x);
}

void challenges_measure(
	const struct replay *replay, const struct events *events, struct behaviour *behaviour)
{
	watch_frames(replay, behaviour);
	bool fouls_on_purpose[SIDES] = { false };

	ARRAY_EACH (event, &events->list)
		if (is_tackle(event) && shows_foul_flag(replay->match, event))
			fouls_on_purpose[event->side] = true;
	ARRAY_EACH (event, &events->list)
		if (is_tackle(event))
			judge_tackle(replay, event, fouls_on_purpose[event->side], behaviour);
}
