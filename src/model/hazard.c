#include "model/hazard.h"

const struct network_shape HAZARD_SHAPES[CAMPS] = {
	[CAMP_ATTACKER] = { { CUES, ATTACKER_UNITS, ATTACKER_UNITS / 2, 1 } },
	[CAMP_DEFENDER] = { { DEFENDER_CUES, DEFENDER_UNITS, DEFENDER_UNITS / 2, 1 } },
};

/* Of a block's steps, most are hopeless or come too late, so each is run by itself. */
LANE_INLINE float run_case(const float *weights, const float *cues, int cue_count, int units)
{
	return lane_exp(network_run_one(weights, cues, cue_count, LANES, units) +
		hazard_form_prior(cues[(size_t)CUE_FORM_RELIABLE * LANES]));
}

LANE_KERNEL static float run_camp(const struct hazard *hazard, enum camp camp, const float *cues)
{
	return camp == CAMP_DEFENDER
		? run_case(hazard->defender, cues, DEFENDER_CUES, DEFENDER_UNITS)
		: run_case(hazard->attacker, cues, CUES, ATTACKER_UNITS);
}

float hazard_odds(const struct hazard *hazard, enum camp camp, const struct cues *cues, int lane)
{
	return run_camp(hazard, camp, (const float *)cues->value + lane);
}
