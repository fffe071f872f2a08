/*
 * The frames are gone through in order. Of the players who touch the ball in a frame, one moves it,
 * and the others' actions end where they start.
 */
#include "analysis/export/actions.h"

#include "game/players.h"

static const double SHORTEST_DRIBBLE = 3; /* metres, as in socceraction */
static const double SHORTEST_CROSS = 15;  /* metres, of a set play into the penalty area */

struct conversion {
	const struct replay *replay;
	const struct events *events;
	struct spadl_actions actions;
	const struct event *kick;    /* the last kick that moved the ball, or NULL */
	const struct event *restart; /* while its taker is still setting the ball up; else NULL */
	struct spadl_action run; /* his touches so far; its player is NOBODY if there are none */
};

/* The events of one frame. */
struct moment_events {
	int frame;
	const struct event *first, *end;
};

static const struct event *find(const struct moment_events *now, enum event_kind kind, int player)
{
	for (const struct event *event = now->first; event < now->end; event++)
		if (event->kind == kind && event->player == player)
			return event;
	return NULL;
}

static void end_run(struct conversion *conversion)
{
	struct spadl_action *run = &conversion->run;

	if (run->player != NOBODY && vec_distance(run->start, run->end) >= SHORTEST_DRIBBLE)
		ARRAY_PUSH(&conversion->actions.list, *run);
	run->player = NOBODY;
}

static void extend_run(
	struct conversion *conversion, int frame, int player, struct vec from, struct vec to)
{
	if (conversion->run.player != player) {
		end_run(conversion);
		conversion->run = (struct spadl_action){ SPADL_DRIBBLE, SPADL_SUCCESS, frame,
			player, from, to };
	}
	conversion->run.end = to;
}

static void add(struct conversion *conversion, struct spadl_action action)
{
	if (conversion->run.player == action.player)
		conversion->run.end = action.start;
	end_run(conversion);
	ARRAY_PUSH(&conversion->actions.list, action);
}

static struct spadl_action action_of(
	const struct event *event, enum spadl_type type, enum spadl_result result)
{
	return (struct spadl_action){ type, result, event->frame, event->player, event->start,
		vec_is_finite(event->end) ? event->end : event->start };
}

/* If it `moves` the ball, it ends where the ball is next played or play stops. */
static void add_touch(
	struct conversion *conversion, enum spadl_type type, int frame, int player, bool moves)
{
	const struct replay *replay = conversion->replay;
	struct vec start = match_frame(replay->match, frame - 1)->ball;
	int end = moves && replay_ball_is_free(replay, frame)
		? replay_follow_ball(replay, frame, player).end_frame
		: frame;

	add(conversion,
		(struct spadl_action){ type, SPADL_SUCCESS, frame, player, start,
			match_frame(replay->match, end - 1)->ball });
}

static bool is_crossed(const struct event *kick)
{
	bool is_driven_in =
		kick->kind == EVENT_CLEAR && pitch_view(kick->side, kick->start).x > PITCH_BOX_X;

	return kick->cross || is_driven_in ||
		(vec_distance(kick->start, kick->end) >= SHORTEST_CROSS &&
			pitch_in_own_box(side_other(kick->side), kick->end));
}

static enum spadl_type type_of_pass(const struct event *pass, enum set_play set_play)
{
	switch (set_play) {
	case SET_PLAY_KICK_IN:
		return SPADL_THROW_IN;
	case SET_PLAY_FREE_KICK:
		return is_crossed(pass) ? SPADL_FREEKICK_CROSSED : SPADL_FREEKICK_SHORT;
	case SET_PLAY_CORNER:
		return is_crossed(pass) ? SPADL_CORNER_CROSSED : SPADL_CORNER_SHORT;
	case SET_PLAY_GOAL_KICK:
		return SPADL_GOALKICK;
	default:
		return pass->cross ? SPADL_CROSS : SPADL_PASS;
	}
}

static struct spadl_action action_of_kick(const struct event *kick, enum set_play set_play)
{
	bool reached_mate = (kick->outcome == ENDED_COMPLETED || kick->outcome == ENDED_KEPT) &&
		kick->other != kick->player;

