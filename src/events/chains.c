#include "events/chains.h"

#include <string.h>

#include "events/possessions.h"
#include "events/set_pieces.h"
#include "replay/frame_threat.h"

static const struct action NO_ACTION = { NULL, 0, NOBODY, { NAN, NAN }, { NAN, NAN }, NAN };

/* Possessions come in order, so each list is gone through once. */
struct tracer {
	const struct replay *replay;
	const struct events *events;
	const struct fitted *fitted;
	struct chains *chains;
	int touch, event, goal; /* the next to look at */
};

static struct chain blank_chain(const struct tracer *tracer, enum side side, int frame)
{
	return (struct chain){ .side = side,
		.frame = frame,
		.last_frame = frame,
		.place = match_frame(tracer->replay->match, frame)->ball,
		.first_station = tracer->chains->stations.count,
		.max_threat = NAN,
		.cost = NAN,
		.key = NO_ACTION,
		.through = NO_ACTION };
}

/* A further touch by the same player moves his last station on. */
static void add_touch(struct tracer *tracer, const struct touch *touch, struct chain *chain)
{
	const struct frame *before = match_frame(tracer->replay->match, touch->frame - 1);
	struct station station = { touch->frame, touch->player, before->ball,
		threat_in_frame(tracer->replay, tracer->fitted, touch->frame - 1, chain->side),
		mode_is_restart(before->mode.kind) };
	struct station *last = chain->stations ? ARRAY_LAST(&tracer->chains->stations) : NULL;

	chain->max_threat = fmax(chain->max_threat, station.threat);
	if (last && last->frame == touch->frame) {
		/* Of two team-mates at the ball, the one who kicked it. */
		if (events_kick_at(tracer->events, touch->frame, touch->player))
			last->player = touch->player;
	} else if (chain->stations >= 2 && !station.is_restart && !last->is_restart &&
		last->player == touch->player && last[-1].player == touch->player) {
		*last = station;
	} else {
		ARRAY_PUSH(&tracer->chains->stations, station);
		chain->stations++;
	}
}

static void add_stations(struct tracer *tracer, struct chain *chain)
{
	const struct replay *replay = tracer->replay;

	for (; tracer->touch < replay->touches.count; tracer->touch++) {
		const struct touch *touch = &replay->touches.items[tracer->touch];

		if (touch->frame > chain->last_frame)
			break;
		if (touch->frame >= chain->frame && player_side(touch->player) == chain->side &&
			replay_touch_is_live(replay, touch->frame))
			add_touch(tracer, touch, chain);
	}
}

static const char *action_kind(
	const struct events *events, const struct station *from, const struct station *to)
{
	const struct event *kick = events_kick_at(events, from->frame, from->player);

	if (to->is_restart)
		return "restart_won";
	if (from->player == to->player)
		return "carry";
	if (kick && kick->kind == EVENT_PASS)
		return kick->through ? "through_ball" : kick->cross ? "cross" : "pass";
	if (kick && kick->kind == EVENT_SHOT)
		return "rebound";
	return kick && kick->kind == EVENT_CLEAR ? "clearance" : "loose_ball";
}

static void weigh_actions(const struct tracer *tracer, struct chain *chain)
{
	for (int i = 1; i < chain->stations; i++) {
		const struct station *to =
			&tracer->chains->stations.items[chain->first_station + i];
		const struct station *from = to - 1;
		struct action action = { action_kind(tracer->events, from, to), from->frame,
			from->player, from->ball, to->ball, to->threat - from->threat };

		if (action.gain > (chain->key.kind ? chain->key.gain : 0))
			chain->key = action;
		if (strcmp(action.kind, "through_ball") == 0)
			chain->through = action;
	}
}

/* Returns the side's last kick, or NULL. */
static const struct event *count_kicks(struct tracer *tracer, struct chain *chain)
{
	const struct event *last = NULL;

	for (; tracer->event < tracer->events->list.count; tracer->event++) {
		const struct event *kick = &tracer->events->list.items[tracer->event];

		if (kick->frame > chain->last_frame)
			break;
		if (kick->frame < chain->frame || kick->side != chain->side || !event_is_kick(kick))
			continue;
		last = kick;
		chain->passes += kick->kind == EVENT_PASS;
		chain->crosses +=
			kick->kind == EVENT_PASS && kick->cross && kick->outcome == ENDED_COMPLETED;
		chain->shots += kick->kind == EVENT_SHOT;
		if (kick->kind == EVENT_SHOT && isfinite(kick->xg))
			chain->xg += kick->xg;
	}
	return last;
}

/* The next goal that the log shows, if it falls no later than this frame. */
static const struct event *take_goal(struct tracer *tracer, int frame)
{
	while (tracer->goal < tracer->events->list.count &&
		tracer->events->list.items[tracer->goal].frame <= frame) {
		const struct event *event = &tracer->events->list.items[tracer->goal++];

		if (event->kind == EVENT_GOAL && event->outcome != ENDED_UNSEEN)
			return event;
	}
	return NULL;
}

