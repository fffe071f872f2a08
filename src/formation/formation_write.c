#include "formation/formation_file.h"

static void write_point(struct vec point, struct buffer *out)
{
	buffer_puts(out, "{\"x\": ");
	buffer_number(out, point.x, 2);
	buffer_puts(out, ", \"y\": ");
	buffer_number(out, point.y, 2);
	buffer_puts(out, "}");
}

static void write_roles(const struct formation *formation, struct buffer *out)
{
	struct lineup lineup;

	formation_lineup(formation, &lineup);
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		const struct role *role = &lineup.roles[i];

		buffer_printf(out,
			"%s\n    {\"number\": %d, \"name\": \"%s\", \"type\": \"%s\", \"side\": "
			"\"%s\", \"pair\": %d}",
			i > 0 ? "," : "", i + 1, role->name, role->type, role->side, role->pair);
	}
}

static void write_sample(const struct formation *formation, int sample, struct buffer *out)
{
	buffer_printf(out, "%s\n    {\"index\": %d, \"ball\": ", sample > 0 ? "," : "", sample);
	write_point(formation->mesh.points[sample], out);
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		buffer_printf(out, ",%s\"%d\": ", i % 3 ? " " : "\n     ", i + 1);
		write_point(formation->homes[i][sample], out);
	}
	buffer_puts(out, "}");
}

void formation_write(const struct formation *formation, struct buffer *out)
{
	const struct mesh *mesh = &formation->mesh;

	buffer_puts(out, "{\n  \"version\": \"\",\n  \"method\": \"DelaunayTriangulation\",\n");
	buffer_puts(out, "  \"role\": [");
	write_roles(formation, out);
	buffer_puts(out, "\n  ],\n  \"constraints\": [");
	for (int i = 0; i < mesh->constraint_count; i++)
		buffer_printf(out, "%s[%d, %d]", i > 0 ? ", " : "", mesh->constraints[i].from,
			mesh->constraints[i].to);
	buffer_puts(out, "],\n  \"data\": [");
	for (int sample = 0; sample < mesh->point_count; sample++)
		write_sample(formation, sample, out);
	buffer_puts(out, "\n  ]\n}\n");
}
