/* Everything that both rules make of one player in one frame. */
#ifndef ONETWO_CHOICES_EXPLANATION_H
#define ONETWO_CHOICES_EXPLANATION_H

#include "choices/decision.h"
#include "choices/perception.h"
#include "search/walls.h"

/* The search's result for one team-mate. */
struct wall_report {
	int wall;
	struct plan plan;
	bool is_chance; /* a strict search finds it, as an opportunity that may beat his choice */
	enum obstacle obstacle; /* without a plan: the furthest that the search got */
	int spoiler;            /* the opponent who was that obstacle most often, or NOBODY */
};

struct explanation {
	int asked_frame;
	int frame;    /* one earlier if the asked one shows the ball already on its way */
	int player;   /* on the ball, or else nearest to it; NOBODY on an empty pitch */
	bool on_ball; /* he has it in reach in play_on; otherwise there are no walls */
	struct perception perception;
	struct wall_report walls[TEAM_PLAYERS]; /* the best first */
	int wall_count;
	const struct spell *spell;       /* his, around this frame; or NULL */
	const struct onetwo *row;        /* that spell's, or NULL */
	const struct onetwo *given;      /* in which he is the wall, likewise */
	const struct decision *decision; /* the spell's at this frame or nearest to it, likewise */
	const struct decision *counted;  /* the spell's with most regret, likewise */
};

/* `player` may be NOBODY, for whoever has the ball. The result points into the other arguments. */
void explanation_make(const struct onetwo_inputs *inputs, const struct decisions *decisions,
	const struct onetwos *onetwos, int frame, int player, struct explanation *explanation);

/* Whether this is the frame in which a kick of his was judged. */
static inline bool explanation_is_judged(const struct explanation *explanation)
{
	return explanation->decision && explanation->decision->frame == explanation->frame;
}

/* The chosen rule's opportunity in this frame, or NULL. */
const struct plan *explanation_opportunity(
	const struct explanation *explanation, const struct onetwo_options *options);

#endif
