#include "choices/played.h"

#include "choices/perception.h"
#include "search/walls.h"

/* What tells a run for the return from moving up with the play. */
static const int SHORTEST_RUN = 4;      /* cycles; before that, nobody can tell */
static const int LONGEST_RUN = 12;      /* cycles that are looked at */
static const double LEAST_PACE = 0.5;   /* metres per cycle towards the goal, the turn included */
static const double LEAST_LEAD = 1;     /* metres more than his team-mates gain on average */
static const double RUN_ON = 4.5;       /* metres ahead of him that a return would be played */
static const double MOST_BEHIND = 3;    /* metres; further behind the wall he is only in support */
static const double FURTHEST_WALL = 18; /* metres from the runner */
static const double LEAST_ANGLE = 25;   /* degrees from the give; less is following the pass */
static const double CLEAR_RUN = 5;      /* metres gained, if the wall got the ball and kept it */
static const double CUT_SHORT_RUN = 4;  /* the same if the give was lost */
static const int SLOWEST_GIVE = 12;     /* cycles; a longer pass is a through ball or a switch */

/* What is asked instead when the return was played and lost. */
static const int SLOWEST_PASS = 20;     /* cycles, for either pass */
static const double RETURN_PACE = 0.25; /* metres per cycle */
static const double NEAR_MISS = 10;     /* metres between him and where it was aimed */

/* The pass that ends the spell, if it was played from open play; else NULL. */
static const struct event *last_pass(const struct onetwo_inputs *inputs, const struct spell *spell)
{
	const struct event *kick = events_kick_at(inputs->events, spell->last_frame, spell->player);

	if (!kick || kick->kind != EVENT_PASS || kick->receiver == NOBODY || spell->last_frame == 0)
		return NULL;
	return frame_is_play_on(match_frame(inputs->replay->match, spell->last_frame - 1)) ? kick
											   : NULL;
}

/* The spell of the team-mate who got the ball next in open play, or NULL. */
static const struct spell *next_spell(const struct replay *replay, const struct spell *spell)
{
	const struct spell *next = spell + 1;

	if (spell == ARRAY_LAST(&replay->spells) || !next->follows)
		return NULL;
	return player_side(next->player) == player_side(spell->player) ? next : NULL;
}

/* Where the ball was when the touch that shows in `frame` was made. */
static struct vec ball_before(const struct match *match, int frame)
{
	return match_frame(match, frame - 1)->ball;
}

static struct vec position(const struct match *match, int frame, int player)
{
	return match_frame(match, frame)->players[player].pos;
}

static double advance(enum side side, struct vec from, struct vec to)
{
	return goal_distance(side, from) - goal_distance(side, to);
}

static double player_advance(const struct match *match, int player, int from, int to)
{
	return advance(
		player_side(player), position(match, from, player), position(match, to, player));
}

/* By a run from the give to a point. */
static uint32_t taken_out(const struct match *match, const struct onetwo *onetwo, struct vec to)
{
	enum side side = player_side(onetwo->passer);
	struct squad opponents;

	squad_in_frame(match_frame(match, onetwo->frame - 1), side_other(side), side, &opponents);
	return moves_taken_out(&opponents, side, onetwo->passer_pos, to);
}

/* The mean over the outfield players who have no part in the one-two. */
static double team_advance(const struct match *match, const struct onetwo *onetwo, int until)
{
	enum side side = player_side(onetwo->passer);
	double sum = 0;
	int count = 0;

	for (int i = player_index(side, 1); i <= player_index(side, TEAM_PLAYERS); i++) {
		const struct player *first = &match_frame(match, onetwo->frame)->players[i];

		if (i == onetwo->passer || i == onetwo->wall || player_is_goalie(first) ||
			!player_is_on_pitch(first) ||
			!player_is_on_pitch(&match_frame(match, until)->players[i]))
			continue;
		sum += player_advance(match, i, onetwo->frame, until);
		count++;
	}
	return count ? sum / count : 0;
}

/*
 * He sprints at the goal, ahead of his team's shift, past an opponent and to where a return could
 * go.
 */
static bool ran_for_return(
	const struct match *match, const struct onetwo *onetwo, double least_gain)
{
	enum side side = player_side(onetwo->passer);
	int cycles = onetwo->end_frame - onetwo->frame;

	cycles = cycles < LONGEST_RUN ? cycles : LONGEST_RUN;
	int until = onetwo->frame + cycles;
	double gained = player_advance(match, onetwo->passer, onetwo->frame, until);
	struct vec reached = position(match, until, onetwo->passer);
	struct vec way = vec_unit(vec_sub(reached, position(match, onetwo->frame, onetwo->passer)));
	struct vec ahead = vec_step(reached, way, RUN_ON);

	return cycles >= SHORTEST_RUN && gained >= fmax(least_gain, LEAST_PACE * cycles) &&
		gained - team_advance(match, onetwo, until) >= LEAST_LEAD &&
		vec_angle_between(way, vec_sub(onetwo->wall_pos, onetwo->passer_pos)) >=
		LEAST_ANGLE &&
		vec_distance(reached, onetwo->wall_pos) <= FURTHEST_WALL &&
		advance(side, reached, onetwo->wall_pos) <= MOST_BEHIND &&
		taken_out(match, onetwo, ahead);
}

/* REASON_NONE if the pass arrived, or if its end says nothing about it. */
static enum onetwo_reason failure(const struct event *pass, enum onetwo_reason lost)
{
	if (pass->outcome == ENDED_OFFSIDE)
		return REASON_OFFSIDE;
	return pass->outcome == ENDED_LOST || pass->outcome == ENDED_CONTESTED ||
			pass->outcome == ENDED_OUT
		? lost
		: REASON_NONE;
}

