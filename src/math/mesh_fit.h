/* Fitting a map from the plane to the plane to noisy observations. */
#ifndef ONETWO_MATH_MESH_FIT_H
#define ONETWO_MATH_MESH_FIT_H

#include "math/mesh.h"

struct mesh_observation {
	struct vec place, value;
	const struct blend *blend; /* of `place` in the mesh; a linear fit needs none */
};

struct linear_map {
	struct vec mean_place, mean_value;
	struct vec per_x, per_y;
};

/* Least squares, for at least one observation. Flat in a direction in which no place differs. */
struct linear_map linear_map_fit(const struct mesh_observation *observations, int count);

static inline struct vec linear_map_at(const struct linear_map *map, struct vec place)
{
	struct vec offset = vec_sub(place, map->mean_place);

	return vec_step(vec_step(map->mean_value, map->per_x, offset.x), map->per_y, offset.y);
}

struct mesh_fit_options {
	int rounds;       /* of reweighting; at least 1 */
	double stiffness; /* how many observations it takes to bend the map at an edge */
};

/*
 * Choose a value for each point of the mesh so that the interpolated map has the least mean
 * distance from the observations: like a median, it ignores excursions. Where observations are
 * few, it carries on their linear trend. Needs at least one.
 */
void mesh_fit(const struct mesh *mesh, const struct mesh_observation *observations, int count,
	struct mesh_fit_options options, struct vec *values);

#endif
