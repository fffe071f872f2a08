/* The measures by which a team is compared and judged, and how to speak of each. */
#ifndef ONETWO_BEHAVIOUR_MEASURES_H
#define ONETWO_BEHAVIOUR_MEASURES_H

#include <stdbool.h>

enum measure_id {
#define MEASURE(id, ...) MEASURE_##id,
#include "behaviour/catalogue.h"
#undef MEASURE
	MEASURES,
	/* The measures before this are each player's, in behaviour.csv. The rest are the team's. */
	PLAYER_MEASURES = MEASURE_GOAL_DIFFERENCE
};

/* The parts of a team's code. */
enum faculty {
	FACULTY_LINE_UP,
	FACULTY_TIMING,
	FACULTY_SIGHT,
	FACULTY_TALK,
	FACULTY_RUNNING,
	FACULTY_STAMINA,
	FACULTY_PLACE,
	FACULTY_SUPPORT,
	FACULTY_MARKING,
	FACULTY_PRESSING,
	FACULTY_CHASING,
	FACULTY_TACKLING,
	FACULTY_KEEPING,
	FACULTY_STRIKING,
	FACULTY_SHOOTING,
	FACULTY_PASSING,
	FACULTY_ON_BALL,
	FACULTY_RESTARTS,
	/* These two are no code, but what comes of all of it. */
	FACULTY_RESULTS,
	FACULTY_TOTALS,
	FACULTIES
};

enum measure_form {
	FORM_MEAN,  /* of a quantity */
	FORM_RATIO, /* the same, told as a percentage */
	FORM_SHARE, /* of the cases, each a yes or a no */
	FORM_PLACE, /* a mean that says little by itself, so that only differences are told */
};

/* What the viewer draws for the player at a moment that shows the measure. */
enum sketch {
	SKETCH_NONE,
	SKETCH_VIEW,    /* his view cone */
	SKETCH_RUN,     /* his path over the next cycles */
	SKETCH_DEPTH,   /* a line across the pitch through him */
	SKETCH_ACROSS,  /* a line along the pitch through him */
	SKETCH_LINE,    /* his team's back line, and his gap to it */
	SKETCH_OFFSIDE, /* the offside line */
	SKETCH_RIVAL,   /* the gap to the nearest opponent */
	SKETCH_MARKING, /* the gaps to the attackers near the goal who have no nearer defender */
	SKETCH_BALL,    /* the gap to the ball */
	SKETCH_COVER,   /* the line from the ball to his goal */
	SKETCH_KICK,    /* the ball's path from his kick */
};

struct measure {
	const char *name; /* in the column `measure`; or that of a column of teams.csv */
	enum faculty faculty;
	enum measure_form form;
	double least;            /* a smaller difference is not worth telling */
	const char *less, *more; /* in the past tense, for any subject: "ran slower" */
	const char *what;        /* names the figure: "top speed" */
	const char *doc;         /* its cases, and the number that each gives */
	const char *unit;        /* follows the figure: " m"; NULL for none */
	int better;              /* 1 if more is better, -1 if less, 0 if it depends */
	bool is_effect;          /* it comes of what the code does, and is no command of its own */
	bool has_side;           /* it tells left from right, so a mirror player's differs */
	enum measure_id part_of; /* the measure that says the same more broadly; 0 if none */
	enum sketch sketch;
};

extern const struct measure measures[MEASURES];

/*
 * MEASURES if there is none of that name. Letter case does not count. The search starts after
 * `last`, so that names in the catalogue's order are found at once.
 */
enum measure_id measure_named(const char *name, enum measure_id last);

/* To rank differences by: their standard errors, less for one that is slight. */
double measure_strength(enum measure_id measure, double difference, double error);

const char *faculty_title(enum faculty faculty);

/* Whether a change in one is bound to show in the other. Nothing leads back to itself. */
bool faculty_leads_to(enum faculty cause, enum faculty effect);

#endif
