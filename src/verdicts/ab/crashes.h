/* Telling who crashed or froze, and how often. */
#ifndef ONETWO_VERDICTS_AB_CRASHES_H
#define ONETWO_VERDICTS_AB_CRASHES_H

#include "verdicts/ab/change.h"

/* For a build that breaks down more than before. */
void crashes_tell(const struct ab *ab, struct ab_change *change);

/* Append "in 3 of B's 8 games, and 0 of A's 26". */
void crashes_count(const struct ab *ab, struct buffer *out);

#endif
