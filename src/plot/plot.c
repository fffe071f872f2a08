/*
 * gnuplot gets one program on its standard input and writes the pictures to its standard output, so
 * it never sees a path. Texts reach it as octal escapes and data as a data block; neither is code.
 */
#include "plot/plot.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/embedded.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"

const char *const PLOT_FORMATS[] = { [PLOT_SVG] = "svg", [PLOT_PNG] = "png", NULL };

static const char NOT_INSTALLED[] =
	"gnuplot was not found, so there are no plots; install it (Debian: gnuplot-nox)";
static const char WORD_JOINER[] = "\u2060";

/* Follows each picture. No text can imitate it, since texts lose their control characters. */
static const char PICTURE_END[] = "\001end of picture\n";
static const char END_PLOT[] = "\nunset output\nset print '-'\nprint \"\\001end of picture\"\n"
			       "reset session\n";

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

		if (sscanf(line, "load \"%63[a-z_].gp\"", name) != 1)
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
	if (!script || !append_script("load \"style.gp\"\n", program, err) ||
		!append_script(script, program, err))
		return false;
	buffer_puts(program, END_PLOT);
	return true;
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

/*
 * One run of gnuplot, on files: pipes would wake the reader for every few kilobytes. gnuplot does
 * not report a write that fails, but then a picture's end is missing.
 */
struct session {
	FILE *program, *output, *messages; /* its standard streams */
	struct buffer pictures;
	int status; /* as a shell would give it */
};

/* The child, or -1 with errno set. */
static pid_t start_gnuplot(const struct session *session)
{
	char *arguments[] = { "gnuplot", "--default-settings", "/dev/stdin", NULL };
	posix_spawn_file_actions_t files;
	pid_t child;
	int failure;

	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_adddup2(&files, fileno(session->program), STDIN_FILENO);
	posix_spawn_file_actions_adddup2(&files, fileno(session->output), STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&files, fileno(session->messages), STDERR_FILENO);
	failure = posix_spawnp(&child, arguments[0], &files, NULL, arguments, environ);
	posix_spawn_file_actions_destroy(&files);
	errno = failure;
	return failure ? -1 : child;
}

static bool run(const char *program, const char *path, struct session *session, struct error *err)
{
	char chunk[1 << 16];
	int status = 0;
	pid_t child;

	if (!(session->program = file_open_temporary()) ||
		!(session->output = file_open_temporary()) ||
		!(session->messages = file_open_temporary()) ||
		fputs(program, session->program) < 0 || fseek(session->program, 0, SEEK_SET))
		return error_system(err, path, "write a temporary file for gnuplot");
	if ((child = start_gnuplot(session)) < 0)
		return error_system(err, path, "start gnuplot");
	waitpid(child, &status, 0);
	session->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
	rewind(session->output);
	for (size_t size; (size = fread(chunk, 1, sizeof chunk, session->output)) > 0;)
		buffer_append(&session->pictures, chunk, size);
	return true;
}

static void close_session(struct session *session)
{
	FILE *const files[] = { session->program, session->output, session->messages };

	for (int i = 0; i < COUNT_OF(files); i++)
		if (files[i])
			fclose(files[i]);
	free(session->pictures.text);
}

/* The last line that gnuplot printed names the cause. */
static bool explain_failure(
	const struct plot *plot, const struct session *session, struct error *err)
{
	char line[256], cause[sizeof line] = "no picture and no message";

	rewind(session->messages);
	while (fgets(line, sizeof line, session->messages))
		sscanf(line, " %255[^\n]", cause);
	return error_set(err, "%s: gnuplot failed on %s.gp with status %d: %s", plot->path,
		plot->script, session->status, cause);
}

static int save_pictures(
	const struct plot *plots, int count, const struct session *session, struct error *err)
{
	const char *rest = session->pictures.text ? session->pictures.text : "";
	const char *limit = rest + session->pictures.size;
	int saved = 0;

	for (; saved < count; saved++) {
		const char *end =
			memmem(rest, (size_t)(limit - rest), PICTURE_END, strlen(PICTURE_END));

		if (end ? !file_write(plots[saved].path, rest, (size_t)(end - rest), err)
			: !explain_failure(&plots[saved], session, err))
			break;
		rest = end + strlen(PICTURE_END);
	}
	return saved;
}

int plot_draw_many(const struct plot *plots, int count, struct error *err)
{
	struct buffer program = { 0 };
	struct session session = { 0 };
	int composed = 0, drawn = 0;

	while (composed < count && compose(&plots[composed], &program, err))
		composed++;
	if (composed && run(program.text, plots->path, &session, err))
		drawn = save_pictures(plots, composed, &session, err);
	close_session(&session);
	free(program.text);
	return drawn;
}

bool plot_draw(const struct plot *plot, struct error *err)
{
	return plot_draw_many(plot, 1, err) == 1;
}
