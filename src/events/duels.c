/* Tackles, catches and entries into the penalty area. */
#include "events/finders.h"
#include "events/kick.h"
#include "replay/touch.h"

static enum event_outcome outcome_of_tackle(const struct frame *now, int player)
{
	if (now->players[player].state & STATE_TACKLE_FAULT)
		return ENDED_MISSED;
	return now->mode.kind == MODE_FOUL_CHARGE && now->mode.side == player_side(player)
		? ENDED_FOUL
		: ENDED_WON;
}

void duels_add_tackles(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (!replay_touch_is_live(replay, frame))
		return;

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		uint32_t state = now->players[i].state;

		if (!(state & (STATE_TACKLE | STATE_TACKLE_FAULT)) ||
			!touch_starts_tackle(replay->match, frame, i))
			continue;
		struct event *tackle = events_add(events, EVENT_TACKLE, frame, player_side(i), i);

		tackle->outcome = outcome_of_tackle(now, i);
		tackle->start = now[-1].ball;
	}
}

static void add_catches(const struct replay *replay, struct events *events)
{
	ARRAY_EACH (touch, &replay->touches)
		if (touch->kind == TOUCH_CATCH && replay_touch_is_live(replay, touch->frame))
			events_add(events, EVENT_CATCH, touch->frame, player_side(touch->player),
				touch->player)
				->start = match_frame(replay->match, touch->frame - 1)->ball;
}

/*
 * A side's first touch in the box, since it last played the ball outside or play stopped. A
 * shot from outside is thus no entry, and a scramble in the box is only one.
 */
static void add_box_entries(const struct replay *replay, struct events *events)
{
	bool inside[SIDES] = { false };

	for (int frame = 1; frame < replay->match->frames.count; frame++) {
		int player = players_sole(replay->moments[frame].touchers);
		struct vec ball = match_frame(replay->match, frame - 1)->ball;

		if (!replay_is_open_play(replay, frame - 1))
			inside[SIDE_LEFT] = inside[SIDE_RIGHT] = false;
		if (player == NOBODY || !replay_touch_is_live(replay, frame))
			continue;
		enum side side = player_side(player);
		bool was_inside = inside[side];

		inside[side] = pitch_in_own_box(side_other(side), ball);
		inside[side_other(side)] &= pitch_in_own_box(side, ball);
		if (inside[side] && !was_inside)
			events_add(events, EVENT_BOX_ENTRY, frame, side, player)->start = ball;
	}
}

void duels_find(const struct replay *replay, struct events *events)
{
	add_catches(replay, events);
	add_box_entries(replay, events);
}
