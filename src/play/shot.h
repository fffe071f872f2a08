/* How a shot ended, and how good a chance it was. */
#ifndef ONETWO_PLAY_SHOT_H
#define ONETWO_PLAY_SHOT_H

#include "play/events.h"

/* Complete an event that holds the facts of its kick. */
void shot_describe(const struct replay *replay, bool scores, struct event *shot);

#endif
