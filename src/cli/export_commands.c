/* onetwo export commands: what every agent sent, lined up with the frames. */
#include <errno.h>

#include "analysis/export/exports.h"
#include "base/file.h"
#include "cli/commands.h"
#include "cli/endings.h"
#include "cli/export.h"
#include "cli/export_batch.h"
#include "log/batch/log_path.h"
#include "log/log.h"

/* Logs that are not found by their names. Either may be NULL. */
struct pair {
	const char *rcg, *rcl;
	struct export_game game;
};

struct visit {
	struct row_stream *output;
	struct commands_state state;
};

/* The .rcl is read more than once, so a pipe is first copied to a nameless file. */
static FILE *make_seekable(FILE *pipe)
{
	FILE *copy = file_open_temporary();
	char block[BUFSIZ];
	size_t size = sizeof block;

	/* Past the limit it would be refused anyway. */
	for (size_t total = 0;
		copy && size == sizeof block && total < RCL_MOST_BYTES + RCL_MOST_BYTES / 64;
		total += size)
		size = fwrite(block, 1, fread(block, 1, sizeof block, pipe), copy);
	if (copy && (ferror(pipe) || ferror(copy) || fseek(copy, 0, SEEK_SET) != 0)) {
		fclose(copy);
		return NULL;
	}
	return copy;
}

/* Takes the file over. NULL, with errno, on failure. */
static FILE *as_seekable(FILE *file)
{
	if (!file || ftell(file) == 0)
		return file;
	FILE *copy = make_seekable(file);

	fclose(file);
	return copy;
}