/* A goal for a side that never had the ball is a chain of one frame. */
static void add_gift(struct tracer *tracer, const struct event *goal)
{
	struct chain chain = blank_chain(tracer, goal->side, goal->frame);

	chain.start = "gift";
	chain.end = "goal";
	chain.goal = true;
	ARRAY_PUSH(&tracer->chains->list, chain);
}

/* A possession runs on while play is dead, until the other side has its restart. */
static int last_frame_in_play(const struct replay *replay, const struct possession *possession)
{
	int frame = possession->end_frame - 1;

	while (frame > possession->first_frame && !replay_ball_is_free(replay, frame) &&
		!mode_is_restart(match_frame(replay->match, frame)->mode.kind))
		frame--;
	return frame;
}

static const char *start_of(const struct replay *replay, const struct possession *possession)
{
	const char *restart = set_piece_kind_at(replay->match, possession->first_frame);

	return possession->won ? "win" : restart ? restart : "loose_ball";
}

static const char *end_of(const struct replay *replay, const struct possession *possession,
	const struct chain *chain, const struct event *kick)
{
	if (possession->end == POSSESSION_UNFINISHED)
		return "unfinished";
	const struct frame *next = match_frame(replay->match, chain->last_frame + 1);
	bool was_live = replay_ball_is_free(replay, chain->last_frame);
	enum mode_kind call = next->mode.kind;

	if (kick && kick->kind == EVENT_SHOT && kick->end_frame >= chain->last_frame - 1)
		return "shot";
	if (call == MODE_OFFSIDE)
		return "offside";
	if (was_live && mode_follows_ball_out(call))
		return "out";
	if (was_live && call >= MODE_FOUL_CHARGE && call <= MODE_CATCH_FAULT)
		return "foul";
	if (possession->end != POSSESSION_LOST || !was_live)
		return "stoppage";
	if (kick && kick->kind == EVENT_SHOT)
		return "shot";
	return kick && (kick->kind == EVENT_PASS || kick->kind == EVENT_CLEAR) ? "intercepted"
									       : "dispossessed";
}

static void add_chain(struct tracer *tracer, const struct possession *possession)
{
	const struct event *goal;

	while ((goal = take_goal(tracer, possession->first_frame)))
		add_gift(tracer, goal);
	struct chain chain = blank_chain(tracer, possession->side, possession->first_frame);

	goal = take_goal(tracer, possession->end_frame);
	chain.goal = goal && goal->side == chain.side;
	chain.last_frame =
		goal ? goal->frame - !chain.goal : last_frame_in_play(tracer->replay, possession);
	chain.start = start_of(tracer->replay, possession);
	add_stations(tracer, &chain);
	weigh_actions(tracer, &chain);
	const struct event *kick = count_kicks(tracer, &chain);

	chain.end = chain.goal ? "goal"
		: goal         ? "own_goal"
			       : end_of(tracer->replay, possession, &chain, kick);
	ARRAY_PUSH(&tracer->chains->list, chain);
	if (goal && !chain.goal)
		add_gift(tracer, goal);
}

static bool gives_ball_away(const struct chain *chain)
{
	static const char *const ENDS[] = { "intercepted", "dispossessed", "out", "offside",
		"foul" };

	for (int i = 0; i < COUNT_OF(ENDS); i++)
		if (strcmp(chain->end, ENDS[i]) == 0)
			return true;
	return false;
}

static double worth_at(const struct tracer *tracer, const struct station *station)
{
	return worth_in_frame(
		tracer->replay, tracer->fitted, station->frame - 1, player_side(station->player));
}

static void price_losses(const struct tracer *tracer)
{
	struct chains *chains = tracer->chains;

	for (int i = 0; i < chains->list.count; i++) {
		struct chain *chain = &chains->list.items[i];

		if (!chain->stations || !gives_ball_away(chain))
			continue;
		double cost = worth_at(tracer, chain_last_station(chains, chain));

		if (i + 1 < chains->list.count && chain[1].side != chain->side && chain[1].stations)
			cost += worth_at(tracer, &chains->stations.items[chain[1].first_station]);
		chain->cost = fmax(0, cost);
	}
}

void chains_find(const struct replay *replay, const struct events *events,
	const struct fitted *fitted, struct chains *chains)
{
	struct tracer tracer = {
		.replay = replay, .events = events, .fitted = fitted, .chains = chains
	};
	struct possessions possessions;
	const struct event *goal;

	*chains = (struct chains){ 0 };
	possessions_find(replay, events, &possessions);
	ARRAY_EACH (possession, &possessions.list)
		add_chain(&tracer, possession);
	while ((goal = take_goal(&tracer, replay->match->frames.count)))
		add_gift(&tracer, goal);
	price_losses(&tracer);
	possessions_free(&possessions);
}

void chains_free(struct chains *chains)
{
	free(chains->list.items);
	free(chains->stations.items);
}
