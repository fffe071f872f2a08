#include "events/set_pieces.h"

#include "game/players.h"
#include "replay/frame_threat.h"

static const double LONG_DELIVERY = 20; /* metres */

static int award_frame(const struct match *match, int frame)
{
	struct mode mode = match_frame(match, frame)->mode;

	while (frame > 0 && match_frame(match, frame - 1)->mode.kind == mode.kind &&
		match_frame(match, frame - 1)->mode.side == mode.side)
		frame--;
	return frame;
}

const char *set_piece_kind_at(const struct match *match, int frame)
{
	const struct frame *award = match_frame(match, award_frame(match, frame));

	switch (award->mode.kind) {
	case MODE_CORNER_KICK:
		return "corner";
	case MODE_FREE_KICK:
		return players_with(award, STATE_CATCH) & players_of_side(award->mode.side)
			? "keeper_ball"
			: "free_kick";
	case MODE_PENALTY_KICK:
		return "free_kick";
	default:
		return mode_is_restart(award->mode.kind) ? mode_kind_name(award->mode.kind) : NULL;
	}
}

static const struct event *find_delivery(const struct events *events, const struct event *restart)
{
	const struct event *taken = events_kick_at(events, restart->frame, restart->player);
	const struct event *delivery = NULL;

	for (const struct event *kick = taken ? taken : restart; kick <= ARRAY_LAST(&events->list);
		kick++) {
		if (kick != restart && kick->kind == EVENT_RESTART)
			break;
		if (!event_is_kick(kick))
			continue;
		if (kick->side != restart->side)
			break;
		delivery = kick;
		if (kick->outcome != ENDED_KEPT || kick->other != kick->player)
			break;
	}
	return delivery;
}

static struct set_piece describe(const struct replay *replay, const struct events *events,
	const struct fitted *fitted, const struct event *restart)
{
	const struct event *kick = find_delivery(events, restart);
	struct set_piece piece = {
		.restart = *restart,
		.kind = set_piece_kind_at(replay->match, restart->frame - 1),
		.delivery = kick
			? *kick
			: event_blank(EVENT_RESTART, restart->frame, restart->side, NOBODY),
		.wait = restart->frame - award_frame(replay->match, restart->frame - 1),
		.threat = threat_in_frame(replay, fitted, restart->frame - 1, restart->side),
		.cost = NAN,
	};

	/* A long ball that is cut out at once was still played long. */
	piece.length = piece.delivery.kind == EVENT_PASS
		? event_pass_length(&piece.delivery)
		: piece.delivery.speed * replay->match->physics.roll[PHYSICS_ROLL_STEPS];
	piece.is_long = piece.length >= LONG_DELIVERY;
	/* After a delivery that came off, it is a whistle that gives the ball away. */
	int last_live =
		(piece.delivery.came_off ? restart->end_frame : piece.delivery.end_frame) - 1;

	if (restart->outcome == ENDED_LOST)
		piece.cost = fmax(0,
			worth_in_frame(replay, fitted, restart->frame - 1, restart->side) +
				worth_in_frame(
					replay, fitted, last_live, side_other(restart->side)));
	return piece;
}

void set_pieces_find(const struct replay *replay, const struct events *events,
	const struct fitted *fitted, struct set_pieces *set_pieces)
{
	*set_pieces = (struct set_pieces){ 0 };
	ARRAY_EACH (event, &events->list)
		if (event->kind == EVENT_RESTART && event->player != NOBODY)
			ARRAY_PUSH(&set_pieces->list, describe(replay, events, fitted, event));
}
