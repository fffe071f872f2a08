/* onetwo export kloppy: two files for each game. */
#include "analysis/export/kloppy.h"
#include "base/file.h"
#include "cli/export.h"
#include "cli/export_batch.h"
#include "replay/build.h"
#include "store/folder.h"

struct run {
	struct folder folder;
	const struct export_game *game;
	bool has_failed;
	struct error err;
};

static void write_metadata(FILE *file, void *context)
{
	const struct export_game *game = ((const struct run *)context)->game;

	kloppy_write_metadata(&game->match, game->view, file);
}

static void write_frames(FILE *file, void *context)
{
	const struct export_game *game = ((const struct run *)context)->game;
	struct replay replay;

	replay_build(&game->match, &replay);
	kloppy_write_frames(&replay, game->view, file);
	replay_free(&replay);
}

/* A match's name may hold folders, even "..". */
static void write_file(struct run *run, const char *ending, void (*fill)(FILE *, void *))
{
	struct buffer path = { 0 };

	buffer_printf(&path, "%s/", run->folder.stage);
	for (const char *at = run->game->match.name; *at; at++)
		buffer_printf(&path, strchr("/%", *at) ? "%%%02X" : "%c", *at);
	buffer_puts(&path, ending);
	run->has_failed = run->has_failed || !file_write_with(path.text, fill, run, &run->err);
	free(path.text);
}

static void write_game(void *context, const struct export_game *game, struct row_stream *unused)
{
	struct run *run = context;

	(void)unused;
	run->game = game;
	write_file(run, ".json", write_metadata);
	write_file(run, ".jsonl", write_frames);
	/*
	 * Game by game, so that an export which is interrupted leaves whole games and little else.
	 */
	run->has_failed = run->has_failed || !folder_commit(&run->folder, NULL, &run->err);
}

static bool keep_every_file(const void *context, const char *name)
{
	(void)context, (void)name;
	return true;
}

int export_kloppy_main(int argc, char **argv)
{
	struct run run = { 0 };
	struct export_batch batch = { .output = "kloppy", .context = &run, .stream = write_game };
	const struct option_spec own[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "DIR",
			.text = &batch.output,
			.help = "the folder to write (default: kloppy)" },
		{ .name = "team",
			.value = "NAME",
			.text = &batch.team,
			.help = "take only this team's games; it is the home team, and attacks +x "
				"first" },
		OPTION_JOBS(&batch.threads), { 0 }
	};
	const struct command_line line = { "export kloppy", "PATH...", 1, OPERANDS_ANY,
		"Write two files of tracking data for each game, and keep those that the folder\n"
		"already holds. As kloppy expects, the teams change ends at half time. Load a\n"
		"game with:\n"
		"  kloppy.secondspectrum.load(meta_data='MATCH.json', raw_data='MATCH.jsonl')",
		{ own } };
	struct operands paths = options_parse(&line, argc, argv);
	int status = EXIT_CANNOT_RUN;

	run.has_failed = !folder_open(batch.output, "kloppy", &run.folder, &run.err);
	run.folder.keeps = keep_every_file;
	if (!run.has_failed)
		status = (int)export_batch_run(&batch, paths);
	if (run.has_failed)
		status = message_fail(&run.err);
	folder_close(&run.folder);
	return status;
}
