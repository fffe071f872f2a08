#include "cli/options.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "analysis/tables.h"
#include "base/array.h"
#include "base/buffer.h"
#include "base/file.h"
#include "base/span.h"
#include "config.h"
#include "log/batch/guard.h"
#include "store/folder.h"
#include "store/package.h"

enum { MOST_OPTIONS = 48, FIRST_LONG_CODE = 256, HELP_COLUMN = 28 };

static const struct option_spec HELP = { .name = "help", .letter = 'h', .help = "show this help" };
static const struct option_spec VERSION_SPEC = { .name = "version", .help = "show the version" };

struct spec_list {
	const struct option_spec *items[MOST_OPTIONS];
	int count;
};

static void print_version(void)
{
	puts(PACKAGE_STRING);
}

void options_refuse(const struct command_line *line, const char *format, ...)
{
	va_list args;

	fprintf(stderr, "onetwo %s: ", line->command);
	va_start(args, format);
	vfprintf(stderr, format, args);
	va_end(args);
	fprintf(stderr, "\nTry 'onetwo %s --help'.\n", line->command);
	exit(EXIT_CANNOT_RUN);
}

static void print_help(const struct command_line *line, const struct spec_list *specs)
{
	printf("Usage: onetwo %s [OPTION]... %s\n%s\n\nOptions:\n", line->command, line->operands,
		line->about);
	for (int i = 0; i < specs->count; i++) {
		const struct option_spec *spec = specs->items[i];
		int width = spec->letter ? printf("  -%c, ", spec->letter) : printf("      ");

		width += printf("--%s%s%s", spec->name, spec->value ? " " : "",
			spec->value ? spec->value : "");
		printf("%*s  %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", spec->help);
	}
}

static int parse_choice(
	const struct command_line *line, const struct option_spec *spec, const char *value)
{
	struct buffer known = { 0 };

	for (int i = 0; spec->choices[i]; i++)
		if (strcmp(spec->choices[i], value) == 0)
			return i;
	for (int i = 0; spec->choices[i]; i++)
		buffer_printf(&known, "%s%s", i ? ", " : "", spec->choices[i]);
	options_refuse(line, "--%s takes one of %s; not '%s'", spec->name, known.text, value);
}

static double parse_number(
	const struct command_line *line, const struct option_spec *spec, const char *value)
{
	char *end;
	double number = spec->integer ? (double)strtol(value, &end, 10) : strtod(value, &end);

	if (end == value || *end || !(number >= spec->low && number <= spec->high))
		options_refuse(line, "--%s takes a %snumber from %.10g to %.10g; not '%s'",
			spec->name, spec->integer ? "whole " : "", spec->low, spec->high, value);
	return number;
}

bool options_read_shard(const char *value, int most, int *shard, int *shards)
{
	char *end;
	long part = strtol(value, &end, 10);
	long parts = *end == '/' ? strtol(end + 1, &end, 10) : 0;

	*shard = (int)part;
	*shards = (int)parts;
	return !*end && part >= 1 && part <= parts && parts <= most;
}

static void apply(
	const struct command_line *line, const struct option_spec *spec, const char *value)
{
	if (spec->flag)
		*spec->flag = true;
	else if (spec->text)
		*spec->text = value;
	else if (spec->integer)
		*spec->integer = spec->choices ? parse_choice(line, spec, value)
					       : (int)parse_number(line, spec, value);
	else if (spec->real)
		*spec->real = parse_number(line, spec, value);
	else if (!spec->each(spec->context, value))
		options_refuse(line, "--%s takes %s; not '%s'", spec->name, spec->value, value);
}

static int code_of(const struct spec_list *specs, int index)
{
	return specs->items[index]->letter ? specs->items[index]->letter : FIRST_LONG_CODE + index;
}

/* The next option on the command line, with its value in optarg; NULL after the last. */
static const struct option_spec *next_option(
	const struct command_line *line, const struct spec_list *specs, int argc, char **argv)
{
	struct option longs[MOST_OPTIONS + 1] = { 0 };
	char shorts[2 * MOST_OPTIONS + 2] = ":";
	char *end = shorts + 1;

	for (int i = 0; i < specs->count; i++) {
		const struct option_spec *spec = specs->items[i];

		longs[i] =
			(struct option){ spec->name, spec->value != NULL, NULL, code_of(specs, i) };
		if (spec->letter)
			*end++ = spec->letter;
		if (spec->letter && spec->value)
			*end++ = ':';
	}
	int code = getopt_long(argc, argv, shorts, longs, NULL);
	if (code == -1)
		return NULL;
	for (int i = 0; i < specs->count; i++)
		if (code == code_of(specs, i))
			return specs->items[i];
	options_refuse(
		line, code == ':' ? "'%s' needs a value" : "unknown option '%s'", argv[optind - 1]);
}

