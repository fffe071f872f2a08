#include "predict/hazard.h"

const struct network_shape HAZARD_SHAPES[CAMPS] = {
	[CAMP_ATTACKER] = { { CUES, ATTACKER_UNITS, ATTACKER_UNITS / 2, 1 } },
	[CAMP_DEFENDER] = { { DEFENDER_CUES, DEFENDER_UNITS, DEFENDER_UNITS / 2, 1 } },
};

LANE_KERNEL static void take_odds(const float *log_odds, float *restrict odds)
{
	EACH_LANE (lane)
		odds[lane] = lane_exp(log_odds[lane]);
}

void hazard_odds(const struct hazard *hazard, enum camp camp, union hazard_work *work, float *odds)
{
	network_run(&HAZARD_SHAPES[camp],
		camp == CAMP_DEFENDER ? hazard->defender : hazard->attacker, &work->pass);
	take_odds(work->pass.layers[NETWORK_LAYERS][0], odds);
}
