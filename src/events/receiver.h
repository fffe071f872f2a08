/* Whom a kick was meant for, if it was a pass. */
#ifndef ONETWO_EVENTS_RECEIVER_H
#define ONETWO_EVENTS_RECEIVER_H

#include "events/kick_course.h"

enum { COURSE_STEPS = 40, MOST_MEETINGS = TEAM_PLAYERS * COURSE_STEPS };

/* A team-mate, and a point of the ball's untouched course at which he might meet it. */
struct meeting {
	int player;
	float terms[RECEIVER_TERMS];
};

struct receiver {
	int player;         /* NOBODY if the kicker has no team-mate on the pitch */
	struct vec target;  /* the likeliest point for him to meet the ball */
	double run;         /* metres from where he stood to that point */
	double suitability; /* log-odds, up to a constant, that such a kick is meant for him */
};

struct receiver receiver_of_kick(
	const struct replay *replay, const struct fitted *fitted, const struct kick *kick);

/* What that chooses from: COURSE_STEPS in a row for each team-mate in question. Returns the count.
 */
int receiver_list_meetings(const struct replay *replay, const struct kick *kick,
	struct meeting meetings[MOST_MEETINGS]);

#endif
