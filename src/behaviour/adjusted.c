#include "behaviour/adjusted.h"

#include "replay/frame_threat.h"

static const double FAINT_THREAT = 0.05, PLAIN_THREAT = 0.15;
static const double CYCLE = 0.01; /* in the unit of the cues */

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
		double peak = 0, sign = sign_of(chain->side);

		for (int i = 0; i < chain->stations; i++)
			peak = fmax(peak,
				plain_threat(replay, fitted,
					&chains->stations.items[chain->first_station + i]));
		cues[ADJUSTED_FAINT_THREAT] += sign * fmin(peak, FAINT_THREAT);
		cues[ADJUSTED_PLAIN_THREAT] += sign * fmin(peak, PLAIN_THREAT);
		cues[ADJUSTED_ANY_THREAT] += sign * peak;
	}
}

static void add_ground(const struct replay *replay, double *cues)
{
	ARRAY_EACH (flight, &replay->flights) {
		double x = match_frame(replay->match, flight->frame)->ball.x;
		double length = CYCLE * (flight->end_frame - flight->frame);

		cues[ADJUSTED_POSSESSION] += length * sign_of(player_side(flight->player));
		cues[ADJUSTED_TERRITORY] += length * x / PITCH_HALF_LENGTH;
		cues[ADJUSTED_BOX_TERRITORY] += length * ((x > PITCH_BOX_X) - (x < -PITCH_BOX_X));
	}
}

void adjusted_cues(const struct replay *replay, const struct events *events,
	const struct chains *chains, const struct fitted *fitted, double cues[ADJUSTED_CUES])
{
	for (int cue = 0; cue < ADJUSTED_CUES; cue++)
		cues[cue] = 0;
	cues[ADJUSTED_GOALS] =
		replay->match->teams[SIDE_LEFT].goals - replay->match->teams[SIDE_RIGHT].goals;
	ARRAY_EACH (event, &events->list) {
		if (event->kind == EVENT_SHOT && isfinite(event->xg))
			cues[ADJUSTED_XG] += sign_of(event->side) * event->xg;
		if (event->kind == EVENT_BOX_ENTRY)
			cues[ADJUSTED_BOX_ENTRIES] += sign_of(event->side);
	}
	add_possessions(replay, chains, fitted, cues);
	add_ground(replay, cues);
}
