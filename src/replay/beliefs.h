/* What a player could have known, by the views that the server sent him. */
#ifndef ONETWO_REPLAY_BELIEFS_H
#define ONETWO_REPLAY_BELIEFS_H

#include "rating/situation.h"
#include "replay/replay.h"

/*
 * The scene in which `viewer` is about to kick, as he would believe it. Each other player is where
 * the last view of him put him, with the server's rounding, and is absent if that was too long ago.
 * What team-mates called out is not in a log, and is left out.
 */
void beliefs_scene(const struct replay *replay, int frame, int viewer, struct scene *scene);

/*
 * A flight as its kicker believes it: as he means it, or `age` frames after the one that shows it.
 */
void beliefs_in_flight(
	const struct replay *replay, const struct flight *flight, int age, struct scene *scene);

/* The situation of a kick, with as little of the match behind it as an agent tells libonetwo. */
void beliefs_situation(const struct replay *replay, const struct fitted *fitted, int frame,
	int viewer, struct situation *situation);

#endif
