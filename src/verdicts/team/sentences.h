/* Findings about slips, as plain text. "We" are the scope's team. */
#ifndef ONETWO_VERDICTS_TEAM_SENTENCES_H
#define ONETWO_VERDICTS_TEAM_SENTENCES_H

#include "verdicts/team/suspect.h"

/*
 * Append "We lost the ball from 9 of 10 corners (90%); the opponents from 1 of 8 (12%). ..."
 * Returns the length of the first sentence.
 */
int sentence_suspect(const struct scope *scope, const struct suspect *suspect,
	const struct sightings *moments, struct buffer *out);

#endif
