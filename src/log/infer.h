/* Working out from the frames what the binary generations do not record. */
#ifndef ONETWO_LOG_INFER_H
#define ONETWO_LOG_INFER_H

#include "model/match.h"

/* From each frame's position and earlier ones, never later ones. */
void infer_velocities(struct match *match);

/* The teams' penalties, from the play modes. */
void infer_shoot_out(struct match *match);

#endif
