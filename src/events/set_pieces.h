/* How each restart was played. What came of it is its event's outcome. */
#ifndef ONETWO_EVENTS_SET_PIECES_H
#define ONETWO_EVENTS_SET_PIECES_H

#include "events/event.h"

struct set_piece {
	struct event restart;
	const char *kind; /* as in set_pieces.csv */
	struct event
		delivery; /* the first kick that was not for the taker himself; blank if none */
	double length;    /* metres to a pass's target, or that another kick would roll; or NAN */
	bool is_long;
	int wait;      /* frames from the award to the kick */
	double threat; /* just before the kick */
	double cost;   /* if lost: worth given up, and worth handed over; or NAN */
};

struct set_pieces {
	ARRAY(struct set_piece) list; /* those that were taken, in order of frame */
};

void set_pieces_find(const struct replay *replay, const struct events *events,
	const struct fitted *fitted, struct set_pieces *set_pieces);

/* The kind of restart that is awarded in this frame, or NULL. */
const char *set_piece_kind_at(const struct match *match, int frame);

#endif
