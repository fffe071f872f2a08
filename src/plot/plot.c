/*
 * gnuplot gets one program on its standard input and writes the picture to its standard output, so
 * it never sees a path. Texts reach it as octal escapes and data as a data block; neither is code.
 */
#include "plot/plot.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/utf8.h"

const char *const PLOT_FORMATS[] = { [PLOT_SVG] = "svg", [PLOT_PNG] = "png", NULL };

static const char NOT_INSTALLED[] =
	"gnuplot was not found, so there are no plots; install it (Debian: gnuplot-nox)";
static const char WORD_JOINER[] = "\u2060";

/* gnuplot copies "&#" and "]]>" into SVG as they are; an invisible joiner keeps them text. */
static void append_shown(const char *text, size_t size, struct buffer *out)
{
	for (size_t i = 0; i < size; i++) {
		if (i > 0 && (!strncmp(text + i - 1, "&#", 2) || !strncmp(text + i - 1, "]>", 2)))
			buffer_puts(out, WORD_JOINER);
		buffer_append(out, (unsigned char)text[i] < ' ' ? " " : text + i, 1);
	}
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
	const char *ending = strrchr(plot->path, '.');

	buffer_printf(program, "PNG = %d\n", ending && !strcasecmp(ending, ".png"));
	for (int i = 0; i < PLOT_TEXTS; i++)
		append_text(i + 1, plot->texts[i] ? plot->texts[i] : "", program);
	append_data(plot->data ? plot->data : "", program);
	return script && append_script("load \"style.gp\"\n", program, err) &&
		append_script(script, program, err);
}

/* The child, or -1 with errno set. */
static pid_t start_gnuplot(char *option, int input, int output, int messages)
{
	char *arguments[] = { "gnuplot", "--default-settings", option, NULL };
	posix_spawn_file_actions_t files;
	pid_t child;
	int failure;

	posix_spawn_file_actions_init(&files);
	posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
	posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
	posix_spawn_file_actions_adddup2(&files, messages, STDERR_FILENO);
	failure = posix_spawnp(&child, arguments[0], &files, NULL, arguments, environ);
	posix_spawn_file_actions_destroy(&files);
	errno = failure;
	return failure ? -1 : child;
}

/* The exit status as a shell would give it, or -1. */
static int wait_for(pid_t child)
{
	int status;

	if (child < 0 || waitpid(child, &status, 0) < 0)
		return -1;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool plot_is_available(struct error *err)
{
	int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
	int status = wait_for(start_gnuplot("--version", nothing, nothing, nothing));

	close(nothing);
	return status == 0 || error_set(err, "%s", NOT_INSTALLED);
}

/* The last line that gnuplot printed names the cause. */
static bool explain_failure(const struct plot *plot, int status, FILE *messages, struct error *err)
{
	char line[256], cause[sizeof line] = "no message";

	rewind(messages);
	while (fgets(line, sizeof line, messages))
		sscanf(line, " %255[^\n]", cause);
	return error_set(err, "%s: gnuplot failed on %s.gp with status %d: %s", plot->path,
		plot->script, status, cause);
}

/* The picture comes back through a pipe, since gnuplot does not report a write that fails. */
static bool render(const struct plot *plot, FILE *program, FILE *messages, struct buffer *picture,
	struct error *err)
{
	char chunk[1 << 14];
	int ends[2], status;
	pid_t child;

	if (pipe2(ends, O_CLOEXEC))
		return error_system(err, plot->path, "start gnuplot");
	child = start_gnuplot("/dev/stdin", fileno(program), ends[1], fileno(messages));
	if (child < 0)
		error_system(err, plot->path, "start gnuplot");
	close(ends[1]);
	for (ssize_t size; (size = read(ends[0], chunk, sizeof chunk)) > 0;)
		buffer_append(picture, chunk, (size_t)size);
	close(ends[0]);
	status = wait_for(child);
	return child >= 0 && (status == 0 || explain_failure(plot, status, messages, err));
}

bool plot_draw(const struct plot *plot, struct error *err)
{
	struct buffer text = { 0 }, picture = { 0 };
	/* Files, not more pipes: neither side can block the other. */
	FILE *program = tmpfile(), *messages = tmpfile();
	bool ok = compose(plot, &text, err);

	if (ok &&
		(!program || !messages || fputs(text.text, program) < 0 ||
			fseek(program, 0, SEEK_SET)))
		ok = error_system(err, plot->path, "write a temporary file for gnuplot");
	ok = ok && render(plot, program, messages, &picture, err) &&
		file_write(plot->path, picture.text, picture.size, err);
	if (program)
		fclose(program);
	if (messages)
		fclose(messages);
	free(text.text);
	free(picture.text);
	return ok;
}
