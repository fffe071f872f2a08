/*
 * Which of several builds is best? The answer may be asked for after every game: its tests and
 * intervals hold however the games are spent and whenever they stop. The intervals hold for all
 * builds together, so the winner's is not flattered by his having been picked.
 */
#ifndef ONETWO_PLAY_RANKING_H
#define ONETWO_PLAY_RANKING_H

#include <stdbool.h>

struct ranked_game {
	int build, opponent;
	bool is_forfeit; /* the build broke down, and the values below mean nothing */
	double value;    /* what builds are ranked by: the adjusted goal difference */
	double goal_difference;
};

struct placing {
	int games, forfeits;
	/* Each opponent weighs the same. NAN until the build has met them all. */
	double value, goal_difference;
	double margin; /* of `value`; infinite while the games are too few */
	bool could_be_best;
};

struct ranking_request {
	const struct ranked_game *games;
	int game_count, builds, opponents;
	/* The chance that the best build is ever ruled out; and that any interval ever misses. */
	double alpha;
};

/* A forfeit counts as the worst game that any build had against that opponent, and at best 0-3. */
void ranking_judge(const struct ranking_request *request, struct placing *placings);

/* How many could be best. */
int ranking_contenders(const struct placing *placings, int count);

/* The build with the highest value among those from `first` on. */
int ranking_leader(const struct placing *placings, int first, int count);

#endif
