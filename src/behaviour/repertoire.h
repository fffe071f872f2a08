/*
 * Which kinds of pass and touch a player plays. A team's code makes each kind in a routine of
 * its own, and the loss of a kind that is one kick in twenty hardly moves a mean.
 */
#ifndef ONETWO_BEHAVIOUR_REPERTOIRE_H
#define ONETWO_BEHAVIOUR_REPERTOIRE_H

#include "behaviour/kick.h"

void repertoire_judge(const struct measured_kick *kick);

#endif
