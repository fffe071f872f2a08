/* Iteratively reweighted least squares on what a linear map leaves unexplained. */
#include "math/mesh_fit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const double LEAST_SPREAD = 0.01;  /* added to the places' variance */
static const double LEAST_MISS = 1.0;     /* nearer observations all weigh the same */
static const double PULL_TO_TREND = 0.01; /* on each point, as a share of the stiffness */

struct linear_map linear_map_fit(const struct mesh_observation *observations, int count)
{
	struct linear_map map = { 0 };
	struct vec with_x = { 0 };
	struct vec with_y = { 0 };
	double xx = LEAST_SPREAD * count;
	double yy = xx;
	double xy = 0;

	for (int i = 0; i < count; i++) {
		map.mean_place = vec_step(map.mean_place, observations[i].place, 1.0 / count);
		map.mean_value = vec_step(map.mean_value, observations[i].value, 1.0 / count);
	}
	for (int i = 0; i < count; i++) {
		struct vec place = vec_sub(observations[i].place, map.mean_place);
		struct vec value = vec_sub(observations[i].value, map.mean_value);

		xx += place.x * place.x;
		xy += place.x * place.y;
		yy += place.y * place.y;
		with_x = vec_step(with_x, value, place.x);
		with_y = vec_step(with_y, value, place.y);
	}
	double determinant = xx * yy - xy * xy;

	map.per_x = vec_step(vec_scale(with_x, yy / determinant), with_y, -xy / determinant);
	map.per_y = vec_step(vec_scale(with_y, xx / determinant), with_x, -xy / determinant);
	return map;
}

/* Normal equations; of the symmetric matrix only the lower half is kept. */
struct equations {
	int size;
	double *matrix;
	struct vec right[MESH_POINTS];
};

static double *cell(const struct equations *equations, int a, int b)
{
	return &equations->matrix[a > b ? a * equations->size + b : b * equations->size + a];
}

static void start_with_stiffness(
	struct equations *equations, const struct mesh *mesh, double stiffness)
{
	memset(equations->matrix, 0, (size_t)(equations->size * equations->size) * sizeof(double));
	for (int i = 0; i < equations->size; i++) {
		*cell(equations, i, i) = PULL_TO_TREND * stiffness;
		equations->right[i] = (struct vec){ 0 };
	}
	/* An inner edge gets half from each of its triangles. */
	for (int triangle = 0; triangle < mesh->triangle_count; triangle++)
		for (int i = 0; i < 3; i++) {
			int a = mesh->triangles[triangle][i];
			int b = mesh->triangles[triangle][(i + 1) % 3];

			*cell(equations, a, a) += stiffness / 2;
			*cell(equations, b, b) += stiffness / 2;
			*cell(equations, a, b) -= stiffness / 2;
		}
}

static void add_observation(
	struct equations *equations, const struct blend *blend, struct vec value, double weight)
{
#pragma GCC unroll 3
	for (int i = 0; i < 3; i++) {
		struct vec *right = &equations->right[blend->corners[i]];
		double share = weight * blend->weights[i];

		*right = vec_step(*right, value, share);
#pragma GCC unroll 3
		for (int j = 0; j <= i; j++)
			*cell(equations, blend->corners[i], blend->corners[j]) +=
				share * blend->weights[j];
	}
}

/* Gaussian elimination that skips the many zeros; positive definite, so it needs no pivoting. */
static void solve(struct equations *equations, struct vec *solution)
{
	int size = equations->size;

	for (int pivot = size - 1; pivot > 0; pivot--) {
		const double *source = cell(equations, pivot, 0);

		for (int row = 0; row < pivot; row++) {
			if (source[row] == 0)
				continue;
			double *target = cell(equations, row, 0);
			double factor = source[row] / source[pivot];

#pragma omp simd
			for (int column = 0; column <= row; column++)
				target[column] -= factor * source[column];
			equations->right[row] =
				vec_step(equations->right[row], equations->right[pivot], -factor);
		}
	}
	for (int row = 0; row < size; row++) {
		const double *source = cell(equations, row, 0);
		struct vec rest = equations->right[row];

		for (int column = 0; column < row; column++)
			rest = vec_step(rest, solution[column], -source[column]);
		solution[row] = vec_scale(rest, 1 / source[row]);
	}
}

void mesh_fit(const struct mesh *mesh, const struct mesh_observation *observations, int count,
	struct mesh_fit_options options, struct vec *values)
{
	struct linear_map trend = linear_map_fit(observations, count);
	struct equations equations = { .size = mesh->point_count,
		.matrix = MEMORY_NEW(double, mesh->point_count * mesh->point_count) };
	struct vec bends[MESH_POINTS] = { 0 };

	for (int round = 0; round < options.rounds; round++) {
		start_with_stiffness(&equations, mesh, options.stiffness);
		for (const struct mesh_observation *each = observations;
			each < observations + count; each++) {
			struct vec bend = vec_sub(each->value, linear_map_at(&trend, each->place));
			double miss = vec_distance(bend, blend_apply(each->blend, bends));

			add_observation(&equations, each->blend, bend,
				LEAST_MISS / clamp(miss, LEAST_MISS, INFINITY));
		}
		solve(&equations, bends);
	}
	for (int i = 0; i < mesh->point_count; i++)
		values[i] = vec_add(linear_map_at(&trend, mesh->points[i]), bends[i]);
	free(equations.matrix);
}
