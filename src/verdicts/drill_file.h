/* Moments as the CSV file that `onetwo drill --moments` reads. */
#ifndef ONETWO_VERDICTS_DRILL_FILE_H
#define ONETWO_VERDICTS_DRILL_FILE_H

#include "verdicts/sightings.h"

/*
 * Append those that can be played again. `frame` is the last before the kick. If the moment is a
 * fault of the scope's team, `fault` names it, and `side` and `unum` say who made it.
 */
void drill_file_write(
	const struct scope *scope, const struct sightings *sightings, struct buffer *out);

#endif
