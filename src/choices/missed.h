/* The give-and-gos that were on, and were worth more than what the player chose. */
#ifndef ONETWO_CHOICES_MISSED_H
#define ONETWO_CHOICES_MISSED_H

#include "choices/decision.h"

/* How a spell ended, in the words of events.csv. */
struct ending missed_ending(const struct onetwo_inputs *inputs, const struct spell *spell);

/* The row for a plan that the spell's player had in `frame`, in which he chose `did`. */
struct onetwo missed_row(const struct onetwo_inputs *inputs, const struct spell *spell, int frame,
	const struct plan *plan, const struct plan *did);

/* The classic rule asks in each frame of the spell, and compares with his choice in that frame. */
bool missed_by_classic_rule(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct onetwo *onetwo);

#endif
