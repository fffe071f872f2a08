#include "choices/circumstance.h"

static const int VIEW_FRAMES = 3;   /* the widest view is renewed this often */
static const int SIGNAL_FRAMES = 2; /* on either side of the give */
static const int SEQUEL_FRAMES = 50;

static int within_log(const struct match *match, int frame)
{
	return frame < 0 ? 0 : frame < match->frames.count ? frame : match->frames.count - 1;
}

static bool was_in_view(const struct match *match, int decision, int viewer, int seen)
{
	for (int frame = within_log(match, decision - VIEW_FRAMES + 1); frame <= decision;
		frame++) {
		const struct player *players = match_frame(match, frame)->players;
		const struct player *own = &players[viewer];
		struct vec offset = vec_sub(players[seen].pos, own->pos);

		if (vec_angle_between(offset, player_face(own)) <= own->view_width / 2)
			return true;
	}
	return false;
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

	if (!match->has_commands) {
		const struct player *from = &match_frame(match, before)->players[onetwo->passer];
		const struct player *to = &match_frame(match, last)->players[onetwo->passer];

		onetwo->spoke = from->says != to->says;
		onetwo->pointed = from->points != to->points;
		return;
	}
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
enum onetwo_sequel circumstance_sequel(
	const struct onetwo_inputs *inputs, enum side side, int start, int end)
{
	const struct match *match = inputs->replay->match;
	int last = within_log(match, end + SEQUEL_FRAMES);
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
		if (mode.kind == MODE_GOAL && mode.side == side)
			return SEQUEL_GOAL;
		if (inputs->replay->moments[frame].possession == side_other(side))
			return shot ? SEQUEL_SHOT : SEQUEL_LOSS;
		if (mode.kind != MODE_PLAY_ON)
			return shot ? SEQUEL_SHOT : SEQUEL_STOPPAGE;
	}
	return shot ? SEQUEL_SHOT : SEQUEL_KEPT;
}

void circumstance_add(const struct onetwo_inputs *inputs, struct onetwo *onetwo)
{
	const struct match *match = inputs->replay->match;
	int decision = onetwo->status == ONETWO_MISSED ? onetwo->frame : onetwo->frame - 1;

	onetwo->wall_in_view = was_in_view(match, decision, onetwo->passer, onetwo->wall);
	add_signals(match, onetwo);
	onetwo->followed = circumstance_sequel(
		inputs, player_side(onetwo->passer), onetwo->frame, onetwo->end_frame);
}
