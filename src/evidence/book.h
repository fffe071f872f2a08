/* What one side did in one game: its occasions, those that went wrong, and its measures. */
#ifndef ONETWO_EVIDENCE_BOOK_H
#define ONETWO_EVIDENCE_BOOK_H

#include "evidence/readings.h"
#include "evidence/tally.h"

enum { NO_TEAM = -1, MOVE_PLAYERS = 9 };

/* Running out of something is a slip from this many cycles before the whistle. */
enum { EARLY_CYCLES = 200 };

/* What let a chance come about. */
enum defence_lapse {
	LAPSE_NONE,
	LAPSE_MISSED_TACKLE,
	LAPSE_LEFT_FREE,
	LAPSE_STOOD_OFF,
	LAPSE_BEATEN,
	LAPSES
};

/* An opponent who is further off than this many metres can do nothing in time. */
enum { LAPSE_GAP = 4 };

/* An occasion, and where to see it. */
struct play {
	struct occasion occasion;
	uint8_t unum, mate; /* who played the ball and for whom, of `side`; or 0 */
	/* Of a chance: who shot or got into the box, who passed to him, and so on; then 0. */
	uint8_t move[MOVE_PLAYERS];
	uint16_t move_ago[MOVE_PLAYERS]; /* frames from each one's pass to move_end */
	uint8_t did;                     /* of a choice: his own option */
	uint8_t lapse, culprit;          /* of a chance: what a defender did wrong, and who; or 0 */
	bool has_shot;                   /* of a chance */
	bool is_booked;                  /* of a foul */
	bool is_won;                     /* of a lost kick: an opponent got it, at `to` */
	bool is_gamble;                  /* of a pass: it was no better than an even bet */
	enum side side;                  /* that acts */
	int frame, cycle;
	int move_end;              /* the frame of the shot, or of the touch in the box */
	int last_frame;            /* or 0 */
	int cycles_left;           /* of a handicap: until the whistle */
	int incident;              /* equal in slips that are two views of one thing */
	const char *kind;          /* as in a cue */
	struct vec from, to;       /* of the ball, in the log's coordinates; NAN if there is none */
	struct case_figure figure; /* of the case of a measure */
	double cost;               /* in goals; 0 for a handicap, whose cost no game shows */
};

/* The frame that shows the first pass of its move. */
static inline int play_move_start(const struct play *play)
{
	int first = 0;

	while (first + 1 < MOVE_PLAYERS && play->move[first + 1])
		first++;
	return play->move_end - play->move_ago[first];
}

/* How a side defends with the ball in one third, as in space.csv. */
struct stance {
	double line_height; /* or NAN */
	int receptions, pressed;
};

struct side_book {
	int team; /* or NO_TEAM if it never connected */
	int goals;
	struct tallies tallies;
	ARRAY(struct play) slips;
	ARRAY(struct play) restarts; /* all that it took */
	struct readings *readings;   /* NULL without rows in behaviour.csv */
	struct stance stances[THIRDS];
	int attacking_passes[2]; /* from the opponents' half: left of the middle, and right */
};

static inline void book_add_try(struct side_book *book, struct occasion occasion)
{
	tallies_add(&book->tallies, occasion, (struct count){ .tries = 1 });
}

/* Counts it as a try too. */
static inline void book_add_slip(struct side_book *book, const struct play *slip)
{
	tallies_add(&book->tallies, slip->occasion, (struct count){ 1, 1, slip->cost });
	ARRAY_PUSH(&book->slips, *slip);
}

#endif
