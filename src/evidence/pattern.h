/* The kinds of situation that findings are searched among, and their names. */
#ifndef ONETWO_EVIDENCE_PATTERN_H
#define ONETWO_EVIDENCE_PATTERN_H

#include <stdbool.h>
#include <stdint.h>

/* Something that can go wrong for us. */
enum topic {
	TOPIC_RESTART,  /* our set piece is lost */
	TOPIC_KICK,     /* our kick in open play ends the possession */
	TOPIC_SHOT,     /* our shot is no goal */
	TOPIC_CHOICE,   /* our player passes up a clearly better option */
	TOPIC_OFFSIDE,  /* a pass in their half finds our player offside */
	TOPIC_FOUL,     /* our tackle is a foul */
	TOPIC_DEFEND,   /* their set piece leads to a shot */
	TOPIC_ATTACK,   /* their possession is a chance: it has a shot, or reaches our box */
	TOPIC_OFFENCE,  /* our player breaks a rule that he need never break */
	TOPIC_HANDICAP, /* our player is lost to us, in part or whole */
	TOPICS
};

/* Thirds and lanes are those of game/zone.h, in our view also when they have the ball. */
enum facet { FACET_WHAT, FACET_HOW, FACET_THIRD, FACET_LANE, FACET_THREAT, FACETS };

enum { FACET_VALUES = 16 }; /* every facet has fewer */

/*
 * Bands of the chance of a goal, for choices and shots. They only serve to compare like with like.
 */
enum { THREAT_BANDS = 8 };

enum restart_kind {
	RESTART_CORNER,
	RESTART_KICK_IN,
	RESTART_FREE_KICK,
	RESTART_INDIRECT,
	RESTART_GOAL_KICK,
	RESTART_KEEPER_BALL,
	RESTART_KICK_OFF
};

enum kick_class {
	KICK_THROUGH,
	KICK_CROSS,
	KICK_LONG,
	KICK_FORWARD,
	KICK_SIDEWAYS,
	KICK_BACK,
	KICK_DRIBBLE,
	KICK_DUEL,
	KICK_CLEARANCE
};

enum range { RANGE_CLOSE, RANGE_BOX, RANGE_FAR };

enum option {
	OPTION_PASS,
	OPTION_SPACE_PASS,
	OPTION_SHOT,
	OPTION_CARRY,
	OPTION_ONETWO,
	OPTION_STRIKE, /* his own idea, better struck */
	OPTION_CLEARANCE,
	OPTION_HOLD,
	OPTION_CATCH
};

enum handicap { HANDICAP_CAPACITY, HANDICAP_STAMINA, HANDICAP_SENT_OFF };

/* What made a chance. */
enum means {
	MEANS_GIFT,
	MEANS_SET_PIECE,
	MEANS_WIDE_THROUGH,
	MEANS_CENTRAL_THROUGH,
	MEANS_CROSS,
	MEANS_HIGH_WIN,
	MEANS_CARRY,
	MEANS_PASS,
	MEANS_OTHER
};

/* One occasion's value in each facet; 0 where its topic has no such facet. */
struct occasion {
	uint8_t topic, facets[FACETS];
	uint8_t unum; /* our player, or 0 */
};

/* One value of a facet, or several. Lists of terms end with a zeroed one. */
struct term {
	unsigned values; /* a bit for each */
	const char *words;
	const char *cell;    /* the tables' word for it, if they have one */
	bool is_listed_only; /* pages count it, but it makes no finding; these come last */
};

struct facet_rule {
	/* NULL if findings are not split by it. Like is still compared with like. */
	const struct term *terms;
	bool is_required;
	/* It is not given but comes about, so that it narrows the slips and not the occasions. */
	bool is_way;
};

struct pattern {
	enum topic topic;
	const struct term *terms[FACETS]; /* NULL for any value */
	unsigned players;                 /* a bit for each shirt number; 0 for anyone */
};

const struct facet_rule *pattern_rule(enum topic topic, enum facet facet);

/* The value that the tables' word stands for, or -1. */
int pattern_value(enum topic topic, enum facet facet, const char *cell);

/* The term of one value. */
const struct term *pattern_term(enum topic topic, enum facet facet, int value);

/* The same situation, whichever way it went on. */
struct pattern pattern_given(const struct pattern *pattern);

/* One thing, though perhaps in another place. */
bool pattern_meets(const struct pattern *a, const struct pattern *b);

/* The same with left and right exchanged. */
struct pattern pattern_mirrored(const struct pattern *pattern);

static inline bool pattern_covers(const struct pattern *pattern, struct occasion occasion)
{
	if (pattern->topic != occasion.topic ||
		(pattern->players && !(pattern->players >> occasion.unum & 1)))
		return false;
	for (int facet = 0; facet < FACETS; facet++)
		if (pattern->terms[facet] &&
			!(pattern->terms[facet]->values >> occasion.facets[facet] & 1))
			return false;
	return true;
}

/* Whether the opponents have the ball, so that none of our players is named. */
static inline bool topic_is_defence(enum topic topic)
{
	return topic == TOPIC_DEFEND || topic == TOPIC_ATTACK;
}

/* Whether it need never happen, so that it takes no comparison to call it a fault. */
static inline bool topic_is_needless(enum topic topic)
{
	return topic == TOPIC_OFFENCE || topic == TOPIC_HANDICAP;
}

static inline bool term_is_single(const struct term *term)
{
	return !(term->values & (term->values - 1));
}

#endif
