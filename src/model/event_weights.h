/* The part of the model file that the events are judged by. */
#ifndef ONETWO_MODEL_EVENT_WEIGHTS_H
#define ONETWO_MODEL_EVENT_WEIGHTS_H

/* Of the log-odds that a kick is meant for a team-mate to meet at a point. */
enum receiver_term {
	/* The point. */
	RECEIVER_PACE,
	RECEIVER_TOO_HARD,
	RECEIVER_COVERED,
	RECEIVER_GAIN,
	/* The player. */
	RECEIVER_DISTANCE,
	RECEIVER_OFFSIDE,
	RECEIVER_KEEPER,
	RECEIVER_TOOK,
	/* Both. */
	RECEIVER_RUN,
	RECEIVER_LATE,
	RECEIVER_CLOSING,
	RECEIVER_TURN,
	RECEIVER_TERMS
};

/* Of the log-odds that a kick is a pass and no dribble. */
enum intent_term { INTENT_BASE, INTENT_SUITABILITY, INTENT_LOG_STEPS, INTENT_CHASE, INTENT_TERMS };

struct intent_weights {
	double pass[INTENT_TERMS];
	double plain;    /* a receiver whom the kick suits better is plainly meant */
	double hopeless; /* two real passes in a thousand suit theirs worse */
};

/* Of the log-odds that a real kick comes off. */
enum completion_term {
	COMPLETION_BASE,
	COMPLETION_LOG_ODDS, /* the predictor's, which leaves out scrambles and whistles */
	COMPLETION_RISK,     /* those of the rating of risk */
	/* The same three again, for a kick that need only stay with the side. */
	COMPLETION_KEEPING,
	COMPLETION_KEEPING_LOG_ODDS,
	COMPLETION_KEEPING_RISK,
	COMPLETION_HOLD,
	COMPLETION_STOPPED, /* by a whistle, so that its launch is not shown */
	/* Of a pass: these make scrambles, and balls that run out. */
	COMPLETION_SPEED,
	COMPLETION_ROOM,
	COMPLETION_TO_LINE,
	COMPLETION_TERMS
};

/*
 * A pass that the search proposes, as a team's own players would go on from it. These are terms of
 * the log-odds that it arrives, and of those that a goal then follows soon.
 */
enum proposal_term {
	PROPOSAL_BASE,
	PROPOSAL_RATED,   /* the same log-odds, as the rating has them */
	PROPOSAL_STRETCH, /* the receiver's run; or the rise in the log-odds of a goal */
	PROPOSAL_DEFENCE, /* how keenly the opponents press or mark */
	PROPOSAL_TERMS
};

/* Of the log-odds that an opponent plays the ball in the step of a kick, or wins it so. */
enum clash_term {
	CLASH_BASE,
	CLASH_REACH,
	CLASH_REACH_EDGE,
	CLASH_TACKLE,
	CLASH_TACKLE_EDGE,
	CLASH_REACH_UNSEEN,
	CLASH_TERMS
};

/* Of the log-odds that the next goal is the side's, once an imagined kick has come off. */
enum arrival_term {
	ARRIVAL_BASE,
	ARRIVAL_IMAGINED, /* those log-odds in the scene that is forecast */
	ARRIVAL_PRESENT,  /* and in the scene of the kick */
	ARRIVAL_DOUBT, /* the chance that the kick fails: one that only just arrives is soon lost */
	ARRIVAL_DOUBTFUL_STAKE, /* the same, times the first log-odds */
	ARRIVAL_STEPS,
	ARRIVAL_PASS,
	ARRIVAL_PASS_GAIN,  /* of a pass: the first log-odds less the second */
	ARRIVAL_PASS_SPEED, /* of the ball as it arrives */
	ARRIVAL_TERMS
};

#endif
