#include "choices/aftermath.h"

#include "choices/sight.h"

static const int SIGNAL_FRAMES = 2; /* on either side of the give */
static const int AFTERMATH_FRAMES = 50;

static int within_log(const struct match *match, int frame)
{
	return frame < 0 ? 0 : frame < match->frames.count ? frame : match->frames.count - 1;
}

static int first_command_after(const struct match *match, int frame)
{
	int low = 0;
	int high = match->commands.count;

	while (low < high) {
		int middle = low + (high - low) / 2;

		if (match->commands.items[middle].frame <= frame)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* The .rcl is preferred, because the frames' counter takes (pointto off) for pointing. */
static void add_signals(const struct match *match, struct onetwo *onetwo)
{
	int before = within_log(match, onetwo->frame - SIGNAL_FRAMES - 1);
	int last = within_log(match, onetwo->frame + SIGNAL_FRAMES);
	const struct player *from = &match_frame(match, before)->players[onetwo->passer];
	const struct player *to = &match_frame(match, last)->players[onetwo->passer];

	onetwo->spoke = from->says != to->says;
	onetwo->pointed = !match->has_commands && from->points != to->points;
	for (int i = first_command_after(match, before);
		i < match->commands.count && match->commands.items[i].frame <= last; i++) {
		const struct command *command = &match->commands.items[i];

		if (command->player != onetwo->passer)
			continue;
		onetwo->spoke |= command->kind == COMMAND_SAY;
		onetwo->pointed |= command->kind == COMMAND_POINTTO && !isnan(command->args[0]);
	}
}

static bool shoots(const struct onetwo_inputs *inputs, int frame, enum side side)
{
	int toucher = players_sole(inputs->replay->moments[frame].touchers);

	if (toucher == NOBODY || player_side(toucher) != side)
		return false;
	const struct event *kick = events_kick_at(inputs->events, frame, toucher);

	return kick && kick->kind == EVENT_SHOT;
}

/* A shot is not undone by the save that ends it, and may still go in after the window. */
static enum followed what_followed(
	const struct onetwo_inputs *inputs, enum side side, int start, int end)
{
	const struct match *match = inputs->replay->match;
	int last = within_log(match, end + AFTERMATH_FRAMES);
	bool shot = false;

	for (int frame = start; frame <= last; frame++) {
		struct mode mode = match_frame(match, frame)->mode;

		if (shoots(inputs, frame, side)) {
			const struct flight *flight = replay_flight_at(inputs->replay, frame);

			shot = true;
			last = flight && flight->end_frame > last ? flight->end_frame : last;
		}
		if (frame < end)
			continue;
		if (mode.kind == MODE_GOAL && match_goal_side(match, frame) == side)
			return FOLLOWED_GOAL;
		if (inputs->replay->moments[frame].possession == side_other(side))
			return shot ? FOLLOWED_SHOT : FOLLOWED_LOSS;
		if (mode.kind != MODE_PLAY_ON)
			return shot ? FOLLOWED_SHOT : FOLLOWED_STOPPAGE;
	}
	return shot ? FOLLOWED_SHOT : FOLLOWED_KEPT;
}

void aftermath_add(const struct onetwo_inputs *inputs, struct onetwo *onetwo)
{
	const struct match *match = inputs->replay->match;
	int decision = onetwo->status == ONETWO_MISSED ? onetwo->frame : onetwo->frame - 1;

	onetwo->wall_in_view =
		sight_had_player(inputs->replay, decision, onetwo->passer, onetwo->wall);
	add_signals(match, onetwo);
	onetwo->followed = what_followed(
		inputs, player_side(onetwo->passer), onetwo->frame, onetwo->end_frame);
}
