/* Who marks whom, from which side, and whether he stays with him. */
#ifndef ONETWO_SHAPE_MARKING_H
#define ONETWO_SHAPE_MARKING_H

#include "shape/measures.h"
#include "shape/positioning.h"

/* A defence in one frame, in its view. Opponents are indexed by their number less one. */
struct marks {
	struct outfield defenders;
	uint32_t markable; /* a bit for each outfield opponent who is not on the ball */
	struct vec opponents[TEAM_PLAYERS];
	int of[TEAM_PLAYERS]; /* whom each of `defenders` marks, or NOBODY */
};

/* Fills in the opponents, given the defenders. */
void marking_see_opponents(const struct match *match, struct marks *marks);

/* The nearest opponent whom this one of `defenders` stays with, or NOBODY. */
int marking_find_marked(const struct match *match, const struct marks *marks, int defender);

/* The unit vector from an opponent to where the textbook puts his marker. */
struct vec marking_textbook_direction(struct vec opponent, struct vec ball);

/* What one side's marking has shown so far. Start from zero. */
struct marking {
	int last_frame;
	uint32_t paired; /* a bit for each defender, by his number less one, who has a pair */
	struct marking_pair {
		int opponent;
		struct vec start; /* of the opponent, from the defenders' centroid */
	} pairs[TEAM_PLAYERS];
	int pairs_tested, pairs_kept;
	int looks, followed;
};

/* For each frame in which the side defends, in order. */
void marking_add(const struct positioning *positioning, const struct marks *marks,
	struct marking *marking, struct shape *shape);
void marking_finish(const struct marking *marking, struct team_shape *team);

/* For each completed one-two, the defender who was on the passer and let him go, if any. */
void marking_find_lost_runners(
	const struct match *match, const struct wall_passes *onetwos, struct shape *shape);

static inline int marking_opponent_index(const struct marks *marks, int opponent)
{
	return player_index(side_other(marks->defenders.side), opponent + 1);
}

#endif
