/* The referee's calls, and changes to the line-ups. */
#include "events/finders.h"

/* Logs before v4 have no card bits, but do show that a player was sent off. */
static const uint32_t SENT_OFF = STATE_RED_CARD | STATE_DISCARD;

static bool same_mode(const struct frame *a, const struct frame *b)
{
	return a->mode.kind == b->mode.kind && a->mode.side == b->mode.side;
}

static uint32_t side_with(const struct frame *frame, enum side side, uint32_t state)
{
	return players_with(frame, state) & players_of_side(side);
}

/* The frame in which this frame's mode began. */
static int mode_start(const struct match *match, int frame)
{
	while (frame > 0 && same_mode(match_frame(match, frame - 1), match_frame(match, frame)))
		frame--;
	return frame;
}

static bool follows_catch(const struct match *match, int frame)
{
	const struct frame *first = match_frame(match, mode_start(match, frame));

	return side_with(first, first->mode.side, STATE_CATCH);
}

static enum set_play set_play_of(const struct match *match, int frame)
{
	switch (match_frame(match, frame)->mode.kind) {
	case MODE_KICK_OFF:
		return SET_PLAY_KICK_OFF;
	case MODE_KICK_IN:
		return SET_PLAY_KICK_IN;
	case MODE_CORNER_KICK:
		return SET_PLAY_CORNER;
	case MODE_GOAL_KICK:
		return SET_PLAY_GOAL_KICK;
	case MODE_FREE_KICK:
		return follows_catch(match, frame) ? SET_PLAY_KEEPER_KICK : SET_PLAY_FREE_KICK;
	case MODE_INDIRECT_FREE_KICK:
	case MODE_PENALTY_KICK:
		return SET_PLAY_FREE_KICK;
	default:
		return SET_PLAY_NONE;
	}
}

enum set_play calls_set_play(const struct replay *replay, int frame)
{
	return set_play_of(replay->match, frame - 1);
}

static int find_kicker(const struct frame *now, enum side side)
{
	return players_nearest(now - 1,
		side_with(now, side, STATE_KICK) & ~side_with(now, side, STATE_KICK_FAULT),
		now[-1].ball);
}

/* For the restart that is over in frame `end`. A goal kick is taken some frames before that. */
static void add_restart(const struct match *match, int end, struct events *events)
{
	struct mode mode = match_frame(match, end - 1)->mode;
	int frame = mode.kind == MODE_GOAL_KICK ? mode_start(match, end - 1) + 1 : end;

	while (frame < end && find_kicker(match_frame(match, frame), mode.side) == NOBODY)
		frame++;
	const struct frame *now = match_frame(match, frame);
	struct event *restart =
		events_add(events, EVENT_RESTART, frame, mode.side, find_kicker(now, mode.side));

	restart->set_play = set_play_of(match, end - 1);
	restart->start = now[-1].ball;
}

static void add_offside(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);
	enum side side = now->mode.side;
	int passer = replay->moments[frame - 1].last_toucher;
	uint32_t suspects = side_with(now - 1, side, STATE_STAND);

	if (passer != NOBODY && suspects != 1U << passer)
		suspects &= ~(1U << passer);
	events_add(events, EVENT_OFFSIDE, frame, side,
		players_nearest(now - 1, suspects, now[-1].ball))
		->start = now[-1].ball;
}

/* The state bits that mark whoever committed an offence; 0 if the mode is no foul. */
static uint32_t offender_mark(enum mode_kind mode)
{
	switch (mode) {
	case MODE_FOUL_CHARGE:
	case MODE_FOUL_PUSH:
	case MODE_FOUL_MULTIPLE_ATTACK:
	case MODE_FOUL_BALLOUT:
		return STATE_TACKLE;
	case MODE_BACK_PASS:
	case MODE_CATCH_FAULT:
		return STATE_GOALIE;
	case MODE_FREE_KICK_FAULT:
		return STATE_FREE_KICK_FAULT;
	case MODE_ILLEGAL_DEFENSE:
		return STATE_STAND;
	default:
		return 0;
	}
}

static void add_foul(const struct frame *now, int frame, struct events *events)
{
	enum side side = now->mode.side;
	uint32_t mark = offender_mark(now->mode.kind);
	uint32_t marked = side_with(now, side, mark);
	struct event *foul = events_add(events, EVENT_FOUL, frame, side,
		players_nearest(now - 1, marked ? marked : side_with(now - 1, side, STATE_STAND),
			now[-1].ball));

	foul->offence = now->mode.kind;
	foul->start = now[-1].ball;
	if (mark == STATE_TACKLE)
		foul->other = players_nearest(
			now - 1, side_with(now - 1, side_other(side), STATE_STAND), now[-1].ball);
}

static void add_mode_change(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (mode_is_restart(now[-1].mode.kind))
		add_restart(replay->match, frame, events);
	if (now->mode.kind == MODE_OFFSIDE)
		add_offside(replay, frame, events);
	else if (offender_mark(now->mode.kind))
		add_foul(now, frame, events);
}

static void add_line_up_changes(const struct frame *now, int frame, struct events *events)
{
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player *was = &now[-1].players[i];
		const struct player *is = &now->players[i];
		bool sent_off = is->state & SENT_OFF;

		if (is->state == was->state && is->type == was->type)
			continue;
		if (!player_is_on_pitch(was) || was->state & SENT_OFF)
			continue;
		if (sent_off || is->state & ~was->state & STATE_YELLOW_CARD)
			events_add(events, EVENT_CARD, frame, player_side(i), i)->outcome =
				sent_off ? ENDED_RED : ENDED_YELLOW;
		if (player_is_on_pitch(is) && is->type != was->type)
			events_add(events, EVENT_SUBSTITUTION, frame, player_side(i), i);
		if (!player_is_on_pitch(is) && !sent_off && now->mode.kind != MODE_TIME_OVER)
			events_add(events, EVENT_DISCONNECT, frame, player_side(i), i);
	}
}

void calls_add(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (!same_mode(now - 1, now) && !now->after_gap)
		add_mode_change(replay, frame, events);
	add_line_up_changes(now, frame, events);
}
