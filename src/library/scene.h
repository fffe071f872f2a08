/* From the scene that an agent fills in to the one that the other rooms take. */
#ifndef ONETWO_LIBRARY_SCENE_H
#define ONETWO_LIBRARY_SCENE_H

#include "library/model.h"
#include "predict/scene.h"

/* `scene` points into `physics`, where each player has a type of his own. False for a bad scene. */
bool scene_take(const struct onetwo_model *model, const struct onetwo_scene *given,
	struct physics *physics, struct scene *scene);

/* The same, with the fields that only advice needs. */
bool scene_take_whole(const struct onetwo_model *model, const struct onetwo_scene *given,
	struct physics *physics, struct scene *scene);

#endif
