/*
 * Which frame shows a command's effect. It is the first frame after the command's stamp; but
 * where steps have no frame (before a kick-off, or in a gap), only the last of them counts.
 */
#ifndef ONETWO_LOG_LINEUP_H
#define ONETWO_LOG_LINEUP_H

#include "log/datagram.h"

enum { LINEUP_NO_FRAME = -1 };

struct lineup {
	const struct match *match;
	struct stamp *feeders; /* for each frame, the last stamp noted that leads to it */
	struct stamp newest;
	int newest_frame; /* what `newest` leads to, or LINEUP_NO_FRAME */
	int reach;        /* the frames below this lie within the stamps noted */
};

void lineup_init(const struct match *match, struct lineup *lineup);
void lineup_free(struct lineup *lineup);

/* First note the stamp of every datagram. Returns whether it differs from the one before. */
bool lineup_note(struct lineup *lineup, struct stamp stamp);

/* Then ask for the frame of a stamp's effect, or LINEUP_NO_FRAME. */
int lineup_effect(const struct lineup *lineup, struct stamp stamp);

#endif
