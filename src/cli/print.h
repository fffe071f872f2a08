/* Lines for standard output that hold text from logs and file names. */
#ifndef ONETWO_CLI_PRINT_H
#define ONETWO_CLI_PRINT_H

/* One line. Control characters, which a terminal would obey, show as '?'. */
void print_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The ending of a regular noun: "game%s". */
static inline const char *plural(long count)
{
	return count == 1 ? "" : "s";
}

#endif
