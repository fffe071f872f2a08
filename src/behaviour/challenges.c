#include "behaviour/challenges.h"

#include "behaviour/look.h"
#include "game/motion.h"

static const double GOOD_ODDS = 0.9;
static const double SHORTEST_RUN = 4;    /* metres to the end of a flight */
static const double CATCH_MARGIN = 0.05; /* metres; he sees the ball no better than that */
static const uint32_t CATCHING = STATE_CATCH | STATE_CATCH_FAULT,
		      STRIKING = STATE_KICK | STATE_TACKLE;
enum { CHASE_STEPS = 6, GOAL_SOON = 10, LATEST = 5 /* steps; one odd flight must not dominate */ };

/* The server's chance that a tackle sent in this frame, without the foul flag, hits the ball. */
static double tackle_odds(const struct match *match, int frame, int player)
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
		1 - pow(fabs(ahead) / reach, physics->tackle_exponent) -
			pow(aside / physics->tackle_width, physics->tackle_exponent));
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
	return players_sole(players_of_side_with(now, side, STATE_GOALIE) & players_on_pitch(now));
}

bool challenges_lets_ball_go(const struct replay *replay, int frame, enum side side)
{
	int keeper = keeper_in_charge(replay, frame);

	return keeper != NOBODY && player_side(keeper) == side &&
		is_in_catching_reach(replay, frame, keeper) &&
		!(match_frame(replay->match, frame + 1)->players[keeper].state &
			(CATCHING | STRIKING));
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
		behaviour_count(behaviour, keeper, TRAIT_WILD_CATCHES, frame,
			did & STATE_CATCH_FAULT, stake);
	if (!is_in_catching_reach(replay, frame, keeper))
		return;
	behaviour_count(behaviour, keeper, TRAIT_KEEPER_KICKS, frame, did & STRIKING, stake);
	if (!(did & STRIKING))
		behaviour_count(behaviour, keeper, TRAIT_CATCHES, frame, did & CATCHING, stake);
}

/* The nearer his own goal, the more is at stake. */
static void watch_tacklers(
	const struct match *match, int frame, enum side side, struct behaviour *behaviour)
{
	const struct frame *now = match_frame(match, frame);

	EACH_PLAYER (i, players_of_side_with(now, side, STATE_STAND))
		if (tackle_odds(match, frame, i) >= GOOD_ODDS &&
			!player_is_goalie(&now->players[i]) &&
			touch_frozen_steps(match, frame, i) == 0)
			behaviour_count(behaviour, i, TRAIT_TACKLES_TAKEN, frame,
				touch_starts_tackle(match, frame + 1, i),
				-pitch_view(side, now->ball).x);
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
			watch_tacklers(match, frame, side_other(holders), behaviour);
		watch_keeper(replay, frame, behaviour);
	}
}

static void judge_tackle(
	const struct match *match, const struct event *tackle, struct behaviour *behaviour)
{
	int frame = tackle->frame;

	behaviour_add(behaviour, tackle->player, TRAIT_TACKLE_ODDS, frame,
		tackle_odds(match, frame - 1, tackle->player));
	behaviour_count(behaviour, tackle->player, TRAIT_FOULS, frame,
		tackle->outcome == ENDED_FOUL, -pitch_view(tackle->side, tackle->start).x);
	if (tackle->outcome == ENDED_WON)
		behaviour_add(behaviour, tackle->player, TRAIT_TACKLE_FORWARD, frame,
			pitch_view(tackle->side, match_frame(match, frame)->ball_vel).x);
}

/* How fast each side's best-placed player sets off for where the ball is next played. */
static void judge_chase(
	const struct match *match, const struct flight *flight, struct behaviour *behaviour)
{
	if (flight->end_frame - flight->frame <= CHASE_STEPS ||
		flight->next_player == flight->player)
		return;
	const struct frame *start = match_frame(match, flight->frame);
	struct vec goal = match_frame(match, flight->end_frame - 1)->ball;

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		int chaser = players_nearest(start,
			players_of_side_with(start, side, STATE_STAND) & ~(1U << flight->player),
			goal);

		if (chaser == NOBODY)
			continue;
		const struct player *was = &start->players[chaser];
		const struct player *is = &start[CHASE_STEPS].players[chaser];
		double run = vec_distance(was->pos, goal);

		if (run >= SHORTEST_RUN && player_is_on_pitch(is))
			behaviour_add(behaviour, chaser,
				side == player_side(flight->player) ? TRAIT_MEET_PACE
								    : TRAIT_CHASE_PACE,
				flight->frame,
				(run - vec_distance(is->pos, goal)) / CHASE_STEPS /
					look_top_speed(match, was, was->effort));
	}
}

/* The race for another's kick, for the player whom the predictor expects to win it. */
static void judge_race(const struct event *kick, struct behaviour *behaviour)
{
	const struct outlook *outlook = &kick->outlook;
	int late = kick->end_frame - kick->frame - outlook->taker.steps;

	if (outlook->player == NOBODY || outlook->player == kick->player || kick->other == NOBODY ||
		outlook->taker.p < GOOD_ODDS)
		return;
	behaviour_count(behaviour, outlook->player, TRAIT_BALLS_REACHED, kick->frame,
		kick->other == outlook->player, outlook->taker.p);
	if (kick->other == outlook->player)
		behaviour_add(behaviour, outlook->player, TRAIT_LATENESS, kick->frame,
			clamp(late, -LATEST, LATEST));
}

void challenges_measure(
	const struct replay *replay, const struct events *events, struct behaviour *behaviour)
{
	watch_frames(replay, behaviour);
	ARRAY_EACH (event, &events->list)
		if (event->kind == EVENT_TACKLE && event->player != NOBODY && event->frame > 0)
			judge_tackle(replay->match, event, behaviour);
		else if (event_is_kick(event))
			judge_race(event, behaviour);
	ARRAY_EACH (flight, &replay->flights)
		judge_chase(replay->match, flight, behaviour);
}
