/* onetwo export tracking: where everything is in every frame. */
#include "cli/commands.h"
#include "cli/export_output.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "table/exports.h"

static void write_frames(struct export_output *output, void *context)
{
	const struct match *match = context;
	uint32_t players = match_players(match);

	for (int frame = 0; frame < match->frames.count; frame++) {
		tracking_write(match, frame, players, &output->writer);
		export_output_drain(output);
	}
}

int export_tracking_main(int argc, char **argv)
{
	const char *output = NULL;
	const struct option_spec own[] = { OPTION_EXPORT_OUTPUT(&output), { 0 } };
	const struct command_line line = { "export tracking", "LOG", 1, 1,
		"Write a CSV row for each frame and object. LOG is an .rcg, or - for standard "
		"input.",
		{ own } };
	const char *path = options_parse(&line, argc, argv).items[0];
	struct match match;
	struct error err;
	int status = (int)inputs_read_one_rcg(path, &match);

	if (status != EXIT_CANNOT_RUN &&
		!export_output_write(
			&tracking_table, match.name, output, write_frames, &match, &err))
		status = message_fail(&err);
	match_free(&match);
	return status;
}
