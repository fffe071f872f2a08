/* events.csv: what each kick was for, and what else happened. */
#include "analysis/analysis.h"
#include "analysis/tables.h"
#include "store/csv/row.h"

struct nearest_rival {
	int player;
	double gap;
};

struct event_row {
	struct event event;
	int cycle, steps, kicks, through, cross, score;
	const char *side, *kind, *outcome, *direction, *set_play, *offence;
	double length;
	struct nearest_rival presser, marker;
};

#define FIELD(field) COLUMN(event_row, field)
#define AS(column, field) COLUMN_AS(column, event_row, field)
#define METRES(column, field) AS(column, field), .type = COLUMN_REAL, .decimals = 2

static const struct column COLUMNS[] = {
	{ AS("frame", event.frame), .type = COLUMN_INT, .key = true,
		.doc = "The frame that shows the kick or the referee's call, counted from 0." },
	{ FIELD(cycle), .type = COLUMN_INT, .doc = "That frame's cycle, as a monitor shows it." },
	{ FIELD(side), .type = COLUMN_TEXT, .key = true,
		.doc = "The player's side: l or r. For a goal, the side whose score rises." },
	{ AS("unum", event.player), .type = COLUMN_UNUM, .key = true,
		.doc = "The player's number. It is empty for an own goal, for a goal that the log "
		       "does not show, and for a restart that was not taken." },
	{ AS("event", kind), .type = COLUMN_TEXT, .key = true,
		.doc = "A kick is a pass, shot, dribble, hold or clear, by what it was meant for. "
		       "The other events are tackle, interception, catch, box_entry, restart, "
		       "goal, offside, foul, card, substitution, disconnect and shoot_out." },
	{ AS("receiver", event.receiver), .type = COLUMN_UNUM,
		.doc = "The team-mate whom a pass was meant for, also if it never reached him." },
	{ FIELD(outcome), .type = COLUMN_TEXT,
		.doc = "How the event ended. A pass that reached a team-mate is completed. A shot "
		       "is goal, saved, blocked or wide. Any other kick, and a pass that did not "
		       "arrive, is kept, lost, contested, out or own_goal. Any kick can also end "
		       "as offside, stoppage or unfinished. A tackle is won, missed or foul. A "
		       "goal is scored, own_goal or unseen. A restart is goal, shot, kept, lost, "
		       "stoppage or unfinished. A card is yellow or red, and a shoot-out attempt "
		       "is scored or missed." },
	{ METRES("x", event.start.x),
		.doc = "The ball's x just before the event, in metres. For a goal, it is the x "
		       "before the shot." },
	{ METRES("y", event.start.y), .doc = "The ball's y at the same moment." },
	{ METRES("end_x", event.end.x),
		.doc = "The ball's x where it was next played, left play or went in." },
	{ METRES("end_y", event.end.y),
		.doc = "The ball's y where it was next played, left play or went in." },
	{ AS("other_side", event.other), .type = COLUMN_SIDE,
		.doc = "The side of the other player involved. He is the next to touch a kick, the "
		       "passer whose pass was intercepted, the victim of a foul, or the scorer of "
		       "an own goal." },
	{ AS("other_unum", event.other), .type = COLUMN_UNUM,
		.doc = "The number of that other player." },
	{ AS("assist", event.assist), .type = COLUMN_UNUM,
		.doc = "For a shot or goal, the number of the team-mate whose pass led to it. "
		       "Nobody else may have touched the ball in between." },
	{ FIELD(kicks), .type = COLUMN_INT,
		.doc = "How many kicks in successive cycles made up this one, from 1 to 3." },
	{ FIELD(steps), .type = COLUMN_INT,
		.doc = "Frames from a kick to the next touch or stoppage." },
	{ METRES("speed", event.speed),
		.doc = "The speed at which a kick left the foot, in metres per cycle." },
	{ METRES("target_x", event.target.x),
		.doc = "The x of a pass's target, in metres. The target is where the receiver met "
		       "the ball, or was meant to." },
	{ METRES("target_y", event.target.y), .doc = "The y of a pass's target, in metres." },
	{ METRES("length", length), .doc = "Metres from a pass's start to that target." },
	{ FIELD(direction), .type = COLUMN_TEXT,
		.doc = "Which way a pass went: forward, left, right or back, as seen when facing "
		       "the goal that the team attacks." },
	{ FIELD(through), .type = COLUMN_INT,
		.doc = "1 for a through pass, and 0 for other passes. A through pass gains 5 m or "
		       "more, and its target lies behind the second-last defender and at least 3 m "
		       "ahead of the receiver." },
	{ FIELD(cross), .type = COLUMN_INT,
		.doc = "1 for a cross, and 0 for other passes. A cross starts over 12 m from the "
		       "middle and within 22.5 m of the goal line, and is aimed at the penalty "
		       "area in front of the goal." },
	{ AS("p_complete", event.p_complete), .type = COLUMN_REAL, .decimals = 4,
		.doc = "The probability that a pass is completed, judged as the ball left the "
		       "foot." },
	{ AS("xg", event.xg), .type = COLUMN_REAL, .decimals = 4,
		.doc = "The probability that a shot taken in this situation scores." },
	{ FIELD(set_play), .type = COLUMN_TEXT,
		.doc = "For a restart and the kick that takes it: kick_off, kick_in, free_kick, "
		       "corner, goal_kick, or keeper_kick (after a catch)." },
	{ FIELD(offence), .type = COLUMN_TEXT,
		.doc = "For a foul, the referee's word for it, such as foul_charge, back_pass, "
		       "catch_fault or free_kick_fault." },
	{ FIELD(score), .type = COLUMN_INT, .key = true,
		.doc = "For a goal, the side's score with that goal included." },
	{ METRES("pressure", presser.gap),
		.doc = "Metres from the ball at x, y to the nearest opponent of the row's side." },
	{ AS("presser_unum", presser.player), .type = COLUMN_UNUM,
		.doc = "That opponent's number." },
	{ METRES("marker_gap", marker.gap),
		.doc = "Metres from the receiver of a pass to his nearest opponent, as it was "
		       "played." },
	{ AS("marker_unum", marker.player), .type = COLUMN_UNUM, .doc = "That opponent's number." },
};

