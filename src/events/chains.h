/* Each possession as a chain of actions: how it began, what made it dangerous, how it ended. */
#ifndef ONETWO_EVENTS_CHAINS_H
#define ONETWO_EVENTS_CHAINS_H

#include "events/event.h"

/* A player's first or last touch before the ball went to another, or play stopped. */
struct station {
	int frame, player;
	struct vec ball; /* just before the touch, in the log's coordinates */
	double threat;   /* then */
	bool is_restart;
};

/* From one station to the next. */
struct action {
	const char *kind; /* NULL if there is none; its numbers are then NOBODY and NAN */
	int frame, player;
	struct vec from, to;
	double gain; /* in threat */
};

/* The words are those of chains.csv. */
struct chain {
	enum side side;
	int frame, last_frame;
	const char *start, *end;
	bool goal;
	struct vec place; /* of the ball at the start */
	int first_station, stations;
	int passes, shots, crosses;
	double xg, max_threat;
	double cost;       /* of losing the ball: worth given up, and worth handed over; or NAN */
	struct action key; /* that raised the threat most */
	struct action through; /* the last through ball that came off */
};

struct chains {
	ARRAY(struct chain) list;       /* in order of frame */
	ARRAY(struct station) stations; /* likewise */
};

void chains_find(const struct replay *replay, const struct events *events,
	const struct fitted *fitted, struct chains *chains);
void chains_free(struct chains *chains);

/* NULL if the side never touched the ball. */
static inline const struct station *chain_last_station(
	const struct chains *chains, const struct chain *chain)
{
	return chain->stations ? &chains->stations.items[chain->first_station + chain->stations - 1]
			       : NULL;
}

#endif
