#include <string.h>

#include "base/array.h"
#include "math/mesh_fit.h"
#include "math/neural_gas.h"
#include "math/random.h"
#include "support/test.h"

static const struct vec CORNERS[] = { { -50, -30 }, { 50, -30 }, { 50, 30 }, { -50, 30 } };

static struct vec random_place(struct random *random)
{
	double x = random_between(random, -50, 50);

	return (struct vec){ x, random_between(random, -30, 30) };
}

/* The corners, and points on a lattice of this step: a coarse one gives many lines and circles. */
static void scatter(struct random *random, int tries, double step, struct mesh *mesh)
{
	*mesh = (struct mesh){ .point_count = COUNT_OF(CORNERS) };
	memcpy(mesh->points, CORNERS, sizeof CORNERS);
	while (tries-- > 0) {
		struct vec place = random_place(random);

		place = (struct vec){ step * round(place.x / step), step * round(place.y / step) };
		double inset = fmin(50 - fabs(place.x), 30 - fabs(place.y));
		bool is_new = inset == 0 || inset > 0.1; /* no sliver at the rim */

		for (int i = 0; i < mesh->point_count; i++)
			is_new = is_new && vec_distance(place, mesh->points[i]) > step / 2;
		if (is_new)
			mesh->points[mesh->point_count++] = place;
	}
}

static void triangulate(struct mesh *mesh)
{
	struct error err;

	if (!mesh_triangulate(mesh, &err))
		fail_msg("%s", err.text);
}

/* How far `point` is inside the triangle's circumcircle. */
static double depth_in_circle(const struct mesh *mesh, const int *corners, int point)
{
	struct vec a = mesh->points[corners[0]];
	struct vec b = vec_sub(mesh->points[corners[1]], a);
	struct vec c = vec_sub(mesh->points[corners[2]], a);
	struct vec centre = vec_scale((struct vec){ c.y * vec_dot(b, b) - b.y * vec_dot(c, c),
					      b.x * vec_dot(c, c) - c.x * vec_dot(b, b) },
		0.5 / vec_cross(b, c));

	return vec_length(centre) - vec_distance(vec_add(a, centre), mesh->points[point]);
}

/* The third corner of the triangle that has this directed edge, or -1. */
static int apex(const struct mesh *mesh, int from, int to)
{
	for (int t = 0; t < mesh->triangle_count; t++)
		for (int i = 0; i < 3; i++)
			if (mesh->triangles[t][i] == from && mesh->triangles[t][(i + 1) % 3] == to)
				return mesh->triangles[t][(i + 2) % 3];
	return -1;
}

static void assert_tiles_the_rectangle(const struct mesh *mesh)
{
	double total = 0;
	int on_border = 0;

	for (int t = 0; t < mesh->triangle_count; t++) {
		const int *at = mesh->triangles[t];
		double area = vec_cross(vec_sub(mesh->points[at[1]], mesh->points[at[0]]),
			vec_sub(mesh->points[at[2]], mesh->points[at[0]]));

		assert_true(area > 1e-6);
		total += area / 2;
	}
	for (int i = 0; i < mesh->point_count; i++)
		on_border += fabs(mesh->points[i].x) == 50 || fabs(mesh->points[i].y) == 30;
	assert_near(total, 100 * 60, 1e-6);
	assert_int_equal(mesh->triangle_count, 2 * mesh->point_count - 2 - on_border);
}

TEST(circumcircles_are_empty_for_random_and_grid_points)
{
	struct random random = { 1 };
	struct mesh mesh;

	for (int trial = 0; trial < 120; trial++) {
		scatter(&random, 2 * trial, trial % 2 ? 10 : 0.01, &mesh);
		triangulate(&mesh);
		assert_tiles_the_rectangle(&mesh);
		for (int t = 0; t < mesh.triangle_count; t++)
			for (int point = 0; point < mesh.point_count; point++)
				assert_true(
					depth_in_circle(&mesh, mesh.triangles[t], point) < 1e-6);
	}
}

TEST(points_on_a_line_give_no_triangle_until_one_lies_off_it)
{
	struct mesh mesh = { .point_count = 9 };
	int hint = 0;

	for (int i = 0; i < 9; i++)
		mesh.points[i] = (struct vec){ 0.1 * (i * 4 % 9), 0.3 * (i * 4 % 9) };
	triangulate(&mesh);
	assert_int_equal(mesh.triangle_count, 0);
	assert_int_equal(mesh_locate(&mesh, (struct vec){ 0.4, 1.25 }, &hint).corners[0], 1);
	mesh.points[mesh.point_count++] = (struct vec){ 5, 0 };
	triangulate(&mesh);
	assert_int_equal(mesh.triangle_count, 8);
	for (int t = 0; t < mesh.triangle_count; t++)
		for (int point = 0; point < mesh.point_count; point++)
			assert_true(depth_in_circle(&mesh, mesh.triangles[t], point) < 1e-6);
}

