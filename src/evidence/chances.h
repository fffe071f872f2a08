/* Which possessions were chances, and what made each. */
#ifndef ONETWO_EVIDENCE_CHANCES_H
#define ONETWO_EVIDENCE_CHANCES_H

#include "evidence/story.h"

/* Enter a possession in the book of the side that defended against it. */
void chances_enter(
	const struct story *story, const struct story_chain *chain, struct side_book *defence);

#endif
