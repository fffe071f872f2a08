/* What a player chose to do with the ball, and what else he had, as it stood when he chose. */
#ifndef ONETWO_CHOICES_DECISION_H
#define ONETWO_CHOICES_DECISION_H

#include "choices/onetwo.h"

struct situation;

struct decision {
	int frame, player; /* the frame before his last touch shows */
	double threat;
	struct plan did, best; /* `best` is `did` unless something was clearly better */
	struct plan onetwo;    /* the best opportunity above the next; or no plan */
	double bar;            /* the cautious value that a one-two had to beat */
	bool seen;             /* he had looked at `best` */
	/* Known only afterwards, and no part of the judgement. */
	enum event_outcome outcome;
	bool goal_followed;
};

struct decisions {
	ARRAY(struct decision) list; /* in order of frame */
};

/* Whether the spell's last touch was made in open play, in a game that has goals to play for. */
bool decision_is_due(const struct replay *replay, const struct spell *spell);

/* The rated kick that he made in the situation's frame. Reads that frame's successor, and no later.
 */
struct plan decision_real_choice(const struct situation *situation);

/* What another choice must be worth, on a cautious view, to be clearly better. */
double decision_bar(const struct plan *did);

/* The team-mates with whom a one-two would have been another choice than `did`. */
uint32_t decision_walls(const struct situation *situation, const struct plan *did);

/* Set all but the last two fields. */
void decision_judge(const struct situation *situation, const struct onetwo_options *options,
	struct decision *decision);

#endif
