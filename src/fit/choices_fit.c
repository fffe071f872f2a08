#include "fit/choices_fit.h"

/* Over all games. More gain little, and memory stays bounded. */
enum { MOST_SCENES = 300000, MOST_FLIGHTS = 40000, MOST_KICKS = 40000 };

void choices_gather(const struct replay *replay, const struct fitted *fitted, int games,
	bool has_trials, struct choice_evidence *evidence)
{
	if (replay->match->physics.keepaway)
		return;
	threat_gather(replay, fitted, MOST_SCENES / games + 1, &evidence->threat);
	forecast_gather(replay, fitted, MOST_FLIGHTS / games + 1, &evidence->forecast);
	if (has_trials)
		risk_gather_kicks(replay, fitted, MOST_KICKS / games + 1, &evidence->risk);
}

void choices_pool(struct choice_evidence *game, struct choice_evidence *all)
{
	ARRAY_EACH (sample, &game->threat.list)
		ARRAY_PUSH(&all->threat.list, *sample);
	ARRAY_EACH (lesson, &game->forecast.list)
		ARRAY_PUSH(&all->forecast.list, *lesson);
	ARRAY_EACH (lesson, &game->risk.list)
		ARRAY_PUSH(&all->risk.list, *lesson);
	all->risk.trials += game->risk.trials;
	choices_free_evidence(game);
}

bool choices_fit(const struct choice_evidence *evidence, struct fitted *fitted)
{
	threat_fit(&evidence->threat, fitted);
	if (evidence->risk.trials > 0)
		risk_fit(&evidence->risk, &fitted->choices);
	return forecast_fit(&evidence->forecast, &fitted->choices);
}

void choices_free_evidence(struct choice_evidence *evidence)
{
	free(evidence->threat.list.items);
	free(evidence->forecast.list.items);
	free(evidence->risk.list.items);
	*evidence = (struct choice_evidence){ 0 };
}
