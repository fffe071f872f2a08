/* Turning recorded flights into trials for the fit. */
#include "fit/hazard_fit.h"
#include "predict/race.h"
#include "replay/scenes.h"

/* Most flights are a dribble's touches, which say less about who gets a pass. */
static const float PASS_WEIGHT = 3;

/* A player who is far short and does not touch teaches little: one in so many stands for all. */
static const float FAR_SHORT = -1.2F;
enum { FAR_SHORT_STRIDE = 4 };

static void add_trial(const struct race *race, int player, const struct cues *cues, int step,
	struct trial trial, struct trials *trials)
{
	int lane = step % LANES;

	if (!trial.touched && cues->value[CUE_MARGIN][lane] < FAR_SHORT) {
		if ((trials->flights + step + player_unum(player)) % FAR_SHORT_STRIDE != 0)
			return;
		trial.weight *= FAR_SHORT_STRIDE;
	}
	trial.camp = race_camp(race, player);
	for (int cue = 0; cue < hazard_cue_count(trial.camp); cue++)
		trial.cues[cue] = cues->value[cue][lane];
	ARRAY_PUSH(&trials->list, trial);
}

/*
 * Holding each player against "no one" alone gives the same odds as holding all against each
 * other (Begg and Gray, 1984). So the last step counts only for the one who touched.
 */
static void add_flight(
	const struct replay *replay, const struct flight *flight, struct trials *trials)
{
	int last_step = flight->end_frame - flight->frame - 1;
	int toucher = flight->outcome == OUTCOME_UNFINISHED
		? NOBODY
		: players_sole(replay->moments[flight->end_frame].touchers);
	struct trial trial = { .of_pass = flight_is_pass_like(replay, flight) };
	struct cues cues[MATCH_PLAYERS];
	struct scene scene;
	struct race race;
	int before = trials->list.count;

	trial.weight = trial.of_pass ? PASS_WEIGHT : 1;
	scene_from_frame(replay, flight->frame, flight->player, &scene);
	race_start(&scene, &race);
	for (int step = 0; step <= last_step; step++) {
		if (step % LANES == 0 && !race_advance(&race))
			break;
		trial.touched = step == last_step;
		EACH_PLAYER (i, race_runners(&race)) {
			if (step % LANES == 0)
				race_cues(&race, i, &cues[i]);
			if (!race_is_hopeless(&race, i, step % LANES) &&
				(!trial.touched || i == toucher))
				add_trial(&race, i, &cues[i], step, trial, trials);
		}
	}
	trials->flights += trials->list.count > before;
}

void hazard_gather(const struct replay *replay, int most, struct trials *trials)
{
	int count = replay->flights.count;
	int taken = count < most ? count : most;

	for (int n = 0; n < taken; n++) {
		const struct flight *flight = &replay->flights.items[(long long)n * count / taken];

		if (players_sole(replay->moments[flight->frame].touchers) != NOBODY)
			add_flight(replay, flight, trials);
	}
}
