/*
 * A plot as a program for gnuplot, which never sees the picture's path. Texts reach it as octal
 * escapes and data as a data block; neither is code.
 */
#include "report/plot/plot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"

const char *const PLOT_FORMATS[] = { [PLOT_SVG] = "svg", [PLOT_PNG] = "png", NULL };

static const char NOT_INSTALLED[] =
	"gnuplot was not found, so there are no plots; install it (Debian: gnuplot-nox)";
static const char WORD_JOINER[] = "\u2060";

/* gnuplot copies "&#" and "]]>" into SVG as they are; an invisible joiner keeps them text. */
static void append_shown(const char *text, size_t size, struct buffer *out)
{
	size_t copied = 0;

	for (size_t i = 0; i < size; i++) {
		bool is_control = (unsigned char)text[i] < ' ';
		bool is_markup = i > 0 &&
			((text[i - 1] == '&' && text[i] == '#') ||
				(text[i - 1] == ']' && text[i] == '>'));

		if (!is_control && !is_markup)
			continue;
		buffer_append(out, text + copied, i - copied);
		buffer_puts(out, is_control ? " " : WORD_JOINER);
		copied = i + is_control;
	}
	buffer_append(out, text + copied, size - copied);
}

static void append_octal(const char *text, const char *backslash, struct buffer *out)
{
	struct buffer shown = { 0 };

	buffer_puts(&shown, "");
	append_shown(text, strlen(text), &shown);
	utf8_mend(shown.text);
	for (size_t i = 0; i < shown.size; i++)
		if (shown.text[i] == '\\')
			buffer_puts(out, backslash);
		else
			buffer_printf(out, "\\%03o", (unsigned char)shown.text[i]);
	free(shown.text);
}

/* Escapes are undone when the cell is read, and once more when it becomes a label. */
void plot_escape(const char *text, struct buffer *out)
{
	append_octal(text, "\\134\\134", out);
}

static void append_text(int number, const char *text, struct buffer *program)
{
	buffer_printf(program, "TEXT%d = \"", number);
	append_octal(text, "\\134", program);
	buffer_puts(program, "\"\n");
}

static const char *next_line(const char *line)
{
	line += strcspn(line, "\n");
	return line + (*line == '\n');
}

/* Every line is indented, so that none can pass for the end of the block. */
static void append_data(const char *data, struct buffer *program)
{
	buffer_puts(program, "$DATA << END\n");
	for (const char *line = data; *line; line = next_line(line)) {
		size_t size = strcspn(line, "\n");

		buffer_puts(program, " ");
		append_shown(line, size, program);
		/* For an empty last cell, gnuplot 5.4 would repeat the line before's. */
		buffer_puts(program, size && line[size - 1] == ',' ? ",0\n" : "\n");
	}
	buffer_puts(program, "END\n");
}

static const char *find_script(const char *name, struct error *err)
{
	char path[128];
	const struct embedded_file *file;

	snprintf(path, sizeof path, "scripts/plots/%s.gp", name);
	file = embedded_find(path);
	if (!file)
		error_set(err, "%s: no such plot script is built in", path);
	return file ? file->text : NULL;
}

/* A line `load "NAME.gp"` stands for that built-in script, which loads no further one. */
static bool append_script(const char *script, struct buffer *program, struct error *err)
{
	for (const char *line = script; *line; line = next_line(line)) {
		char name[64];
		const char *loaded;

		if (*line != 'l' || sscanf(line, "load \"%63[a-z_].gp\"", name) != 1)
			buffer_append(program, line, (size_t)(next_line(line) - line));
		else if ((loaded = find_script(name, err)))
			buffer_puts(program, loaded);
		else
			return false;
	}
	return true;
}

static bool compose(const struct plot *plot, struct buffer *program, struct error *err)
{
	const char *script = find_script(plot->script, err);

	buffer_printf(program, "PNG = %d\n", file_has_ending(plot->path, ".png"));
	for (int i = 0; i < PLOT_TEXTS; i++)
		append_text(i + 1, plot->texts[i] ? plot->texts[i] : "", program);
	append_data(plot->data ? plot->data : "", program);
	return script && append_script("load \"style.gp\"\n", program, err) &&
		append_script(script, program, err);
}

bool plot_is_available(struct error *err)
{
	const char *path = getenv("PATH");
	char *folders = memory_format("%s", path ? path : "/bin:/usr/bin");
	bool found = false;

	for (char *rest = folders; rest && !found;) {
		const char *folder = strsep(&rest, ":");
		char *program = memory_format("%s/gnuplot", *folder ? folder : ".");

		found = access(program, X_OK) == 0;
		free(program);
	}
	free(folders);
	return found || error_set(err, "%s", NOT_INSTALLED);
}

bool plot_draw_with(struct gnuplot *gnuplot, const struct plot *plot, struct error *err)
{
	struct buffer program = { 0 }, picture = { 0 };
	bool ok = compose(plot, &program, err) &&
		gnuplot_run(gnuplot, program.text, plot->path, plot->script, &picture, err) &&
		file_write(plot->path, picture.text, picture.size, err);

	free(program.text);
	free(picture.text);
	return ok;
}

bool plot_draw(const struct plot *plot, struct error *err)
{
	struct gnuplot_pool pool = GNUPLOT_POOL;
	struct gnuplot *gnuplot = gnuplot_borrow(&pool);
	bool ok = plot_draw_with(gnuplot, plot, err);

	gnuplot_give_back(&pool, gnuplot);
	gnuplot_pool_free(&pool);
	return ok;
}
