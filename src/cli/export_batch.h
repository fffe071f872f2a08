/* What the exports share: many logs, each game once, in the view of a named team. */
#ifndef ONETWO_CLI_EXPORT_BATCH_H
#define ONETWO_CLI_EXPORT_BATCH_H

#include "cli/inputs.h"
#include "store/csv/row_stream.h"

struct export_game {
	struct match match;
	enum side view; /* the side that is to attack +x */
	FILE *rcl;      /* closed with the game; NULL unless `read` opens it */
};

struct export_batch {
	const struct table *table; /* NULL if `stream` writes files of its own */
	const char *match_heading; /* the first column's, unless NULL */
	const char *output, *team; /* both may be NULL */
	int threads;
	bool with_commands;
	void *context;
	/* In place of input_read, if set. */
	bool (*read)(const struct input *input, struct export_game *game);
	/*
	 * One of these. The first runs on any thread; the second, for rows too many to hold, in
	 * order.
	 */
	void (*write)(void *context, const struct export_game *game, struct row_writer *writer);
	void (*stream)(void *context, const struct export_game *game, struct row_stream *output);
};

#define OPTION_EXPORT_TEAM(target)                                                                 \
	{                                                                                          \
		.name = "team", .value = "NAME", .text = (target),                                 \
		.help = "take only this team's games, and turn them so that it attacks +x"         \
	}

/* Says what goes wrong. Without one usable game it writes nothing, and gives EXIT_CANNOT_RUN. */
enum exit_status export_batch_run(const struct export_batch *batch, struct operands paths);

/* The side of the team of that name, SIDE_LEFT for NULL, or SIDE_NONE. */
enum side export_view(const struct match *match, const char *team);

#endif
