/* One game's events and possessions, in order of frame, while its ledger is made. */
#ifndef ONETWO_EVIDENCE_STORY_H
#define ONETWO_EVIDENCE_STORY_H

#include "evidence/book.h"
#include "store/rows.h"

/* A row of events.csv. Its texts last as long as the rows. */
struct story_event {
	int row, frame, cycle;
	enum side side;
	uint8_t unum;
	const char *kind, *outcome;
	struct vec place; /* in the log's coordinates */
	bool is_restart;  /* the kick that takes one */
};

struct story_chain {
	int row, frame, last_frame;
	enum side side;
	double cost; /* NAN unless the ball was given away */
};

struct story {
	const struct rows *event_rows, *chain_rows;
	ARRAY(struct story_event) events;
	ARRAY(struct story_chain) chains;
};

void story_open(const struct rows *events, const struct rows *chains, struct story *story);
void story_free(struct story *story);

/* The side's possession in this frame, or NULL. */
const struct story_chain *story_chain_at(const struct story *story, int frame, enum side side);

/* The index of the first event in this frame or later; their count if there is none. */
int story_event_from(const struct story *story, int frame);

/* An event as a play: its own incident, without a cost. */
struct play story_play(const struct story *story, const struct story_event *event, const char *kind,
	struct occasion occasion);

/* A shirt number, or 0. */
static inline uint8_t story_shirt(const struct rows *rows, int row, const char *column)
{
	return (uint8_t)(rows_slot(rows, row, column) + 1);
}

static inline bool story_is(const char *word, const char *wanted)
{
	return *word == *wanted && __builtin_strcmp(word, wanted) == 0;
}

#endif
