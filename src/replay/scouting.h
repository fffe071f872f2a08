/* A log's frames as the situations that a rating takes, with what the match so far has shown. */
#ifndef ONETWO_REPLAY_SCOUTING_H
#define ONETWO_REPLAY_SCOUTING_H

#include "rating/situation.h"
#include "replay/replay.h"

/* Start from zero, with `replay` set. */
struct scouting {
	const struct replay *replay;
	int next_frame;
	struct dossier dossiers[SIDES];
};

/* Take in the frames up to this one, and no later one. Going back costs a fresh start. */
void scouting_advance(struct scouting *scouting, int frame);

/*
 * Reads no later frame. It lasts until the scouting, which it advances, is used again. See
 * situation_prepare for `runners`.
 */
void situation_open_for(struct scouting *scouting, const struct fitted *fitted, int frame,
	int passer, uint32_t runners, struct situation *situation);

static inline void situation_open(struct scouting *scouting, const struct fitted *fitted, int frame,
	int passer, struct situation *situation)
{
	situation_open_for(scouting, fitted, frame, passer, UINT32_MAX, situation);
}

#endif