	if (kick->kind == EVENT_SHOT)
		return action_of(kick,
			set_play == SET_PLAY_FREE_KICK ? SPADL_SHOT_FREEKICK : SPADL_SHOT,
			SPADL_FAIL);
	if (kick->kind == EVENT_CLEAR && set_play == SET_PLAY_NONE)
		return action_of(kick, SPADL_CLEARANCE, SPADL_SUCCESS);
	return action_of(kick, type_of_pass(kick, set_play),
		kick->outcome == ENDED_OFFSIDE ? SPADL_OFFSIDE
			: reached_mate         ? SPADL_SUCCESS
					       : SPADL_FAIL);
}

/* A restart is one action, from its spot, however many kicks its taker needs. */
static void add_restart(struct conversion *conversion, const struct event *kick)
{
	const struct event *restart = conversion->restart;

	if (kick->outcome == ENDED_KEPT && kick->other == kick->player)
		return;
	struct spadl_action action = action_of_kick(kick, restart->set_play);

	action.start = restart->start;
	add(conversion, action);
	conversion->restart = NULL;
}

/* A touch that is tackled or shared needs no action of its own, since the opponent's follows. */
static void add_kick(struct conversion *conversion, const struct event *kick, bool is_shared)
{
	bool is_tackled = kick->other != NOBODY &&
		touch_starts_tackle(conversion->replay->match, kick->end_frame, kick->other);

	if (conversion->restart)
		add_restart(conversion, kick);
	else if (kick->kind != EVENT_DRIBBLE && kick->kind != EVENT_HOLD)
		add(conversion, action_of_kick(kick, SET_PLAY_NONE));
	else if ((kick->outcome == ENDED_LOST || kick->outcome == ENDED_OUT) && !is_tackled)
		add(conversion,
			action_of(kick,
				kick->kind == EVENT_DRIBBLE ? SPADL_TAKE_ON : SPADL_BAD_TOUCH,
				SPADL_FAIL));
	else if (is_shared)
		end_run(conversion);
	else
		extend_run(conversion, kick->frame, kick->player, kick->start, kick->end);
	conversion->kick = kick;
}

static bool is_save(const struct conversion *conversion, int frame, int player)
{
	const struct event *shot = conversion->kick;

	return shot && shot->outcome == ENDED_SAVED && shot->end_frame == frame &&
		shot->other == player;
}

static bool is_missed_tackle(const struct spadl_action *action)
{
	return action->type == SPADL_TACKLE && action->result == SPADL_FAIL;
}

/* A cross may have struck the keeper before he holds it. */
static enum spadl_type type_of_catch(const struct spadl_actions *actions, int keeper)
{
	for (int i = actions->list.count - 1; i >= 0; i--) {
		const struct spadl_action *last = &actions->list.items[i];
		bool is_cross = last->type == SPADL_CROSS || last->type == SPADL_CORNER_CROSSED ||
			last->type == SPADL_FREEKICK_CROSSED;

		if (is_cross && player_side(last->player) != player_side(keeper))
			return SPADL_KEEPER_CLAIM;
		if (!is_missed_tackle(last) &&
			!(last->type == SPADL_INTERCEPTION && last->player == keeper))
			break;
	}
	return SPADL_KEEPER_PICK_UP;
}

/* What one of the players who touched the ball did. */
static void add_toucher(
	struct conversion *conversion, const struct moment_events *now, int player, bool moves)
{
	const struct event *kick = events_kick_at(conversion->events, now->frame, player);
	const struct event *tackle = find(now, EVENT_TACKLE, player);
	const struct replay *replay = conversion->replay;
	struct vec ball = match_frame(replay->match, now->frame - 1)->ball;
	bool is_shared = players_sole(replay->moments[now->frame].touchers) == NOBODY;

