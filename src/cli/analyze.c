#include <stdio.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/settings.h"
#include "log/log.h"
#include "report/report.h"
#include "table/row.h"
#include "table/tables.h"

int analyze_main(int argc, char **argv)
{
	const char *folder = "results";
	bool no_plots = false;
	int threads = 0;
	struct settings settings;
	struct inputs inputs;
	struct error err;

	settings_init(&settings);
	const struct option_spec own[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "DIR",
			.text = &folder,
			.help = "the result folder" },
		{ .name = "no-plots", .flag = &no_plots, .help = "write the tables only" },
		OPTION_JOBS(&threads),
		{ 0 },
	};
	const struct command_line line = { "analyze", "PATH...", 1, OPERANDS_ANY, "Analyse logs.",
		{ own, settings.onetwo_options, settings.model_options, settings.shape_options } };
	struct operands paths = options_parse(&line, argc, argv);

	if (!settings_finish(&settings, &err) || !inputs_find(paths, &inputs, &err))
		return message_fail(&err);
	struct buffer *texts = MEMORY_NEW(struct buffer, tables_count());
	for (int i = 0; i < tables_count(); i++)
		row_write_header(tables_at(i), &texts[i]);
	ARRAY_EACH (input, &inputs.list) {
		struct match match;
		struct analysis analysis;

		log_read(input->rcg, input->rcl, &match);
		analysis_run(&match, &settings.analysis, &analysis);
		for (int i = 0; i < (match.frames.count ? tables_count() : 1); i++)
			tables_at(i)->write(&analysis,
				&(struct row_writer){ tables_at(i), input->name, &texts[i] });
		analysis_free(&analysis);
		match_free(&match);
	}
	mkdir(folder, 0777);
	for (int i = 0; i < tables_count(); i++) {
		char *path = memory_format("%s/%s.csv", folder, tables_at(i)->name);
		FILE *file = fopen(path, "w");

		if (!file || fputs(texts[i].text, file) < 0 || fclose(file) != 0)
			return error_system(&err, path, "write"), message_fail(&err);
		free(path);
		free(texts[i].text);
	}
	free(texts);
	inputs_free(&inputs);
	if (!no_plots &&
		!report_write(folder, &(struct report_options){ .plots = true, .threads = threads },
			&err))
		return message_fail(&err);
	return EXIT_DONE;
}
