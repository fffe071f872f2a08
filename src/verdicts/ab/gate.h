/* When the games so far pass a build, when they fail it, and how many more are needed. */
#ifndef ONETWO_VERDICTS_AB_GATE_H
#define ONETWO_VERDICTS_AB_GATE_H

#include <stdbool.h>

#include "math/contrast.h"

/* In rising order of what decides the exit status. */
enum ab_outcome { AB_PASSED, AB_UNDECIDED, AB_FAILED };

/* The games that a gate still needs: of B alone, or in each run if A's are too few for that. */
struct ab_need {
	int games; /* 0 if it cannot be said */
	bool in_each;
	bool is_to_fail; /* the games so far lean that way */
};

struct gate_rule {
	int better;  /* 1 if more is better, -1 if less */
	double drop; /* the worsening that it must catch */
	double gain; /* if above 0, B passes only by being better, and should if it gains this */
	double least_spread; /* the standard deviation of one game is taken to be at least this */
	double alpha; /* the chance of failing a sound build, or of claiming a gain for one */
	/* It can fail a build, but holds up a pass only while it points at its drop. */
	bool is_companion;
};

/* B's games that were set aside and could hide a loss, and the sum of what they may have lost. */
struct hidden_loss {
	double games, loss;
};

struct gate_verdict {
	enum ab_outcome outcome;
	struct ab_need need;
	bool is_held_by_hidden; /* it would pass but for the games that were set aside */
};

struct gate_verdict gate_decide(
	const struct gate_rule *rule, const struct contrast *contrast, struct hidden_loss hidden);

/* Give a contrast the least error that the rule trusts, for games that happen to agree. */
void gate_distrust(const struct gate_rule *rule, struct contrast *contrast);

#endif