static FILE *open_rcl(const char *path)
{
	return as_seekable(strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe"));
}

/*
 * After the .rcg. `problem` is the errno of opening the .rcl. A server that never kicked off leaves
 * an .rcg without frames, and then the commands are what tells why.
 */
static bool read_rcl(const char *path, int problem, bool has_rcg, struct export_game *game)
{
	if (game->match.status == MATCH_FAILED && (!game->rcl || !has_rcg))
		return false;
	if (game->match.status == MATCH_FAILED) {
		game->match.status = MATCH_PARTIAL;
		match_report(&game->match, MATCH_PARTIAL, "frame and side stay empty");
	}
	if (game->rcl)
		log_read_rcl(game->rcl, log_file_name(path), &game->match);
	else
		match_report(
			&game->match, MATCH_FAILED, "%s: cannot read: %s", path, strerror(problem));
	return game->match.has_commands;
}

static bool read_game(const struct input *input, struct export_game *game)
{
	struct error damage = { "" };

	if (input->rcl)
		game->rcl = input->rcl_member ? as_seekable(member_open(input->rcl_member, &damage))
					      : open_rcl(input->rcl);
	int problem = errno;

	if (input_read(input, false, &game->match) && !input->rcl)
		match_report(&game->match, MATCH_FAILED,
			"%s: no .rcl is beside it; name one with --rcl", input->rcg);
	if (input->rcl_member && input->rcl_member->damage)
		match_report(&game->match, MATCH_PARTIAL, "%s: %s", input->rcl,
			input->rcl_member->damage);
	return read_rcl(input->rcl, problem, input->rcg_member || file_exists(input->rcg), game);
}

static void write_command(void *context, const struct rcl_entry *entry)
{
	struct visit *visit = context;

	commands_write(entry, &visit->state, &visit->output->writer);
	row_stream_drain(visit->output);
}

static void write_game(void *context, const struct export_game *game, struct row_stream *output)
{
	const struct export_batch *batch = context;
	struct visit visit = { .output = output };

	visit.state.turns_moves[side_other(game->view)] = batch->team;
	rcl_visit(game->rcl, &game->match, write_command, &visit);
	free(visit.state.text.text);
}

struct pair_job {
	struct export_batch *batch;
	const struct export_game *game;
};

static void write_pair(struct row_stream *output, void *context)
{
	const struct pair_job *job = context;

	output->writer.match = job->game->match.name;
	write_game(job->batch, job->game, output);
}

/* Both logs are read and judged before the first row is written. */
static int export_pair(struct export_batch *batch, struct pair *pair)
{
	struct export_game *game = &pair->game;
	struct error err;

	game->rcl = open_rcl(pair->rcl);
	int problem = errno;

	if (pair->rcg)
		log_read(pair->rcg, NULL, &game->match);
	else
		match_init(&game->match);
	game->match.name = log_path_match_name(
		pair->rcg && strcmp(pair->rcg, "-") != 0 ? pair->rcg : pair->rcl);
	bool is_usable = read_rcl(pair->rcl, problem,
		pair->rcg && (file_exists(pair->rcg) || strcmp(pair->rcg, "-") == 0), game);
	int status = (int)inputs_say_outcome(&game->match);

	if (!pair->rcg && game->rcl)
		message_say(is_usable
				? "frame and side stay empty without the .rcg; name it with --rcg"
				: "commands are in an .rcl; beside a piped .rcg, name it with "
				  "--rcl");
	if (!is_usable)
		return EXIT_CANNOT_RUN;
	if ((game->view = export_view(&game->match, batch->team)) == SIDE_NONE) {
		message_say("no .rcg has a team called '%s'", batch->team);
		return EXIT_CANNOT_RUN;
	}
	if (!row_stream_write(&commands_table, NULL, batch->output, write_pair,
		    &(struct pair_job){ batch, game }, &err))
		return message_fail(&err);
	return status;
}

/* Standard input, or an .rcl that has no .rcg. */
static bool is_lone_rcl(const char *path)
{
	char *game = log_path_of_game(path);
	bool is_lone = strcmp(path, "-") == 0 ||
		(log_path_kind(game) == LOG_RCL && !log_search_is_archived(path));

	free(game);
	return is_lone;
}

int export_commands_main(int argc, char **argv)
{
	struct export_batch batch = {
		.table = &commands_table, .context = &batch, .read = read_game, .stream = write_game
	};
	struct pair pair = { 0 };
	const struct option_spec own[] = {
		OPTION_EXPORT_OUTPUT(&batch.output),
		OPTION_EXPORT_TEAM(&batch.team),
		OPTION_JOBS(&batch.threads),
		{ .name = "rcg",
			.value = "FILE",
			.text = &pair.rcg,
			.help = "the game log, if the one PATH is the .rcl" },
		{ .name = "rcl",
			.value = "FILE",
			.text = &pair.rcl,
			.help = "the command log, if the one PATH is the .rcg" },
		{ 0 },
	};
	const struct command_line line = { "export commands", "PATH...", 1, OPERANDS_ANY,
		"Write a CSV row for each command in an .rcl, with the frame that shows its\n"
		"effect. A PATH is a game's .rcg or .rcl, an archive or a folder. The PATH -\n"
		"reads the .rcl from standard input, or the .rcg if --rcl is given.",
		{ own } };
	struct operands paths = options_parse(&line, argc, argv);
	bool is_one = paths.count == 1 && !paths.list;

	endings_require(&line, batch.output, EXPORT_ENDINGS);
	if (!pair.rcg && !pair.rcl && !(is_one && is_lone_rcl(paths.items[0])))
		return (int)export_batch_run(&batch, paths);
	if (!is_one || (pair.rcg && pair.rcl))
		options_refuse(&line,
			"give --rcg or --rcl, not both, with the game's other log as the one PATH");
	*(pair.rcl ? &pair.rcg : &pair.rcl) = paths.items[0];
	if (pair.rcg && strcmp(pair.rcg, "-") == 0 && strcmp(pair.rcl, "-") == 0)
		options_refuse(&line, "only one of the two logs can be standard input");
	int status = export_pair(&batch, &pair);

	if (pair.game.rcl)
		fclose(pair.game.rcl);
	match_free(&pair.game.match);
	return status;
}
