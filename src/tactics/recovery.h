/* How quickly a team is back in shape after it loses the ball. */
#ifndef ONETWO_TACTICS_RECOVERY_H
#define ONETWO_TACTICS_RECOVERY_H

#include "tactics/shape.h"
#include "tactics/survey.h"

void recovery_find(const struct survey *survey, enum side side, struct shape *shape);

#endif