/* The corners of each trapezium lie on one circle. The diagonals are those that librcsc gave. */
TEST(a_tie_is_settled_as_in_librcsc)
{
	static const struct {
		struct vec left, right;
		bool joins_first_and_last;
	} CASES[] = { { { -10.61, 20.42 }, { 14.84, 22.33 }, false },
		{ { -23.02, 5.1 }, { 3.42, 29.8 }, true },
		{ { -11.3, 10.5 }, { 34.86, 18.05 }, false },
		{ { -29.77, 18.24 }, { 23.45, 7.82 }, true },
		{ { -23.32, 30.78 }, { 19.74, 26.72 }, false },
		{ { -26, 31.12 }, { 25.85, 32.48 }, true } };

	for (int i = 0; i < COUNT_OF(CASES); i++) {
		struct vec left = CASES[i].left, right = CASES[i].right;
		struct mesh mesh = { .point_count = 4,
			.points = { left, { left.x, -left.y }, right, { right.x, -right.y } } };

		triangulate(&mesh);
		assert_int_equal(apex(&mesh, 0, 3) >= 0, CASES[i].joins_first_and_last);
	}
}

static bool is_forced(const struct mesh *mesh, int a, int b)
{
	for (int i = 0; i < mesh->constraint_count; i++) {
		struct mesh_edge edge = mesh->constraints[i];

		if ((edge.from == a && edge.to == b) || (edge.from == b && edge.to == a))
			return true;
	}
	return false;
}

static void add_random_constraints(struct random *random, struct mesh *mesh)
{
	struct error err;

	for (int tries = 0; tries < 12; tries++) {
		struct mesh_edge *edge = &mesh->constraints[mesh->constraint_count++];

		edge->from = random_below(random, mesh->point_count);
		edge->to = random_below(random, mesh->point_count);
		if (!mesh_triangulate(mesh, &err))
			mesh->constraint_count--;
	}
	triangulate(mesh);
}

TEST(forced_edges_are_present_and_the_others_are_delaunay)
{
	struct random random = { 2 };
	struct mesh mesh;
	int forced = 0;

	for (int trial = 0; trial < 80; trial++) {
		scatter(&random, 4 + trial, trial % 2 ? 10 : 0.01, &mesh);
		add_random_constraints(&random, &mesh);
		assert_tiles_the_rectangle(&mesh);
		for (int i = 0; i < mesh.constraint_count; i++, forced++) {
			struct mesh_edge edge = mesh.constraints[i];

			assert_true(apex(&mesh, edge.from, edge.to) >= 0 ||
				apex(&mesh, edge.to, edge.from) >= 0);
		}
		for (int i = 0; i < 3 * mesh.triangle_count; i++) {
			const int *at = mesh.triangles[i / 3];
			int beyond = apex(&mesh, at[(i + 1) % 3], at[i % 3]);

			if (beyond >= 0 && !is_forced(&mesh, at[i % 3], at[(i + 1) % 3]))
				assert_true(depth_in_circle(&mesh, at, beyond) < 1e-6);
		}
	}
	assert_true(forced > 300);
}

static void assert_refused(struct mesh *mesh, const char *message)
{
	struct error err;

	assert_false(mesh_triangulate(mesh, &err));
	assert_string_equal(err.text, message);
}

TEST(bad_points_and_constraints_are_refused)
{
	struct mesh mesh = {
		.point_count = 4, .constraint_count = 2, .constraints = { { 0, 2 }, { 1, 3 } }
	};

	memcpy(mesh.points, CORNERS, sizeof CORNERS);
	assert_refused(&mesh, "constraints [0, 2] and [1, 3] cross");
	mesh.constraints[1].to = 4;
	assert_refused(&mesh, "constraint [1, 4] must join two of the samples 0 to 3");
	mesh.point_count++;
	assert_refused(&mesh, "constraint [0, 2] runs through sample 4");
	mesh.points[4] = (struct vec){ 50.001, 30 };
	assert_refused(&mesh, "samples 2 and 4 coincide");
	mesh.points[4].x = NAN;
	assert_refused(&mesh, "sample 4 lies beyond 100");
}

