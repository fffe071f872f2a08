#include "events/box_entries.h"

void box_entries_find(const struct replay *replay, struct events *events)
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
