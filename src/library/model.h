/* What onetwo.h keeps to itself. */
#ifndef ONETWO_LIBRARY_MODEL_H
#define ONETWO_LIBRARY_MODEL_H

#include "game/physics.h"
#include "library/onetwo.h"
#include "model/fitted.h"

struct onetwo_model {
	struct fitted fitted;
	struct physics defaults; /* for the parameters that a scene does not have */
};

#endif
