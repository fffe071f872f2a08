/* Writing a table that may be too large to hold, to standard output or a file. */
#ifndef ONETWO_CLI_EXPORT_OUTPUT_H
#define ONETWO_CLI_EXPORT_OUTPUT_H

#include <stdio.h>

#include "base/error.h"
#include "csv/row.h"

struct export_output {
	struct row_writer writer;
	FILE *file;
};

#define OPTION_EXPORT_OUTPUT(target)                                                               \
	{                                                                                          \
		.name = "output", .letter = 'o', .value = "FILE", .text = (target),                \
		.help = "write to FILE, not to standard output"                                    \
	}

typedef void export_rows(struct export_output *output, void *context);

/* The header, then what `write_rows` writes. `path` is NULL or "-" for standard output. */
bool export_output_write(const struct table *table, const char *log_path, const char *path,
	export_rows *write_rows, void *context, struct error *err);

/* For `write_rows` to call often: passes the rows so far on, once they are worth a write. */
void export_output_drain(struct export_output *output);

#endif
