/* Something that the player on the ball could do, as a short list of legs. */
#ifndef ONETWO_RATING_PLAN_H
#define ONETWO_RATING_PLAN_H

#include "game/frame.h"

enum leg_kind {
	LEG_PASS,
	LEG_CARRY, /* a kick that he runs after himself */
	LEG_HOLD,  /* the receiver keeps the ball where he got it */
	LEG_SHOT,
};

/* Points are in the log's coordinates. Steps count from the plan's frame, in which he kicks. */
struct leg {
	enum leg_kind kind;
	int receiver; /* who has the ball at its end; NOBODY after a shot */
	struct vec from, to;
	double speed; /* at launch, in metres per cycle */
	int start, steps;
	int run_wait; /* steps for which the receiver holds his run back, to stay onside */
	double p;     /* that it comes off, if the legs before it have */
	int spoiler;  /* the opponent most likely to cut it out, or NOBODY */
};

enum plan_kind {
	PLAN_NONE,
	PLAN_PASS,
	PLAN_SPACE_PASS,
	PLAN_SHOT,
	PLAN_CARRY,
	PLAN_ONETWO,
	PLAN_CLEARANCE, /* these last two only describe what a player really did */
	PLAN_HOLD,
	PLAN_KINDS
};

enum { MOST_LEGS = 5 }; /* three kicks */

/*
 * A kick; and for each further one, a hold by the player who makes it, of no steps if he plays it
 * first time. All zero is no plan.
 */
struct plan {
	enum plan_kind kind;
	bool is_real; /* a player chose and made this kick, which speaks for it */
	int leg_count;
	struct leg legs[MOST_LEGS];
	uint32_t taken_out; /* a bit for each opponent whom a one-two leaves behind */
	double p_success;   /* that every leg comes off */
	double gain;        /* the rise in threat if it does */
	double value;       /* goals to expect soon, less those of the opponents */
	double worth;       /* the same if it comes off */
	double worth_lost;  /* and if its last leg fails */
	/* Chance and value if the rating is too kind by as much as its networks disagree. */
	double cautious_p, cautious_value;
};

static inline bool plan_exists(const struct plan *plan)
{
	return plan->kind != PLAN_NONE;
}

/* The ball's first step. */
static inline struct vec leg_launch(const struct leg *leg)
{
	return vec_scale(vec_unit(vec_sub(leg->to, leg->from)), leg->speed);
}

/* The receiver of `pass` keeps the ball for `steps`. */
static inline struct leg leg_hold(const struct leg *pass, int steps)
{
	return (struct leg){ .kind = LEG_HOLD,
		.receiver = pass->receiver,
		.from = pass->to,
		.to = pass->to,
		.start = pass->start + pass->steps,
		.steps = steps };
}

/* Unrated, like the next. */
static inline struct plan plan_of_leg(enum plan_kind kind, struct leg leg)
{
	return (struct plan){ .kind = kind, .leg_count = 1, .legs = { leg } };
}

/* The last receiver plays on, in the step in which `kick` starts. */
static inline void plan_add_kick(struct plan *plan, const struct leg *kick)
{
	const struct leg *pass = &plan->legs[plan->leg_count - 1];

	plan->legs[plan->leg_count++] = leg_hold(pass, kick->start - pass->start - pass->steps);
	plan->legs[plan->leg_count++] = *kick;
}

static inline struct plan plan_of_onetwo(const struct leg *give, const struct leg *back)
{
	struct plan plan = plan_of_leg(PLAN_ONETWO, *give);

	plan_add_kick(&plan, back);
	return plan;
}

/* Whom the first kick is for: the wall of a one-two. */
static inline int plan_receiver(const struct plan *plan)
{
	return plan_exists(plan) ? plan->legs[0].receiver : NOBODY;
}

static inline const struct leg *plan_last_leg(const struct plan *plan)
{
	return &plan->legs[plan->leg_count - 1];
}

/* Before the last kick of a plan that has several: the wall's, in a one-two. */
static inline const struct leg *plan_last_hold(const struct plan *plan)
{
	return plan_last_leg(plan) - 1;
}

/* That all comes off once the first kick has arrived. */
static inline double plan_p_return(const struct plan *plan)
{
	double p = 1;

	for (int index = 1; index < plan->leg_count; index++)
		p *= plan->legs[index].p;
	return p;
}

/* By the metres that its receiver must run. */
static inline enum plan_kind plan_kind_of_pass(double run)
{
	return run > 2 ? PLAN_SPACE_PASS : PLAN_PASS;
}

/* As decisions.csv spells it. */
static inline const char *plan_kind_name(enum plan_kind kind)
{
	static const char *const NAMES[PLAN_KINDS] = { "", "pass", "space_pass", "shot", "carry",
		"onetwo", "clearance", "hold" };

	return NAMES[kind];
}

#endif
