/* What each defender does while the other team has the ball (after the Tsinghua team). */
#ifndef ONETWO_SHAPE_DEFENCE_H
#define ONETWO_SHAPE_DEFENCE_H

#include "shape/measures.h"
#include "shape/survey.h"

/* Needs `survey->roles`, and fills in the side's part of `survey->marks`. */
void defence_find(struct survey *survey, enum side side, struct shape *shape);

/* These two are in the defenders' view. */
enum mark_style defence_textbook_style(struct vec opponent);
/* The unit vector from an opponent to where his marker stands. */
struct vec defence_mark_direction(enum mark_style style, struct vec opponent, struct vec ball);

/* Whether an opponent is too near to the ball to count as one without it. */
bool defence_is_on_ball(struct vec opponent, struct vec ball);

#endif