static const struct nearest_rival NO_RIVAL = { NOBODY, NAN };

static struct nearest_rival rival_near(const struct frame *frame, enum side side, struct vec point)
{
	int rival = players_nearest(
		frame, players_of_side_with(frame, side_other(side), STATE_STAND), point);

	return rival == NOBODY
		? NO_RIVAL
		: (struct nearest_rival){ rival, vec_distance(frame->players[rival].pos, point) };
}

static struct nearest_rival presser_of(const struct match *match, const struct event *event)
{
	int shown = event->kind == EVENT_GOAL ? event->first_frame : event->frame;

	return isnan(event->start.x) || shown == 0
		? NO_RIVAL
		: rival_near(match_frame(match, shown - 1), event->side, event->start);
}

static struct nearest_rival marker_of(const struct match *match, const struct event *event)
{
	if (event->receiver == NOBODY || event->frame == 0)
		return NO_RIVAL;
	const struct frame *before = match_frame(match, event->frame - 1);

	return rival_near(before, event->side, before->players[event->receiver].pos);
}

static struct event_row row_of(const struct match *match, const struct event *event)
{
	bool kick = event_is_kick(event);
	bool pass = event->kind == EVENT_PASS;

	return (struct event_row){
		.event = *event,
		.cycle = match_frame(match, event->frame)->cycle,
		.side = side_name(event->side),
		.kind = event_kind_name(event->kind),
		.outcome = event_outcome_name(event->outcome),
		.kicks = kick ? event->frame - event->first_frame + 1 : CELL_EMPTY,
		.steps = kick ? event->end_frame - event->frame : CELL_EMPTY,
		.length = event_pass_length(event),
		.presser = presser_of(match, event),
		.marker = marker_of(match, event),
		.direction = pass ? event_direction_name(event->direction) : NULL,
		.through = pass ? event->through : CELL_EMPTY,
		.cross = pass ? event->cross : CELL_EMPTY,
		.set_play = event_set_play_name(event->set_play),
		.offence = event->kind == EVENT_FOUL ? mode_kind_name(event->offence) : NULL,
		.score = event->kind == EVENT_GOAL ? event->score : CELL_EMPTY,
	};
}

static void write_events(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (event, &analysis->events.list) {
		struct event_row row = row_of(analysis->match, event);

		events_prefetch_next(analysis->match, &analysis->events, event);
		ROW_WRITE(writer, &row);
	}
}

const struct table events_table = {
	.name = "events",
	.doc = "One row for each event: a kick with its purpose, a duel, a goal or a call.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_events,
	.first_added = "pressure",
	.attack_view = true,
};
