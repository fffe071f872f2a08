/* The classic rule: Batta's (2002) six questions, asked in order until the first "no". */
#ifndef ONETWO_CHOICES_PERCEPTION_H
#define ONETWO_CHOICES_PERCEPTION_H

#include "choices/onetwo.h"

enum question {
	QUESTION_HAS_BALL,
	QUESTION_MATE_AHEAD,
	QUESTION_NEAREST_WALL,
	QUESTION_ONE_DEFENDER,
	QUESTION_GIVE_SAFE,
	QUESTION_RETURN_SAFE,
};

enum { PERCEPTION_RETURNS = 5 };

/* A field is set once its question has been asked. */
struct perception {
	int passed;           /* questions answered with yes; also the one that was not */
	uint32_t mates_ahead; /* a bit for each player, like `inside` */
	int wall;
	struct vec corner; /* C */
	uint32_t inside;   /* the opponents in the triangle */
	struct leg give;   /* a leg that cannot be played has no steps */
	struct leg returns[PERCEPTION_RETURNS];
	int returns_tried;
	struct plan plan; /* exists after six yeses */
};

void perception_ask(
	const struct onetwo_inputs *inputs, int frame, int player, struct perception *perception);

/* Ask every player in every play_on frame, and add the answers to his side's funnel. */
void perception_count(const struct onetwo_inputs *inputs, struct funnel funnels[SIDES]);

#endif
