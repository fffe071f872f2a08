/* Checking the events of a staged match. */
#ifndef ONETWO_SUPPORT_DRAMA_H
#define ONETWO_SUPPORT_DRAMA_H

#include "events/stats.h"
#include "support/stage.h"
#include "support/test.h"

/* Staged with the left team attacking; the keeper and the defenders are the right team's. */
enum { KICKER = 6, MATE = 8, FAR_MATE = 9, KEEPER = 11, DEFENDER = 13, LAST_MAN = 14 };

struct drama {
	struct match match;
	struct replay replay;
	struct events events;
	struct stats stats;
};

/* Run a test twice: as staged, and with the match turned around. */
#define DRAMA(name) static void name(void **state)
#define BOTH_SIDES(name)                                                                           \
	{ #name " (left)", name, drama_as_staged, drama_close, NULL },                             \
	{                                                                                          \
#name " (right)", name, drama_turned, drama_close, NULL                            \
	}

int drama_as_staged(void **state);
int drama_turned(void **state);
int drama_close(void **state);

/* A match with KICKER just behind the ball, and KEEPER and LAST_MAN far out of the way. */
struct match *drama_open(void **state, struct vec ball);

/* Add a frame that shows a call. As the server does, it stops the ball. */
void drama_call(struct match *match, enum mode_kind kind, enum side side);

/* Find the events, and turn them back if need be: the result reads as staged. */
const struct drama *drama_analyse(void **state);

int drama_count(const struct drama *drama, enum event_kind kind);

/* The first event of a kind, which must be by this player and have this outcome. */
const struct event *drama_expect(
	const struct drama *drama, enum event_kind kind, int player, enum event_outcome outcome);

#endif
