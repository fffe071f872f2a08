/* What a player chose to do with the ball, and what else he had, as it stood when he chose. */
#ifndef ONETWO_CHOICES_DECISION_H
#define ONETWO_CHOICES_DECISION_H

#include "choices/onetwo.h"

struct situation;

enum fault {
	FAULT_NONE,
	FAULT_CHOICE, /* another idea was clearly better, even than his own at its best */
	FAULT_STRIKE, /* the idea was right, and would have come off with another aim or speed */
};

struct decision {
	const struct event *kick;
	int frame, player; /* the frame before the kick shows */
	int spell;         /* the same for the first touch of his spell */
	double threat;
	struct plan did, best; /* `best` is `did` unless there is a fault */
	enum fault fault;
	bool counted;   /* it has the largest regret of its spell, and that is above 0 */
	bool seen;      /* he had looked at `best` */
	double bar;     /* the cautious value that another idea had to beat */
	uint32_t walls; /* with whom a one-two would have been another idea */
	struct {
		double p, value; /* NAN if there was none */
		struct vec to;
	} back; /* a pass to the runner who gave him the ball, that beats the bar */
	/* Known only afterwards, and no part of the judgement. */
	enum event_outcome outcome;
	bool goal_followed;
};

struct decisions {
	ARRAY(struct decision) list; /* in order of frame */
};

/* The part that a spell has in the one-twos that were played. */
struct spell_part {
	uint32_t walls; /* with whom he may be said to have missed another */
	int runner;     /* who gave him the ball and got no return; else NOBODY */
};

/* Whether an event is a kick in open play, in a game that has goals to play for. */
bool decision_is_due(const struct replay *replay, const struct event *event);

/* Set all but `spell` and `counted`. The situation is that of the frame before the kick shows. */
void decision_judge(const struct onetwo_inputs *inputs, const struct situation *situation,
	const struct event *kick, struct spell_part part, struct decision *decision);

static inline double decision_regret(const struct decision *decision)
{
	return decision->best.value - decision->did.value;
}

/* As decisions.csv spells it; FAULT_NONE is "". */
const char *decision_fault_name(enum fault fault);

#endif
