/* Fitting all that rates a player's choices: threat, the forecast of opponents, and risk. */
#ifndef ONETWO_FIT_CHOICES_FIT_H
#define ONETWO_FIT_CHOICES_FIT_H

#include "fit/forecast_fit.h"
#include "fit/risk_fit.h"
#include "fit/threat_fit.h"

/* Start from zero. */
struct choice_evidence {
	struct threat_samples threat;
	struct forecast_lessons forecast;
	struct risk_lessons risk;
};

/* A match's share, as one of `games`. Its kicks teach risk only beside trials. */
void choices_gather(const struct replay *replay, const struct fitted *fitted, int games,
	bool has_trials, struct choice_evidence *evidence);

/* Moves the one into the other. */
void choices_pool(struct choice_evidence *game, struct choice_evidence *all);

/* False if the forecast was left as it is, for want of games. */
bool choices_fit(const struct choice_evidence *evidence, struct fitted *fitted);

void choices_free_evidence(struct choice_evidence *evidence);

#endif