/* By its name and its neighbours, since a folder may be copied without its list of files. */
static bool is_result_table(const char *path)
{
	char *target = realpath(path, NULL);
	bool is_named = target && strcmp(basename(target), PACKAGE_FILE) == 0;
	int tables = 0;

	if (!target)
		return false;
	*strrchr(target, '/') = '\0';
	for (int i = 0; tables_at(i); i++) {
		char *table = table_path(tables_at(i), target);

		is_named |= file_is_same(table, path);
		tables += file_exists(table) && (tables || i == 0);
		free(table);
	}
	free(target);
	return is_named && tables > 1;
}

static bool guard_output(const char *path, struct error *err)
{
	return guard_logs(path, err) &&
		(!(folder_has_written(path) || is_result_table(path)) ||
			error_set(err,
				"%s: is part of a folder of results; choose another name for the "
				"output",
				path));
}

void options_guard_output(const char *path)
{
	struct error err;

	if (!guard_output(path, &err))
		exit(message_fail(&err));
}

static bool check_output(const struct option_spec *output, const struct spec_list *specs,
	struct operands operands, struct error *err)
{
	const char *path = *output->text;
	/* A folder of results guards itself: it replaces only files that onetwo wrote. */
	bool fine = !path || strcmp(path, "-") == 0 || strcmp(output->value, "DIR") == 0;

	if (fine)
		return true;
	fine = guard_output(path, err);
	for (int i = 0; fine && i < operands.count; i++)
		fine = guard_input(path, operands.items[i], err);
	for (int i = 0; fine && i < specs->count; i++) {
		const struct option_spec *spec = specs->items[i];

		if (spec != output && spec->text && *spec->text &&
			span_starts(span_of(spec->value), "FILE"))
			fine = guard_input(path, *spec->text, err);
	}
	return fine;
}

static void refuse_harmful_outputs(const struct spec_list *specs, struct operands operands)
{
	struct error err;

	for (int i = 0; i < specs->count; i++) {
		const struct option_spec *spec = specs->items[i];

		if ((spec->is_output || spec->letter == 'o') &&
			!check_output(spec, specs, operands, &err))
			exit(message_fail(&err));
	}
}

struct operands options_parse(const struct command_line *line, int argc, char **argv)
{
	struct spec_list specs = { 0 };
	const struct option_spec *spec;
	struct operands operands = { 0 };
	const struct option_spec files_from = { .name = "files-from",
		.value = "FILE",
		.text = &operands.list,
		.help = "also take a PATH from each line of FILE; - is standard input" };
	bool takes_paths = span_ends(span_of(line->operands), "PATH...");

	for (int i = 0; i < OPTION_LISTS && line->options[i]; i++)
		for (spec = line->options[i]; spec->name; spec++)
			specs.items[specs.count++] = spec;
	if (takes_paths)
		specs.items[specs.count++] = &files_from;
	specs.items[specs.count++] = &HELP;
	specs.items[specs.count++] = &VERSION_SPEC;

	while ((spec = next_option(line, &specs, argc, argv))) {
		if (spec == &HELP) {
			print_help(line, &specs);
			exit(EXIT_DONE);
		}
		if (spec == &VERSION_SPEC) {
			print_version();
			exit(EXIT_DONE);
		}
		apply(line, spec, optarg);
		if (spec->letter == 'j')
			operands.threads = *spec->integer;
	}
	operands.items = argv + optind;
	operands.count = argc - optind;
	if (operands.count + (operands.list != NULL) < line->least_operands)
		options_refuse(line, "expected %s", line->operands);
	if (operands.count > line->most_operands)
		options_refuse(line, "unexpected '%s'", operands.items[line->most_operands]);
	refuse_harmful_outputs(&specs, operands);
	return operands;
}

int options_dispatch(const char *parent, const char *about, const struct subcommand *subcommands,
	int argc, char **argv)
{
	const char *word = argc > 1 ? argv[1] : "";

	for (const struct subcommand *each = subcommands; each->name; each++)
		if (strcmp(each->name, word) == 0)
			return each->run(argc - 1, argv + 1);
	if (strcmp(word, "--version") == 0) {
		print_version();
		return EXIT_DONE;
	}
	if (argc > 1 && strcmp(word, "--help") != 0 && strcmp(word, "-h") != 0) {
		fprintf(stderr, "%s: unknown command '%s'\nTry '%s --help'.\n", parent, word,
			parent);
		return EXIT_CANNOT_RUN;
	}
	FILE *out = argc > 1 ? stdout : stderr;
	fprintf(out, "Usage: %s COMMAND [OPTION]...\n%s\n\nCommands:\n", parent, about);
	for (const struct subcommand *each = subcommands; each->name; each++)
		fprintf(out, "  %-10s  %s\n", each->name, each->about);
	fprintf(out, "\n'%s COMMAND --help' lists a command's options.\n", parent);
	return argc > 1 ? EXIT_DONE : EXIT_CANNOT_RUN;
}
