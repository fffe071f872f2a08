#include "behaviour/adjusted.h"

#include "replay/frame_threat.h"

/* The higher a threat goes, the more of it is luck. */
static const double CAP = 0.3;

static double sign_of(enum side side)
{
	return side == SIDE_LEFT ? 1 : side == SIDE_RIGHT ? -1 : 0;
}

/* Without the form that threat takes from the score so far, which would bring the luck back in. */
static double plain_threat(
	const struct replay *replay, const struct fitted *fitted, const struct station *station)
{
	struct squad defenders;
	struct threat_scene scene = threat_scene_in_frame(
		replay, station->frame - 1, player_side(station->player), &defenders);

	scene.form = (struct threat_form){ 0 };
	return threat_of_scene(fitted, &scene);
}

static void add_possessions(const struct replay *replay, const struct chains *chains,
	const struct fitted *fitted, double *cues)
{
	ARRAY_EACH (chain, &chains->list) {
		double peak = 0, last = 0, sign = sign_of(chain->side);

		for (int i = 0; i < chain->stations; i++) {
			last = plain_threat(
				replay, fitted, &chains->stations.items[chain->first_station + i]);
			peak = fmax(peak, last);
		}
		cues[ADJUSTED_PEAK] += sign * fmin(peak, CAP);
		cues[ADJUSTED_END] += sign * fmin(last, CAP);
	}
}

void adjusted_cues(const struct replay *replay, const struct chains *chains,
	const struct fitted *fitted, double cues[ADJUSTED_CUES])
{
	for (int cue = 0; cue < ADJUSTED_CUES; cue++)
		cues[cue] = 0;
	cues[ADJUSTED_GOALS] =
		replay->match->teams[SIDE_LEFT].goals - replay->match->teams[SIDE_RIGHT].goals;
	add_possessions(replay, chains, fitted, cues);
}
