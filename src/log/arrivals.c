#include "log/arrivals.h"

#include "base/memory.h"
#include "game/players.h"
#include "log/request_quick.h"

/* Each is a set of players. */
struct arrival {
	uint32_t heard, clashed;
	uint32_t left_leg, right_leg; /* that a body command has used */
};

void arrivals_init(const struct match *match, struct arrivals *arrivals)
{
	*arrivals = (struct arrivals){ .frames = MEMORY_NEW(struct arrival, match->frames.count) };
}

void arrivals_free(struct arrivals *arrivals)
{
	free(arrivals->frames);
}

void arrivals_move_to(
	const struct alignment *alignment, struct stamp stamp, struct arrivals *arrivals)
{
	int frame = alignment_shown(alignment, stamp);
	bool is_shown = frame >= 0 && alignment->shown[frame].cycle == stamp.cycle &&
		(stamp.stopped == STAMP_UNCOUNTED ||
			alignment->shown[frame].stopped == stamp.stopped);

	/* Without the count, a stoppage's commands have the stamp of the frame before it. */
	if (stamp.stopped == STAMP_UNCOUNTED && alignment->newest_frame == ALIGNMENT_NO_FRAME)
		is_shown = false;
	arrivals->now = is_shown ? &arrivals->frames[frame] : NULL;
}

void arrivals_note(int player, int legs, struct arrivals *arrivals)
{
	struct arrival *now = arrivals->now;

	if (!now)
		return;
	uint32_t bit = 1U << player, left = legs & LEG_LEFT ? bit : 0,
		 right = legs & LEG_RIGHT ? bit : 0;

	now->heard |= bit;
	now->clashed |=
		(now->left_leg & left) | (now->right_leg & right) | (legs & LEG_TWICE ? bit : 0);
	now->left_leg |= left;
	now->right_leg |= right;
}

void arrivals_count(const struct arrivals *arrivals, struct match *match)
{
	int first = 0, last = match->frames.count - 1;

	/* The file may begin or end in the middle of a cycle, so those two are not judged. */
	while (first < last && !arrivals->frames[first].heard)
		first++;
	while (last > first && !arrivals->frames[last].heard)
		last--;
	for (int i = first + 1; i < last; i++) {
		const struct frame *frame = match_frame(match, i);
		const struct arrival *arrival = &arrivals->frames[i];
		uint32_t unheard = ~arrival->heard & ((1U << MATCH_PLAYERS) - 1);

		if (!(unheard | arrival->clashed) || !frame_is_play_on(frame) ||
			(!arrival->heard && frame[1].stopped))
			continue;
		EACH_PLAYER (player, unheard)
			match->lateness[player].holes +=
				player_is_on_pitch(&frame->players[player]) &&
				player_is_on_pitch(&frame[1].players[player]);
		EACH_PLAYER (player, arrival->clashed)
			match->lateness[player].clashes++;
	}
}
