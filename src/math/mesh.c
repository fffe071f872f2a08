/*
 * A sweep makes some triangulation, flips bring in the constraints (Sloan, 1993), and more flips
 * make the rest Delaunay (Lawson, 1977).
 */
#include "math/mesh.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { NO_APEX = -1, STEPS_PER_UNIT = 100 };

/* A place on an edge belongs to both triangles, whatever the rounding. */
static const double EDGE_SLACK = 1e-12;

struct node {
	int64_t x, y;
	int index;
};

struct builder {
	int count;
	struct node nodes[MESH_POINTS];
	int16_t apex[MESH_POINTS][MESH_POINTS]; /* [a][b]: c of the triangle a, b, c */
	bool forced[MESH_POINTS][MESH_POINTS];
};

/* 1 if a, b, c turn from +x towards +y, -1 if the other way, 0 on a line. */
static int turn(const struct builder *builder, int a, int b, int c)
{
	const struct node *at = builder->nodes;
	int64_t area = (at[b].x - at[a].x) * (at[c].y - at[a].y) -
		(at[b].y - at[a].y) * (at[c].x - at[a].x);

	return (area > 0) - (area < 0);
}

static bool is_in_circle(const struct builder *builder, const int corners[3], int point)
{
	int64_t x[3];
	int64_t y[3];
	int64_t determinant = 0;

	for (int i = 0; i < 3; i++) {
		x[i] = builder->nodes[corners[i]].x - builder->nodes[point].x;
		y[i] = builder->nodes[corners[i]].y - builder->nodes[point].y;
	}
	for (int i = 0; i < 3; i++) {
		int j = (i + 1) % 3;
		int k = (i + 2) % 3;

		determinant += (x[i] * x[i] + y[i] * y[i]) * (x[j] * y[k] - x[k] * y[j]);
	}
	return determinant > 0;
}

static bool edges_cross(const struct builder *builder, struct mesh_edge a, struct mesh_edge b)
{
	return turn(builder, a.from, a.to, b.from) * turn(builder, a.from, a.to, b.to) < 0 &&
		turn(builder, b.from, b.to, a.from) * turn(builder, b.from, b.to, a.to) < 0;
}

static bool runs_through(const struct builder *builder, struct mesh_edge edge, int point)
{
	const struct node *a = &builder->nodes[edge.from];
	const struct node *b = &builder->nodes[edge.to];
	const struct node *p = &builder->nodes[point];

	return turn(builder, edge.from, edge.to, point) == 0 &&
		(a->x - p->x) * (b->x - p->x) + (a->y - p->y) * (b->y - p->y) < 0;
}

static bool round_points(struct mesh *mesh, struct builder *builder, struct error *err)
{
	builder->count = mesh->point_count;
	for (int i = 0; i < mesh->point_count; i++) {
		struct vec *point = &mesh->points[i];
		struct node *node = &builder->nodes[i];

		if (!(fabs(point->x) <= MESH_RANGE && fabs(point->y) <= MESH_RANGE))
			return error_set(err, "sample %d lies beyond %g", i, MESH_RANGE);
		*node = (struct node){ llround(point->x * STEPS_PER_UNIT),
			llround(point->y * STEPS_PER_UNIT), i };
		*point = (struct vec){ (double)node->x / STEPS_PER_UNIT,
			(double)node->y / STEPS_PER_UNIT };
		for (int j = 0; j < i; j++)
			if (builder->nodes[j].x == node->x && builder->nodes[j].y == node->y)
				return error_set(err, "samples %d and %d coincide", j, i);
	}
	return true;
}

static bool check_constraint(
	const struct mesh *mesh, const struct builder *builder, int index, struct error *err)
{
	struct mesh_edge edge = mesh->constraints[index];

	if (edge.from < 0 || edge.from >= builder->count || edge.to < 0 ||
		edge.to >= builder->count || edge.from == edge.to)
		return error_set(err, "constraint [%d, %d] must join two of the samples 0 to %d",
			edge.from, edge.to, builder->count - 1);
	for (int point = 0; point < builder->count; point++)
		if (runs_through(builder, edge, point))
			return error_set(err, "constraint [%d, %d] runs through sample %d",
				edge.from, edge.to, point);
	for (const struct mesh_edge *other = mesh->constraints; other < mesh->constraints + index;
		other++)
		if (edges_cross(builder, edge, *other))
			return error_set(err, "constraints [%d, %d] and [%d, %d] cross",
				other->from, other->to, edge.from, edge.to);
	return true;
}

static void add_triangle(struct builder *builder, int a, int b, int c)
{
	builder->apex[a][b] = (int16_t)c;
	builder->apex[b][c] = (int16_t)a;
	builder->apex[c][a] = (int16_t)b;
}

static int compare_nodes(const void *first, const void *second)
{
	const struct node *a = first;
	const struct node *b = second;

	return (int)(a->x != b->x ? a->x - b->x : a->y - b->y);
}

/* Build one half of the convex hull from left to right; each corner it drops is a triangle. */
static void sweep(struct builder *builder, const struct node *sorted, int dent)
{
	int hull[MESH_POINTS];
	int size = 0;

	for (int i = 0; i < builder->count; i++) {
		int point = sorted[i].index;

		for (; size >= 2 && turn(builder, hull[size - 2], hull[size - 1], point) == dent;
			size--)
			if (dent > 0)
				add_triangle(builder, hull[size - 2], hull[size - 1], point);
			else
				add_triangle(builder, hull[size - 1], hull[size - 2], point);
		hull[size++] = point;
	}
}