	if (is_save(conversion, now->frame, player)) {
		add_touch(conversion, SPADL_KEEPER_SAVE, now->frame, player, moves);
	} else if (find(now, EVENT_CATCH, player)) {
		add_touch(conversion, type_of_catch(&conversion->actions, player), now->frame,
			player, false);
	} else if (tackle && !(kick && moves)) {
		if (tackle->outcome == ENDED_WON)
			add_touch(conversion, SPADL_TACKLE, now->frame, player, moves);
	} else {
		if (find(now, EVENT_INTERCEPTION, player))
			add_touch(conversion, SPADL_INTERCEPTION, now->frame, player, false);
		if (kick && moves)
			add_kick(conversion, kick, is_shared);
		else if (!conversion->restart && (!is_shared || conversion->run.player == player))
			extend_run(conversion, now->frame, player, ball, ball);
	}
}

/* Whose touch is taken to have moved the ball: the highest claim. */
static int claim_of(
	const struct conversion *conversion, const struct moment_events *now, int player)
{
	const struct event *kick = events_kick_at(conversion->events, now->frame, player);
	const struct event *tackle = find(now, EVENT_TACKLE, player);

	if (find(now, EVENT_CATCH, player))
		return 5;
	if (kick && kick->kind == EVENT_SHOT)
		return 4;
	if (tackle && tackle->outcome == ENDED_WON)
		return 3;
	return kick ? 1 + (kick->outcome == ENDED_LOST) : 0;
}

static void add_touchers(struct conversion *conversion, const struct moment_events *now)
{
	const struct replay *replay = conversion->replay;
	uint32_t touchers =
		replay_touch_is_live(replay, now->frame) ? replay->moments[now->frame].touchers : 0;

	if (!touchers)
		return;
	int mover = replay_main_toucher(replay, now->frame, touchers);

	EACH_PLAYER (player, touchers)
		if (claim_of(conversion, now, player) > claim_of(conversion, now, mover))
			mover = player;
	if (conversion->restart && conversion->restart->player != mover)
		conversion->restart = NULL;
	EACH_PLAYER (player, touchers & ~(1U << mover))
		add_toucher(conversion, now, player, false);
	add_toucher(conversion, now, mover, true);
}

/* The touch that scored, whatever it was meant as, replaces what it and later ones became. */
static void add_goal(struct conversion *conversion, const struct event *goal)
{
	struct spadl_actions *actions = &conversion->actions;
	const struct event *kick = conversion->kick;
	bool is_own = goal->outcome == ENDED_OWN_GOAL;
	struct spadl_action shot =
		action_of(goal, SPADL_SHOT, is_own ? SPADL_OWNGOAL : SPADL_SUCCESS);

	shot.player = is_own ? goal->other : goal->player;
	shot.frame = goal->first_frame;
	if (shot.player == NOBODY)
		return;
	if (kick && kick->outcome == ENDED_GOAL && kick->player == shot.player &&
		kick->end_frame == goal->frame) {
		shot.frame = kick->frame; /* he may have sent his own shot on */
		shot.start = kick->start;
	}
	if (conversion->run.player == shot.player)
		conversion->run.end = shot.start;
	end_run(conversion);
	while (actions->list.count > 0 && ARRAY_LAST(&actions->list)->frame >= shot.frame) {
		const struct spadl_action *last = ARRAY_LAST(&actions->list);

		if (last->type == SPADL_INTERCEPTION && last->frame == shot.frame)
			break;
		if (last->type == SPADL_SHOT_FREEKICK)
			shot.type = SPADL_SHOT_FREEKICK;
		actions->list.count--;
	}
	add(conversion, shot);
}

static void add_card(struct conversion *conversion, const struct event *card)
{
	struct spadl_actions *actions = &conversion->actions;
	struct spadl_action *foul = actions->list.count > 0 ? ARRAY_LAST(&actions->list) : NULL;

	if (foul && foul->type == SPADL_FOUL && foul->player == card->player)
		foul->result = card->outcome == ENDED_RED ? SPADL_RED_CARD : SPADL_YELLOW_CARD;
}

/* It parts a run in two, so that each action starts where the one before it ends. */
static void add_missed_tackle(struct conversion *conversion, const struct event *tackle)
{
	struct spadl_action rest = conversion->run;

	conversion->run.end = rest.start = tackle->start;
	rest.frame = tackle->frame + 1;
	add(conversion, action_of(tackle, SPADL_TACKLE, SPADL_FAIL));
	conversion->run = rest;
}