static struct vec interpolate(const struct mesh *mesh, const struct vec *values, struct vec place)
{
	struct blend blend = mesh_locate(mesh, place, &(int){ 0 });

	return blend_apply(&blend, values);
}

TEST(interpolation_is_exact_at_points_and_continuous_across_edges)
{
	struct random random = { 3 };
	struct mesh mesh;
	struct vec values[MESH_POINTS];

	for (int trial = 0; trial < 20; trial++) {
		scatter(&random, 60, trial % 2 ? 10 : 1, &mesh);
		add_random_constraints(&random, &mesh);
		for (int i = 0; i < MESH_POINTS; i++)
			values[i] = random_place(&random);
		for (int i = 0; i < 3 * mesh.triangle_count; i++) {
			int a = mesh.triangles[i / 3][i % 3];
			int b = mesh.triangles[i / 3][(i + 1) % 3];
			double share = random_between(&random, 0.1, 0.9);
			struct vec along = vec_sub(mesh.points[b], mesh.points[a]);
			struct vec on_edge = vec_step(mesh.points[a], along, share);
			struct vec wanted =
				vec_step(values[a], vec_sub(values[b], values[a]), share);

			assert_near(
				vec_distance(interpolate(&mesh, values, mesh.points[a]), values[a]),
				0, 0);
			for (int side = apex(&mesh, b, a) < 0 ? 0 : -1; side <= 1; side++) {
				struct vec beside = vec_step(
					on_edge, (struct vec){ -along.y, along.x }, side * 1e-10);

				assert_near(
					vec_distance(interpolate(&mesh, values, beside), wanted), 0,
					1e-3);
			}
		}
	}
}

TEST(a_fit_recovers_the_values_although_a_fifth_of_the_observations_stray)
{
	enum { COUNT = 5000 };
	static struct blend blends[COUNT];
	static struct mesh_observation observations[COUNT];
	struct random random = { 4 };
	struct mesh mesh;
	struct vec truth[MESH_POINTS];
	struct vec fitted[MESH_POINTS];

	scatter(&random, 12, 10, &mesh);
	triangulate(&mesh);
	for (int i = 0; i < MESH_POINTS; i++)
		truth[i] = random_place(&random);
	for (int i = 0; i < COUNT; i++) {
		struct vec place = random_place(&random);

		blends[i] = mesh_locate(&mesh, place, &(int){ 0 });
		observations[i] = (struct mesh_observation){ place, blend_apply(&blends[i], truth),
			&blends[i] };
		observations[i].value.x += i % 5 ? 0 : 30;
	}
	mesh_fit(&mesh, observations, COUNT, (struct mesh_fit_options){ 10, 0.001 }, fitted);
	for (int i = 0; i < mesh.point_count; i++)
		assert_near(vec_distance(fitted[i], truth[i]), 0, 0.6);
}

TEST(neural_gas_covers_two_clusters_and_leaves_the_gap_empty)
{
	enum { COUNT = 2000, WANTED = 20 };
	static struct vec inputs[COUNT];
	struct random random = { 5 };
	struct vec units[WANTED];
	int left = 0;

	for (int i = 0; i < COUNT; i++) {
		inputs[i] = vec_scale(random_place(&random), 0.2);
		inputs[i].x += i % 2 ? 40 : -40;
	}
	assert_int_equal(neural_gas_grow(inputs, COUNT, WANTED, units), WANTED);
	for (int i = 0; i < WANTED; i++) {
		assert_near(fabs(units[i].x), 40, 10);
		left += units[i].x < 0;
	}
	assert_in_range(left, 8, 12);
	for (int i = 0; i < COUNT; i++) {
		double nearest = INFINITY;

		for (int unit = 0; unit < WANTED; unit++)
			nearest = fmin(nearest, vec_distance(inputs[i], units[unit]));
		assert_true(nearest < 5.5);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(circumcircles_are_empty_for_random_and_grid_points),
		cmocka_unit_test(points_on_a_line_give_no_triangle_until_one_lies_off_it),
		cmocka_unit_test(a_tie_is_settled_as_in_librcsc),
		cmocka_unit_test(forced_edges_are_present_and_the_others_are_delaunay),
		cmocka_unit_test(bad_points_and_constraints_are_refused),
		cmocka_unit_test(interpolation_is_exact_at_points_and_continuous_across_edges),
		cmocka_unit_test(
			a_fit_recovers_the_values_although_a_fifth_of_the_observations_stray),
		cmocka_unit_test(neural_gas_covers_two_clusters_and_leaves_the_gap_empty),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
