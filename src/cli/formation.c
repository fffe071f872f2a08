/* onetwo formation, with its subcommands `at` and `plot`. */
#include "cli/formation.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/message.h"
#include "cli/options.h"
#include "formation/formation_json.h"
#include "plot/plot.h"

struct balls {
	ARRAY(struct vec) list;
};

static bool parse_ball(void *context, const char *value)
{
	struct vec *ball = context;
	char *end;

	ball->x = strtod(value, &end);
	if (end == value || *end != ',')
		return false;
	value = end + 1;
	ball->y = strtod(value, &end);
	return end > value && !*end && fabs(ball->x) <= MESH_RANGE && fabs(ball->y) <= MESH_RANGE;
}

static bool add_ball(void *context, const char *value)
{
	struct balls *balls = context;

	ARRAY_PUSH(&balls->list, (struct vec){ 0 });
	return parse_ball(ARRAY_LAST(&balls->list), value);
}

static void append_point(struct buffer *out, struct vec point, const char *ending)
{
	buffer_number(out, point.x, 2);
	buffer_puts(out, ",");
	buffer_number(out, point.y, 2);
	buffer_puts(out, ending);
}

static void print_homes(const struct formation *formation, const struct balls *balls)
{
	struct buffer out = { 0 };

	buffer_puts(&out, "ball_x,ball_y,unum,x,y\n");
	ARRAY_EACH (ball, &balls->list) {
		struct vec homes[TEAM_PLAYERS];

		formation_at(formation, *ball, &(int){ 0 }, homes);
		for (int i = 0; i < TEAM_PLAYERS; i++) {
			append_point(&out, *ball, ",");
			buffer_printf(&out, "%d,", i + 1);
			append_point(&out, homes[i], "\n");
		}
	}
	fputs(out.text, stdout);
	free(out.text);
}

static int at_main(int argc, char **argv)
{
	struct balls balls = { 0 };
	const struct option_spec options[] = {
		{ .name = "ball",
			.value = "X,Y",
			.each = add_ball,
			.context = &balls,
			.help = "where the ball is, in metres; may be repeated (default 0,0)" },
		{ 0 },
	};
	const struct command_line line = { "formation at", "FILE.json", 1, 1,
		"Print each player's home position as CSV. The team attacks +x.", { options } };
	const char *path = options_parse(&line, argc, argv).items[0];
	struct formation formation;
	struct error err;
	bool is_read = formation_read(path, &formation, &err);

	if (balls.list.count == 0)
		ARRAY_PUSH(&balls.list, (struct vec){ 0, 0 });
	if (is_read)
		print_homes(&formation, &balls);
	free(balls.list.items);
	return is_read ? EXIT_DONE : message_fail(&err);
}

static void append_mark(
	struct buffer *csv, const char *kind, int label, struct vec from, struct vec to)
{
	buffer_printf(csv, "%s,%d,", kind, label);
	append_point(csv, from, ",");
	append_point(csv, to, "\n");
}

/* The data of scripts/plots/formation.gp. */
static void list_marks(const struct formation *formation, struct vec ball, struct buffer *csv)
{
	const struct mesh *mesh = &formation->mesh;
	const struct vec *points = mesh->points;
	struct vec homes[TEAM_PLAYERS];

	buffer_puts(csv, "kind,label,x,y,to_x,to_y\n");
	for (int triangle = 0; triangle < mesh->triangle_count; triangle++)
		for (int i = 0; i < 3; i++)
			append_mark(csv, "edge", 0, points[mesh->triangles[triangle][i]],
				points[mesh->triangles[triangle][(i + 1) % 3]]);
	for (int i = 0; i < mesh->constraint_count; i++)
		append_mark(csv, "constraint", 0, points[mesh->constraints[i].from],
			points[mesh->constraints[i].to]);
	for (int i = 0; i < mesh->point_count; i++)
		append_mark(csv, "sample", i, points[i], points[i]);
	formation_at(formation, ball, &(int){ 0 }, homes);
	for (int i = 0; i < TEAM_PLAYERS; i++)
		append_mark(csv, "player", i + 1, homes[i], homes[i]);
	append_mark(csv, "ball", 0, ball, ball);
}

static bool draw(const struct formation *formation, struct vec ball, const char *source,
	const char *path, struct error *err)
{
	struct buffer csv = { 0 };
	struct lineup lineup;

	formation_lineup(formation, &lineup);
	list_marks(formation, ball, &csv);
	char *note = memory_format("%s from %d samples; the ball is at (%g, %g)", lineup.name,
		formation->mesh.point_count, ball.x, ball.y);
	bool is_drawn = plot_draw(&(struct plot){ .script = "formation",
					  .data = csv.text,
					  .texts = { basename(source), note },
					  .path = path },
		err);

	free(note);
	free(csv.text);
	return is_drawn;
}

static int plot_main(int argc, char **argv)
{
	const char *path = "formation.svg";
	struct vec ball = { 0, 0 };
	const struct option_spec options[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "FILE",
			.text = &path,
			.help = "the picture, .svg or .png (default formation.svg)" },
		{ .name = "ball",
			.value = "X,Y",
			.each = parse_ball,
			.context = &ball,
			.help = "where the ball is, in metres (default 0,0)" },
		{ 0 },
	};
	const struct command_line line = { "formation plot", "FILE.json", 1, 1,
		"Draw a formation's numbered samples and triangles, and the players' homes.",
		{ options } };
	const char *source = options_parse(&line, argc, argv).items[0];
	struct formation formation;
	struct error err;

	if (formation_read(source, &formation, &err) && plot_is_available(&err) &&
		draw(&formation, ball, source, path, &err))
		return EXIT_DONE;
	return message_fail(&err);
}

int formation_main(int argc, char **argv)
{
	static const struct subcommand SUBCOMMANDS[] = {
		{ "learn", formation_learn_main, "learn a team's formation from its logs" },
		{ "at", at_main, "print the home positions for a position of the ball" },
		{ "plot", plot_main, "draw a formation" },
		{ 0 },
	};

	return options_dispatch("onetwo formation",
		"Learn, query or plot a map from the ball to eleven home positions.", SUBCOMMANDS,
		argc, argv);
}
