#include "events/referee.h"

#include "events/restarts.h"

/* Logs before v4 have no card bits, but do show that a player was sent off. */
static const uint32_t SENT_OFF = STATE_RED_CARD | STATE_DISCARD;

static void add_offside(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);
	enum side side = now->mode.side;
	int passer = replay->moments[frame - 1].last_toucher;
	uint32_t suspects = players_of_side_with(now - 1, side, STATE_STAND);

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

bool referee_penalises(const struct match *match, int frame, enum side side)
{
	struct mode call = match_frame(match, frame)->mode;

	return call.side == side && mode_is_offence(call.kind);
}

static bool is_newly_booked(const struct frame *now, int player)
{
	return now->players[player].state & ~now[-1].players[player].state &
		(SENT_OFF | STATE_YELLOW_CARD);
}

int referee_foul_tackler(const struct match *match, int frame)
{
	const struct frame *now = match_frame(match, frame);
	uint32_t booked = 0, tried = 0;

	if (offender_mark(now->mode.kind) != STATE_TACKLE || mode_equals(now->mode, now[-1].mode))
		return NOBODY;
	/* A red card wipes his other state bits. */
	EACH_PLAYER (i, players_of_side_with(now - 1, now->mode.side, STATE_STAND)) {
		booked |= (uint32_t)is_newly_booked(now, i) << i;
		tried |= (uint32_t)touch_starts_tackle(match, frame, i) << i;
	}
	uint32_t hit = tried & ~players_with(now, STATE_TACKLE_FAULT);

	return players_nearest(now - 1, booked ? booked : hit ? hit : tried, now[-1].ball);
}

static void add_foul(const struct match *match, int frame, struct events *events)
{
	const struct frame *now = match_frame(match, frame);
	enum side side = now->mode.side;
	uint32_t mark = offender_mark(now->mode.kind);
	uint32_t marked = players_of_side_with(now, side, mark);
	int offender = referee_foul_tackler(match, frame);

	if (offender == NOBODY)
		offender = players_nearest(now - 1,
			marked ? marked : players_of_side_with(now - 1, side, STATE_STAND),
			now[-1].ball);
	struct event *foul = events_add(events, EVENT_FOUL, frame, side, offender);

	foul->offence = now->mode.kind;
	foul->start = now[-1].ball;
	if (mark == STATE_TACKLE)
		foul->other = players_nearest(now - 1,
			players_of_side_with(now - 1, side_other(side), STATE_STAND), now[-1].ball);
}

static void add_mode_change(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (mode_is_restart(now[-1].mode.kind))
		restarts_add(replay->match, frame, events);
	if (now->mode.kind == MODE_OFFSIDE)
		add_offside(replay, frame, events);
	else if (offender_mark(now->mode.kind))
		add_foul(replay->match, frame, events);
}

static void add_line_up_changes(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);

	EACH_PLAYER (i, replay->moments[frame].changed) {
		const struct player *was = &now[-1].players[i];
		const struct player *is = &now->players[i];
		bool sent_off = is->state & SENT_OFF;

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

void referee_add_calls(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (!mode_equals(now[-1].mode, now->mode) && !now->after_gap)
		add_mode_change(replay, frame, events);
	add_line_up_changes(replay, frame, events);
}
