/* The best one-two with a wall, over several gives, holds and runs. */
#ifndef ONETWO_SEARCH_WALLS_H
#define ONETWO_SEARCH_WALLS_H

#include "search/moves.h"
#include "search/options.h"

enum { WALL_RUNS = 35 };

/* What ends a line of search, in the order in which they are met. */
enum obstacle {
	OBSTACLE_RANGE,
	OBSTACLE_TOO_NEAR,
	OBSTACLE_WALL_OFFSIDE,
	OBSTACLE_NO_RUN,
	OBSTACLE_WEAK_KICK,
	OBSTACLE_GIVE_CLOSED,
	OBSTACLE_NO_RETURN,
	OBSTACLE_RUNNER_OFFSIDE,
	OBSTACLE_RETURN_CLOSED,
};

/* How far the search got with one wall. */
struct wall_notes {
	enum obstacle obstacle;     /* the latest kind met */
	int spoiled[MATCH_PLAYERS]; /* how often each opponent was that obstacle */
};

/* A run that the passer could make, whoever the wall is. */
struct opening {
	struct sprint_run run;
	double ceiling; /* the value of having the ball at its end, if the opponents stood still */
	uint32_t taken_out; /* likewise */
};

struct wall_search {
	const struct situation *situation;
	const struct onetwo_options *options;
	bool strict;
	double lost; /* the value of losing the ball where it is */
	struct opening openings[WALL_RUNS];
	int opening_count;
	struct wall_notes notes;
};

/* Look for chances only: quick plans with room to spare, that take someone out and may beat
 * `floor`. */
void walls_open_strict(const struct situation *situation, const struct onetwo_options *options,
	double floor, struct wall_search *search);

/* Look for the best that a wall allows, however poor. */
void walls_open(const struct situation *situation, const struct onetwo_options *options,
	struct wall_search *search);

/* Rated, or no plan. Sets `notes`. */
struct plan walls_try(struct wall_search *search, int wall);

/* The same for one give that is settled already. */
struct plan walls_try_give(struct wall_search *search, const struct move *give);

/* Likely enough even on a cautious view, and it takes out an opponent. */
bool walls_is_opportunity(const struct onetwo_options *options, const struct plan *plan);

/* Opportunities come first, by cautious value; then the rest, by their chance. */
bool walls_prefers(
	const struct onetwo_options *options, const struct plan *plan, const struct plan *other);

#endif
