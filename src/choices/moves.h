/* The gives, runs and returns that the search chooses from. Geometry only: no predictor. */
#ifndef ONETWO_CHOICES_MOVES_H
#define ONETWO_CHOICES_MOVES_H

#include "choices/leg.h"

/* What ends a line of search, in the order in which they are met. */
enum obstacle {
	OBSTACLE_RANGE,
	OBSTACLE_WALL_OFFSIDE,
	OBSTACLE_NO_RUN,
	OBSTACLE_WEAK_KICK,
	OBSTACLE_GIVE_CLOSED,
	OBSTACLE_NO_RETURN,
	OBSTACLE_RUNNER_OFFSIDE,
	OBSTACLE_RETURN_CLOSED,
};

/* How far the search got, and what it cost. Start from zero. */
struct search_notes {
	enum obstacle obstacle;     /* the latest kind met */
	int spoiled[MATCH_PLAYERS]; /* how often each opponent was that obstacle */
	long lanes, predictions;
};

struct moves {
	const struct situation *situation;
	int max_wall_cycles;
	bool thorough; /* as for leg_lane */
	struct search_notes *notes;
};

enum { MOVES_TARGETS = 35, MOVES_GIVES = 3, MOVES_HOLDS = 4 };

struct give {
	int wall;
	struct leg leg;
	struct lane lane;
	bool firm;     /* quick, and with room to spare */
	double appeal; /* in metres of room */
};

/* The moments at which the wall could return one give. Start from zero; they are made on demand. */
struct releases {
	struct release *usual, *pressing; /* MOVES_HOLDS of each */
	int usual_count, pressing_count;
};

/* One way to play the return for a run. */
struct delivery {
	struct release *release; /* against the usual defence */
	struct run run;          /* held back if he would be offside */
	struct leg back;
	struct lane lane;
};

/* `opponent` may be NOBODY. */
void moves_note(const struct moves *moves, enum obstacle obstacle, int opponent);

/* Where the runs from the ball end, if on the pitch, the longest first; and how many. */
int moves_targets(enum side side, struct vec ball, struct vec targets[MOVES_TARGETS]);

/* A player's run to meet a pass. False if it is too far. */
bool moves_run(const struct situation *situation, int player, struct vec target, struct run *run);

/* Whether the passer would run into an opponent as he sets off. */
bool moves_is_blocked(const struct situation *situation, const struct run *run);

/* The best gives to a wall that are not plainly cut out, firm ones first; and how many. */
int moves_gives(
	const struct moves *moves, int wall, bool only_firm, struct give gives[MOVES_GIVES]);

/* The return with most room that stays open against both defences. False if there is none. */
bool moves_firm_return(const struct moves *moves, const struct give *give, const struct run *run,
	struct releases *releases, struct delivery *best);

/* The same for one that the usual defence does not plainly cut out. */
bool moves_any_return(const struct moves *moves, const struct give *give, const struct run *run,
	struct releases *releases, struct delivery *best);

#endif