static bool is_inner_edge(const struct builder *builder, int a, int b)
{
	return builder->apex[a][b] != NO_APEX && builder->apex[b][a] != NO_APEX;
}

/* The other diagonal of the two triangles that share an inner edge. */
static struct mesh_edge flipped(const struct builder *builder, struct mesh_edge edge)
{
	return (struct mesh_edge){ builder->apex[edge.from][edge.to],
		builder->apex[edge.to][edge.from] };
}

static void flip(struct builder *builder, struct mesh_edge edge)
{
	struct mesh_edge other = flipped(builder, edge);

	builder->apex[edge.from][edge.to] = builder->apex[edge.to][edge.from] = NO_APEX;
	add_triangle(builder, edge.from, other.to, other.from);
	add_triangle(builder, edge.to, other.from, other.to);
}

static void force_edge(struct builder *builder, struct mesh_edge wanted)
{
	struct mesh_edge in_the_way[MESH_EDGES];
	int head = 0;
	int tail = 0;

	for (int a = 0; a < builder->count; a++)
		for (int b = 0; b < a; b++)
			if (is_inner_edge(builder, a, b) &&
				edges_cross(builder, wanted, (struct mesh_edge){ a, b }))
				in_the_way[tail++] = (struct mesh_edge){ a, b };
	while (head < tail) {
		struct mesh_edge edge = in_the_way[head++ % MESH_EDGES];
		struct mesh_edge other = flipped(builder, edge);

		if (edges_cross(builder, edge, other)) {
			flip(builder, edge);
			edge = other;
		}
		if (edges_cross(builder, wanted, edge))
			in_the_way[tail++ % MESH_EDGES] = edge;
	}
	builder->forced[wanted.from][wanted.to] = builder->forced[wanted.to][wanted.from] = true;
}

/* One pass over the edges; whether any was flipped. */
static bool improve(struct builder *builder)
{
	bool changed = false;

	for (int a = 0; a < builder->count; a++)
		for (int b = 0; b < a; b++)
			if (is_inner_edge(builder, a, b) && !builder->forced[a][b] &&
				is_in_circle(builder, (int[]){ a, b, builder->apex[a][b] },
					builder->apex[b][a])) {
				flip(builder, (struct mesh_edge){ a, b });
				changed = true;
			}
	return changed;
}

static void build(struct builder *builder, struct mesh *mesh)
{
	struct node sorted[MESH_POINTS];

	memset(builder->apex, NO_APEX, sizeof builder->apex);
	memcpy(sorted, builder->nodes, sizeof sorted);
	qsort(sorted, (size_t)builder->count, sizeof *sorted, compare_nodes);
	sweep(builder, sorted, 1);
	sweep(builder, sorted, -1);
	for (int i = 0; i < mesh->constraint_count; i++)
		force_edge(builder, mesh->constraints[i]);
	while (improve(builder))
		;
	for (int a = 0; a < builder->count; a++)
		for (int b = a + 1; b < builder->count; b++)
			if (builder->apex[a][b] > a)
				memcpy(mesh->triangles[mesh->triangle_count++],
					(int[]){ a, b, builder->apex[a][b] },
					sizeof *mesh->triangles);
}

bool mesh_triangulate(struct mesh *mesh, struct error *err)
{
	struct builder *builder = MEMORY_NEW(struct builder, 1);
	bool valid = round_points(mesh, builder, err);

	mesh->triangle_count = 0;
	for (int i = 0; valid && i < mesh->constraint_count; i++)
		valid = check_constraint(mesh, builder, i, err);
	if (valid)
		build(builder, mesh);
	free(builder);
	return valid;
}

static bool blend_in(const struct mesh *mesh, int triangle, struct vec place, struct blend *blend)
{
	const int *corners = mesh->triangles[triangle];
	struct vec a = vec_sub(mesh->points[corners[0]], place);
	struct vec b = vec_sub(mesh->points[corners[1]], place);
	struct vec c = vec_sub(mesh->points[corners[2]], place);
	double areas[3] = { vec_cross(b, c), vec_cross(c, a), vec_cross(a, b) };

	if ((areas[0] < -EDGE_SLACK) | (areas[1] < -EDGE_SLACK) | (areas[2] < -EDGE_SLACK))
		return false;
	for (int i = 0; i < 3; i++) {
		blend->corners[i] = corners[i];
		blend->weights[i] = areas[i] / (areas[0] + areas[1] + areas[2]);
	}
	return true;
}

struct blend mesh_locate(const struct mesh *mesh, struct vec place, int *hint)
{
	struct blend blend;
	int nearest = 0;

	/* Outwards from the hint, to either side in turn: neighbours mostly have near numbers. */
	for (int tried = 0, count = mesh->triangle_count; tried < count; tried++) {
		int triangle = *hint + (tried & 1 ? count - (tried + 1) / 2 : tried / 2);

		triangle -= triangle < count ? 0 : count;
		if (blend_in(mesh, triangle, place, &blend)) {
			*hint = triangle;
			return blend;
		}
	}
	for (int i = 1; i < mesh->point_count; i++)
		if (vec_distance_squared(mesh->points[i], place) <
			vec_distance_squared(mesh->points[nearest], place))
			nearest = i;
	return (struct blend){ { nearest, nearest, nearest }, { 1, 0, 0 } };
}
