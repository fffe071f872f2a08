/* Turning recorded flights into trials for the fit. */
#include "fit/hazard_fit.h"
#include "predict/race.h"
#include "replay/scenes.h"

static void add_step(const struct race *race, const struct cues *cues, int lane, int toucher,
	struct trials *trials)
{
	int first = trials->list.count;

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		if (!(race_runners(race) >> i & 1) || race_is_hopeless(race, i, lane))
			continue;
		struct trial trial = { .camp = race_camp(race, i),
			.touched = i == toucher,
			.starts_step = trials->list.count == first };

		for (int cue = 0; cue < hazard_cue_count(trial.camp); cue++)
			trial.cues[cue] = cues[i].value[cue][lane];
		ARRAY_PUSH(&trials->list, trial);
	}
}

/* A flight that ends otherwise than in one foreseeable touch only shows that no one touched before.
 */
static void add_flight(
	const struct replay *replay, const struct flight *flight, struct trials *trials)
{
	int last_step = flight->end_frame - flight->frame - 1;
	int toucher = players_sole(replay->moments[flight->end_frame].touchers);
	struct cues cues[MATCH_PLAYERS];
	struct scene scene;
	struct race race;
	int first = trials->list.count;

	scene_from_frame(replay, flight->frame, flight->player, &scene);
	race_start(&scene, &race);
	for (int step = 0; step <= last_step; step++) {
		int lane = step % LANES;

		if (lane == 0 && !race_advance(&race))
			break;
		for (int i = 0; lane == 0 && i < MATCH_PLAYERS; i++)
			if (race_runners(&race) >> i & 1)
				race_cues(&race, i, &cues[i]);
		if (step < last_step)
			add_step(&race, cues, lane, NOBODY, trials);
		else if (toucher != NOBODY && flight->outcome != OUTCOME_UNFINISHED &&
			(race_runners(&race) >> toucher & 1) &&
			!race_is_hopeless(&race, toucher, lane))
			add_step(&race, cues, lane, toucher, trials);
	}
	if (trials->list.count > first) {
		trials->list.items[first].starts_flight = true;
		trials->flights++;
	}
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
