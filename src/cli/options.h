/* Command-line options: one table for each command drives parsing and --help. */
#ifndef ONETWO_CLI_OPTIONS_H
#define ONETWO_CLI_OPTIONS_H

#include "cli/message.h"

/* Set one of the target pointers. What it points at is the default. */
struct option_spec {
	const char *name; /* without the dashes; NULL ends a list */
	char letter;
	const char *value; /* its name in the help, as in "DIR"; NULL for a flag */
	const char *help;
	bool is_output; /* implied by -o; a log, a result or an input is refused as its value */
	bool *flag;
	const char **text;
	int *integer;
	double *real;
	double low, high;           /* the range of an integer or real */
	const char *const *choices; /* ends in NULL; `integer` gets the index */
	/* For an option that may be repeated. False refuses the value. */
	bool (*each)(void *context, const char *value);
	void *context;
};

enum { OPTION_LISTS = 4, OPERANDS_ANY = 1 << 30 };

struct command_line {
	const char *command;  /* "analyze", "export tracking" */
	const char *operands; /* if it ends in "PATH...", the command also takes --files-from */
	int least_operands, most_operands;
	const char *about; /* a paragraph for --help */
	const struct option_spec *options[OPTION_LISTS];
};

struct operands {
	char **items;
	int count;
	const char *list; /* the file that --files-from names, or NULL */
	int threads;      /* as -j gives them */
};

/* argv[0] is the command's name. Exits after --help, --version or a usage error. */
struct operands options_parse(const struct command_line *line, int argc, char **argv);

/* For an output that no option names: exit if it is a log, or part of a folder of results. */
void options_guard_output(const char *path);

/* Read "I/N", with I from 1 to N and N at most `most`. */
bool options_read_shard(const char *value, int most, int *shard, int *shards);

/* Say what is wrong with the command line, point to --help, and exit. */
_Noreturn void options_refuse(const struct command_line *line, const char *format, ...)
	__attribute__((format(printf, 2, 3)));

/* A command, or one of a command's subcommands. A list of them ends in a NULL name. */
struct subcommand {
	const char *name;
	int (*run)(int argc, char **argv);
	const char *about;
};

/* Run the subcommand that argv[1] names. `parent` is "onetwo" or, say, "onetwo export". */
int options_dispatch(const char *parent, const char *about, const struct subcommand *subcommands,
	int argc, char **argv);

#define OPTION_EXPORT_OUTPUT(target)                                                               \
	{                                                                                          \
		.name = "output", .letter = 'o', .value = "FILE", .text = (target),                \
		.help = "write to FILE, not to standard output"                                    \
	}

/* The usual -j. */
#define OPTION_JOBS(target)                                                                        \
	{                                                                                          \
		.name = "jobs", .letter = 'j', .value = "N", .integer = (target), .low = 1,        \
		.high = 1024, .help = "work on N matches at once (default: one for each core)"     \
	}

#endif
