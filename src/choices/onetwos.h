/* Finding, ranking and counting a match's give-and-gos. */
#ifndef ONETWO_CHOICES_ONETWOS_H
#define ONETWO_CHOICES_ONETWOS_H

#include "choices/onetwo.h"

void onetwos_find(const struct replay *replay, const struct events *events,
	const struct predictor *predictor, const struct onetwo_options *options,
	struct onetwos *onetwos);
void onetwos_free(struct onetwos *onetwos);

#endif