static void add_frame(struct conversion *conversion, const struct moment_events *now)
{
	for (const struct event *event = now->first; event < now->end; event++)
		if (event->kind == EVENT_RESTART) {
			end_run(conversion);
			conversion->restart = event->player != NOBODY ? event : NULL;
		} else if (event->kind == EVENT_TACKLE && event->outcome == ENDED_MISSED) {
			add_missed_tackle(conversion, event);
		}
	add_touchers(conversion, now);
	for (const struct event *event = now->first; event < now->end; event++)
		if (event->kind == EVENT_GOAL)
			add_goal(conversion, event);
		else if (event->kind == EVENT_FOUL && event->player != NOBODY)
			add(conversion, action_of(event, SPADL_FOUL, SPADL_FAIL));
		else if (event->kind == EVENT_CARD)
			add_card(conversion, event);
	if (!replay_ball_is_free(conversion->replay, now->frame)) {
		end_run(conversion);
		conversion->restart = NULL;
	}
}

/* A tackle or an interception succeeds if its side plays the ball next. */
static void judge_winnings(struct spadl_actions *actions)
{
	enum side next = SIDE_NONE;

	for (int i = actions->list.count - 1; i >= 0; i--) {
		struct spadl_action *action = &actions->list.items[i];
		enum side side = player_side(action->player);

		if (is_missed_tackle(action))
			continue;
		if ((action->type == SPADL_TACKLE || action->type == SPADL_INTERCEPTION) &&
			next == side_other(side))
			action->result = SPADL_FAIL;
		next = side;
	}
}

/* Whether the ball stayed in play between the two frames, or in a goalkeeper's hands. */
static bool play_runs_on(const struct replay *replay, const struct spadl_action *from, int until)
{
	int frame = from->frame;

	if (from->type >= SPADL_KEEPER_SAVE && from->type <= SPADL_KEEPER_PICK_UP)
		while (frame < until &&
			match_frame(replay->match, frame)->mode.kind == MODE_FREE_KICK)
			frame++;
	while (frame < until && replay_ball_is_free(replay, frame))
		frame++;
	return frame >= until;
}

/* As in socceraction, a gap between two actions of a side is a dribble by the second player. */
static struct spadl_actions fill_gaps(
	const struct replay *replay, const struct spadl_actions *actions)
{
	struct spadl_actions filled = { 0 };
	int last = -1; /* in `filled`, the last action that touched the ball */

	ARRAY_EACH (action, &actions->list) {
		struct spadl_action *before = last < 0 ? NULL : &filled.list.items[last];

		if (before && !is_missed_tackle(action) &&
			player_side(before->player) == player_side(action->player) &&
			vec_distance(before->end, action->start) >= SHORTEST_DRIBBLE &&
			play_runs_on(replay, before, action->frame)) {
			struct spadl_action dribble = { SPADL_DRIBBLE, SPADL_SUCCESS,
				ARRAY_LAST(&filled.list)->frame +
					(action->frame - ARRAY_LAST(&filled.list)->frame) / 2,
				action->player, before->end, action->start };

			ARRAY_PUSH(&filled.list, dribble);
		}
		ARRAY_PUSH(&filled.list, *action);
		if (!is_missed_tackle(action))
			last = filled.list.count - 1;
	}
	return filled;
}

struct spadl_actions actions_of(const struct replay *replay, const struct events *events)
{
	struct conversion conversion = { .replay = replay, .events = events, .run.player = NOBODY };
	int next = 0;

	for (int frame = 0; events->list.count && frame < replay->match->frames.count; frame++) {
		struct moment_events now = { frame, events->list.items + next, NULL };

		while (next < events->list.count && events->list.items[next].frame == frame)
			next++;
		now.end = events->list.items + next;
		add_frame(&conversion, &now);
	}
	end_run(&conversion);
	struct spadl_actions actions = fill_gaps(replay, &conversion.actions);

	judge_winnings(&actions);
	free(conversion.actions.list.items);
	return actions;
}
