/* The threat of a logged frame. */
#ifndef ONETWO_REPLAY_FRAME_THREAT_H
#define ONETWO_REPLAY_FRAME_THREAT_H

#include "model/fitted.h"
#include "rating/threat.h"
#include "replay/replay.h"

/*
 * The chance that `side`, with the ball in this frame, scores within THREAT_FRAMES. Reads no later
 * frame.
 */
double threat_in_frame(
	const struct replay *replay, const struct fitted *fitted, int frame, enum side side);

/* What having the ball there is worth, in goals: that, less the opponents' chance all the same. */
double worth_in_frame(
	const struct replay *replay, const struct fitted *fitted, int frame, enum side side);

struct threat_form threat_form_in_frame(const struct replay *replay, int frame, enum side side);
enum threat_hold threat_hold_in_frame(const struct replay *replay, int frame, enum side side);

/* What the threat is worked out from. The result points at `defenders`, which it fills in. */
struct threat_scene threat_scene_in_frame(
	const struct replay *replay, int frame, enum side side, struct squad *defenders);

/* That scene of `side` as its opponents have it, for threat_of_regain. */
struct threat_scene threat_scene_against(
	const struct replay *replay, int frame, enum side side, const struct threat_scene *own);

/* What it foretells: whether the side does score in that time. */
bool goal_follows(const struct match *match, int frame, enum side side);

#endif
