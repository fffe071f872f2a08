/* Give-and-gos: completed, attempted and missed. */
#ifndef ONETWO_CHOICES_ONETWO_H
#define ONETWO_CHOICES_ONETWO_H

#include "events/event.h"
#include "rating/plan.h"
#include "replay/scouting.h"
#include "search/options.h"

enum onetwo_status { ONETWO_COMPLETED, ONETWO_ATTEMPTED, ONETWO_MISSED, ONETWO_STATUSES };

/* Why an attempt failed. */
enum onetwo_reason {
	REASON_NONE,
	REASON_GIVE_LOST,
	REASON_RETURN_LOST,
	REASON_RETURN_NOT_PLAYED,
	REASON_OFFSIDE
};

/* What the next few seconds brought the passer's side. */
enum followed { FOLLOWED_KEPT, FOLLOWED_GOAL, FOLLOWED_SHOT, FOLLOWED_LOSS, FOLLOWED_STOPPAGE };

enum { NEVER_HAPPENED = -1, ONETWO_QUESTIONS = 6 };

/* What the passer did instead. */
struct ending {
	enum event_kind kind;
	enum event_outcome outcome;
	int receiver; /* of a pass; else NOBODY */
};

/* Points, times and opponents are the real ones, except that a missed one has its plan's. */
struct onetwo {
	enum onetwo_status status;
	enum onetwo_reason reason;
	int frame;        /* that shows the give; for a missed one, the best moment */
	int end_frame;    /* of the touch or whistle that ended it; missed: that ended the spell */
	int passer, wall; /* player indices */
	struct vec passer_pos, wall_pos, return_point; /* of the ball, in the log's coordinates */
	int give_steps, return_delay, return_steps;    /* NEVER_HAPPENED for what did not happen */
	uint32_t taken_out;                            /* a bit for each opponent left behind */
	struct plan plan;                              /* the best with this wall, if any */
	/* Of an attempt without a return: the wall's best moment for one, or NEVER_HAPPENED. */
	int return_on_frame;
	double return_on_p;
	struct ending did; /* missed only, like the next three */
	double did_value;
	double unused; /* the plan's value less that; or what the wall left unused */
	int rank;      /* from 1, within the team: seen ones first, then by `unused` */
	bool wall_in_view, spoke, pointed;
	enum followed followed;
};

/* A team's, or a player's as the passer. */
struct onetwo_counts {
	int onetwos_completed, onetwos_attempted, onetwos_missed;
	int onetwos_as_wall; /* completed */
	int returns_missed;  /* as the wall */
	double onetwo_unused;
	double onetwo_return_delay; /* the mean as the wall of completed ones; NAN without any */
};

/* How often each question of the classic rule was asked, and answered with yes. */
struct funnel {
	int asked[ONETWO_QUESTIONS], passed[ONETWO_QUESTIONS];
};

struct onetwos {
	struct onetwo_counts teams[SIDES], players[MATCH_PLAYERS];
	struct funnel funnels[SIDES];
	ARRAY(struct onetwo) list; /* in order of frame */
};

/* What the one-twos of a match are found from. */
struct onetwo_inputs {
	const struct replay *replay;
	const struct events *events;
	const struct predictor *predictor;
	const struct onetwo_options *options;
	struct scouting *scouting; /* of the same replay */
};

/* As the tables spell them; REASON_NONE is "". */
const char *onetwo_status_name(enum onetwo_status status);
const char *onetwo_reason_name(enum onetwo_reason reason);
const char *onetwo_followed_name(enum followed followed);

#endif
