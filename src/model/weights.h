/* Everything that is fitted to recorded games. */
#ifndef ONETWO_MODEL_WEIGHTS_H
#define ONETWO_MODEL_WEIGHTS_H

#include <stdint.h>

#include "model/adjusted_weights.h"
#include "model/choice_weights.h"
#include "model/event_weights.h"
#include "model/hazard.h"
#include "model/threat_weights.h"

struct fitted {
	uint32_t checksum; /* tells models apart */
	char unused[200];  /* parts and cues that the file has and this program has not */
	struct hazard hazard,
		belief_hazard; /* a belief_ part is for scenes as an agent knows them */
	double receiver[RECEIVER_TERMS];
	struct intent_weights intent;
	double xg[XG_TERMS];
	double completion[COMPLETION_TERMS], belief_completion[COMPLETION_TERMS];
	double proposal_chance[PROPOSAL_TERMS], proposal_threat[PROPOSAL_TERMS];
	double belief_arrival[ARRIVAL_TERMS], belief_clash[CLASH_TERMS],
		belief_clash_lost[CLASH_TERMS];
	float prospect[PROSPECT_WEIGHTS], next_goal[PROSPECT_WEIGHTS];
	double threat[THREAT_CUES], regain[REGAIN_CUES];
	struct choice_weights choices;
	double adjusted[ADJUSTED_CUES];
};

/* Take one word of a file into its checksum. */
typedef uint32_t fitted_fold(uint32_t checksum, const char *word, int length);

#endif
