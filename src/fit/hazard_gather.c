/* Turning recorded flights into trials for the fit. */
#include "fit/hazard_fit.h"
#include "predict/race.h"
#include "replay/beliefs.h"
#include "replay/scenes.h"

/* Most flights are a dribble's touches, which say less about who gets a pass. */
static const float PASS_WEIGHT = 3;

enum { BELIEVED_STRIDE = 4 }; /* an agent asks about passes, so he gets one in so many others */

/* A pass is also learned from as it looks later in its flight, at ever longer intervals. */
static const float LATER_WEIGHT = 0.7F;
enum {
	OLDEST = 20,
	BELIEVED_AGE = 3 /* the only later look of a kicker, who asks before he kicks */
};

/* A player who is far short and does not touch teaches little: one in so many stands for all. */
static const float FAR_SHORT = -1.2F;
enum { FAR_SHORT_STRIDE = 4 };

static void add_trial(const struct race *race, int player, const struct cues *cues, int step,
	struct hazard_case trial, struct trials *trials)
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
static void add_race(
	const struct replay *replay, const struct flight *flight, int age, struct trials *trials)
{
	int last_step = flight->end_frame - flight->frame - age - 1;
	int toucher = flight->outcome == OUTCOME_UNFINISHED
		? NOBODY
		: players_sole(replay->moments[flight->end_frame].touchers);
	struct hazard_case trial = { .of_pass = age == 0 && flight_is_pass_like(replay, flight) };
	struct cues cues[MATCH_PLAYERS];
	struct scene scene;
	struct race race;

	trial.weight = trial.of_pass ? PASS_WEIGHT : age > 0 ? LATER_WEIGHT : 1;
	(trials->believed ? beliefs_in_flight : scene_in_flight)(replay, flight, age, &scene);
	race_start(&scene, &race);
	for (int step = 0; step <= last_step; step++) {
		if (step % LANES == 0 && !race_advance(&race))
			break;
		trial.touched = step == last_step;
		EACH_PLAYER (i, race_runners(&race)) {
			if (step % LANES == 0)
				race_cues(&race, i, &cues[i]);
			if (race_margin(&race, i, step % LANES) >= RACE_HOPELESS &&
				(!trial.touched || i == toucher))
				add_trial(&race, i, &cues[i], step, trial, trials);
		}
	}
}

static void add_flight(
	const struct replay *replay, const struct flight *flight, struct trials *trials)
{
	int steps = flight->end_frame - flight->frame;
	int before = trials->list.count;

	add_race(replay, flight, 0, trials);
	if (flight_is_pass_like(replay, flight))
		for (int age = trials->believed ? BELIEVED_AGE : 1; age < steps && age < OLDEST;
			age += trials->believed ? OLDEST : 1 + age / 2)
			add_race(replay, flight, age, trials);
	trials->flights += trials->list.count > before;
}

void hazard_gather(const struct replay *replay, int most, struct trials *trials)
{
	int count = replay->flights.count;
	int taken = count < most ? count : most;

	for (int n = 0; n < taken; n++) {
		const struct flight *flight = &replay->flights.items[(long long)n * count / taken];

		if (players_sole(replay->moments[flight->frame].touchers) != NOBODY &&
			(!trials->believed || n % BELIEVED_STRIDE == 0 ||
				flight_is_pass_like(replay, flight)))
			add_flight(replay, flight, trials);
	}
}