static bool is_prompt(const struct onetwo_inputs *inputs, const struct spell *wall)
{
	return wall->last_frame - wall->first_frame <= inputs->options->max_wall_cycles;
}

static void add_return(const struct spell *wall, struct onetwo *onetwo)
{
	onetwo->return_delay = wall->last_frame - wall->first_frame;
	onetwo->return_steps = wall->end_frame - wall->last_frame;
}

static bool is_completed(
	const struct onetwo_inputs *inputs, const struct spell *wall, struct onetwo *onetwo)
{
	const struct spell *back = next_spell(inputs->replay, wall);

	if (!back || back->player != onetwo->passer || !is_prompt(inputs, wall))
		return false;
	onetwo->end_frame = back->first_frame;
	onetwo->return_point = ball_before(inputs->replay->match, back->first_frame);
	add_return(wall, onetwo);
	return advance(player_side(onetwo->passer), onetwo->passer_pos, onetwo->return_point) >=
		inputs->options->min_advance;
}

/*
 * The wall got the give. A return into the passer's path shows the intent: less of a run will do.
 */
static bool failed_after_give(
	const struct onetwo_inputs *inputs, const struct spell *wall, struct onetwo *onetwo)
{
	const struct match *match = inputs->replay->match;
	const struct event *back = last_pass(inputs, wall);

	if (!back || back->receiver != onetwo->passer || !is_prompt(inputs, wall)) {
		int waited = wall->first_frame + inputs->options->max_wall_cycles;

		onetwo->reason = REASON_RETURN_NOT_PLAYED;
		onetwo->end_frame = wall->last_frame < waited ? wall->last_frame : waited;
		return onetwo->return_delay == NEVER_HAPPENED &&
			onetwo->give_steps <= SLOWEST_GIVE &&
			ran_for_return(match, onetwo, CLEAR_RUN);
	}
	onetwo->reason = failure(back, REASON_RETURN_LOST);
	onetwo->end_frame = wall->end_frame;
	add_return(wall, onetwo);
	return onetwo->reason != REASON_NONE && onetwo->give_steps <= SLOWEST_PASS &&
		onetwo->return_steps <= SLOWEST_PASS &&
		vec_distance(position(match, wall->end_frame, onetwo->passer), back->target) <=
		NEAR_MISS &&
		advance(player_side(onetwo->passer), onetwo->passer_pos, back->target) >=
		inputs->options->min_advance &&
		player_advance(match, onetwo->passer, onetwo->frame, onetwo->end_frame) >=
		RETURN_PACE * (onetwo->end_frame - onetwo->frame);
}

static bool is_attempted(const struct onetwo_inputs *inputs, const struct spell *spell,
	const struct spell *wall, struct onetwo *onetwo)
{
	const struct match *match = inputs->replay->match;
	const struct event *give = last_pass(inputs, spell);

	if (!give)
		return false;
	if (wall)
		return failed_after_give(inputs, wall, onetwo);
	onetwo->reason = failure(give, REASON_GIVE_LOST);
	onetwo->wall = give->receiver;
	onetwo->wall_pos = give->target;
	onetwo->end_frame = spell->end_frame;
	return onetwo->reason != REASON_NONE &&
		spell->end_frame - spell->last_frame <= SLOWEST_GIVE &&
		ran_for_return(match, onetwo, CUT_SHORT_RUN);
}

bool played_find(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct onetwo *onetwo)
{
	const struct match *match = inputs->replay->match;
	const struct spell *wall = next_spell(inputs->replay, spell);

	if (spell->last_frame == 0 || !frame_is_play_on(match_frame(match, spell->last_frame - 1)))
		return false;
	*onetwo = (struct onetwo){
		.status = ONETWO_COMPLETED,
		.frame = spell->last_frame,
		.passer = spell->player,
		.passer_pos = ball_before(match, spell->last_frame),
		.give_steps = NEVER_HAPPENED,
		.return_delay = NEVER_HAPPENED,
		.return_steps = NEVER_HAPPENED,
		.return_on_frame = NEVER_HAPPENED,
	};
	if (wall) {
		onetwo->wall = wall->player;
		onetwo->wall_pos = ball_before(match, wall->first_frame);
		onetwo->give_steps = wall->first_frame - spell->last_frame;
	}
	if (!wall || !is_completed(inputs, wall, onetwo)) {
		if (!is_attempted(inputs, spell, wall, onetwo))
			return false;
		onetwo->status = ONETWO_ATTEMPTED;
		onetwo->return_point = position(match, onetwo->end_frame - 1, onetwo->passer);
	}
	onetwo->taken_out = taken_out(match, onetwo, onetwo->return_point);
	return true;
}

struct plan played_best_plan(const struct onetwo_inputs *inputs, const struct situation *situation,
	const struct onetwo *give)
{
	int frame = give->frame - 1, wall = give->wall;
	struct perception perception;
	struct wall_search search;

	if (!(inputs->replay->moments[frame].kickable >> situation->passer & 1) ||
		!(situation->mates >> wall & 1))
		return (struct plan){ 0 };
	if (inputs->options->rule == ONETWO_RULE_CLASSIC) {
		perception_ask(inputs, frame, situation->passer, &perception);
		return perception.wall == wall ? perception.plan : (struct plan){ 0 };
	}
	walls_open(situation, inputs->options, &search);
	return walls_try(&search, wall);
}
