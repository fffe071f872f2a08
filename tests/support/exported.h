/* The library's scenes, made from nothing but the rows of `onetwo export flights`. */
#ifndef ONETWO_SUPPORT_EXPORTED_H
#define ONETWO_SUPPORT_EXPORTED_H

#include "library/onetwo.h"
#include "replay/replay.h"

/* One for each of the replay's flights; the caller frees them. NULL if the rows cannot be read. */
struct onetwo_scene *exported_scenes(const struct replay *replay);

/* What a player could know as he is about to kick, as his agent would fill it in. */
struct onetwo_scene exported_belief(const struct replay *replay, int frame, int player);

#endif
