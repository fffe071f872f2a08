/* The model file: everything that is fitted to recorded games. */
#ifndef ONETWO_PLAY_FITTED_H
#define ONETWO_PLAY_FITTED_H

#include <stdint.h>

#include "base/error.h"
#include "play/threat.h"

struct fitted {
	uint32_t checksum; /* of the numbers; tells models apart */
	struct threat threat;
};

/* Load a file that `onetwo fit` wrote, or the built-in model if `path` is NULL. */
bool fitted_load(const char *path, struct fitted *fitted, struct error *err);

#endif
