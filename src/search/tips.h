/* The best options of the player on the ball, for an agent who has a whole cycle to find them. */
#ifndef ONETWO_SEARCH_TIPS_H
#define ONETWO_SEARCH_TIPS_H

#include "search/moves.h"

enum { TIPS_MOST = 8 };

struct tip {
	struct plan plan; /* as from the cycle of its first real kick */
	struct vec step;  /* of the ball in this cycle */
	bool sets_up;     /* that step only lays the ball ready for the plan */
	double p, value;  /* of the whole */
};

struct tips {
	struct tip list[TIPS_MOST + 1]; /* the best first, and at most one for each receiver */
	int count;
};

/* The situation is far-sighted, and has a sprint for everyone. */
void tips_find(const struct situation *situation, struct tips *tips);

/* Whether the first tip beats what a usual player makes of the scene. */
bool tips_are_worth_following(const struct situation *situation, const struct tips *tips);

/* Rate one ball for a team-mate, for the passer himself, or at the goal if it is for NOBODY. */
struct tip tips_rate(const struct situation *situation, int receiver, struct vec launch);

#endif
