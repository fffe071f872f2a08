#include "events/touch_events.h"

#include "events/referee.h"

void touch_events_add_tackles(const struct replay *replay, int frame, struct events *events)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (!replay_touch_is_live(replay, frame))
		return;
	int offender = referee_foul_tackler(replay->match, frame);

	if (offender == NOBODY &&
		!(replay->moments[frame].states & (STATE_TACKLE | STATE_TACKLE_FAULT)))
		return;
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		uint32_t state = now->players[i].state;

		if (i != offender &&
			!((state & (STATE_TACKLE | STATE_TACKLE_FAULT)) &&
				touch_starts_tackle(replay->match, frame, i)))
			continue;
		struct event *tackle = events_add(events, EVENT_TACKLE, frame, player_side(i), i);

		tackle->outcome = i == offender      ? ENDED_FOUL
			: state & STATE_TACKLE_FAULT ? ENDED_MISSED
						     : ENDED_WON;
		tackle->start = now[-1].ball;
	}
}

/* The call for a catch outside the penalty area can come a frame late. */
static bool is_penalised(const struct match *match, const struct touch *touch)
{
	for (int frame = touch->frame; frame <= touch->frame + 1 && frame < match->frames.count;
		frame++) {
		struct mode call = match_frame(match, frame)->mode;

		if (call.kind == MODE_BACK_PASS || call.kind == MODE_CATCH_FAULT)
			return true;
	}
	return false;
}

void touch_events_find_catches(const struct replay *replay, struct events *events)
{
	ARRAY_EACH (touch, &replay->touches)
		if (touch->kind == TOUCH_CATCH && replay_touch_is_live(replay, touch->frame) &&
			!is_penalised(replay->match, touch))
			events_add(events, EVENT_CATCH, touch->frame, player_side(touch->player),
				touch->player)
				->start = match_frame(replay->match, touch->frame - 1)->ball;
}

void touch_events_find_box_entries(const struct replay *replay, struct events *events)
{
	bool inside[SIDES] = { false };

	for (int frame = 1; frame < replay->match->frames.count; frame++) {
		int player = players_sole(replay->moments[frame].touchers);
		struct vec ball = match_frame(replay->match, frame - 1)->ball;

		if (!replay_is_open_play(replay, frame - 1))
			inside[SIDE_LEFT] = inside[SIDE_RIGHT] = false;
		if (player == NOBODY || !replay_touch_is_live(replay, frame) ||
			referee_penalises(replay->match, frame, player_side(player)))
			continue;
		enum side side = player_side(player);
		bool was_inside = inside[side];

		inside[side] = pitch_in_own_box(side_other(side), ball);
		inside[side_other(side)] &= pitch_in_own_box(side, ball);
		if (inside[side] && !was_inside)
			events_add(events, EVENT_BOX_ENTRY, frame, side, player)->start = ball;
	}
}
