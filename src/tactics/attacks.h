/* Possessions that get into the final third: counter, wing or central. */
#ifndef ONETWO_TACTICS_ATTACKS_H
#define ONETWO_TACTICS_ATTACKS_H

#include "tactics/shape.h"
#include "tactics/survey.h"

void attacks_find(const struct survey *survey, struct shape *shape);

#endif
