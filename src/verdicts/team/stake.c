#include "verdicts/team/stake.h"

/* The costliest fifth, and at least the two costliest, count as much as the next one. */
enum { CAPPED_ONE_IN = 5, LEAST_CAPPED = 2 };

double stake_of(const struct scope *scope, const struct sightings *slips)
{
	int costly = 0, seen = 0;
	double sum = 0;

	ARRAY_EACH (slip, &slips->list)
		costly += scope_row_is_whole(scope, slip->row) && slip->play.cost > 0;
	int capped = costly / CAPPED_ONE_IN > LEAST_CAPPED ? costly / CAPPED_ONE_IN : LEAST_CAPPED;

	ARRAY_EACH (slip, &slips->list)
		if (scope_row_is_whole(scope, slip->row) && seen++ >= capped)
			sum += slip->play.cost * (seen == capped + 1 ? seen : 1);
	return scope->whole ? sum / scope->whole : NAN;
}
