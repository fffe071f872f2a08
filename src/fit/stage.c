#include "fit/stage.h"

#include <string.h>

extern const struct fit_stage HAZARD_STAGE, EVENT_STAGE, PROSPECT_STAGE, XG_STAGE, THREAT_STAGE,
	FORECAST_STAGE, RISK_STAGE, COMPLETION_STAGE, PROPOSAL_STAGE, BELIEF_HAZARD_STAGE,
	BELIEF_RISK_STAGE, BELIEF_COMPLETION_STAGE, CLASH_STAGE;

const struct fit_stage *const STAGES[] = { &HAZARD_STAGE, &EVENT_STAGE, &PROSPECT_STAGE, &XG_STAGE,
	&THREAT_STAGE, &FORECAST_STAGE, &RISK_STAGE, &COMPLETION_STAGE, &PROPOSAL_STAGE,
	&BELIEF_HAZARD_STAGE, &BELIEF_RISK_STAGE, &BELIEF_COMPLETION_STAGE, &CLASH_STAGE, NULL };

static struct matchup *find_pairing(const struct stage_input *input, const struct match *match)
{
	ARRAY_EACH (pairing, &input->pairings)
		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
			if (strcmp(pairing->teams[SIDE_LEFT].name, match->teams[side].name) == 0 &&
				strcmp(pairing->teams[SIDE_RIGHT].name,
					match->teams[side_other(side)].name) == 0)
				return pairing;
	return NULL;
}

void stage_count_game(const struct match *match, struct stage_input *input)
{
	if (!find_pairing(input, match))
		ARRAY_PUSH(&input->pairings,
			(struct matchup){
				{ match->teams[SIDE_LEFT], match->teams[SIDE_RIGHT] }, 0 });
	find_pairing(input, match)->games++;
	input->games++;
}

int stage_even_share(const struct stage_input *input, const struct replay *replay, int most)
{
	return most / input->pairings.count / find_pairing(input, replay->match)->games + 1;
}
