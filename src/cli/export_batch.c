#include "cli/export_batch.h"

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/copies.h"
#include "log/log.h"

struct run {
	const struct export_batch *batch;
	struct inputs inputs;
	struct copies copies;
	struct row_stream *output;
	struct prepared *first; /* the first game that has rows, read before the output is opened */
	int next;               /* the input after it */
	int strangers;          /* games of other teams */
	enum exit_status status;
};

struct prepared {
	const struct export_batch *batch;
	struct export_game game;
	bool is_usable;
	struct buffer rows;
};

enum side export_view(const struct match *match, const char *team)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (!team || strcmp(team, match->teams[side].name) == 0)
			return side;
	return SIDE_NONE;
}

static void write_rows(void *context)
{
	struct prepared *prepared = context;
	const struct export_batch *batch = prepared->batch;

	batch->write(batch->context, &prepared->game,
		&(struct row_writer){ .table = batch->table,
			.match = prepared->game.match.name,
			.out = &prepared->rows });
}

static void *prepare(void *context, int index)
{
	const struct run *run = context;
	const struct export_batch *batch = run->batch;
	const struct input *input = &run->inputs.list.items[run->next + index];
	struct prepared *prepared = MEMORY_NEW(struct prepared, 1);
	struct export_game *game = &prepared->game;

	prepared->batch = batch;
	prepared->is_usable = batch->read ? batch->read(input, game)
					  : input_read(input, batch->with_commands, &game->match);
	game->view = export_view(&game->match, batch->team);
	if (!prepared->is_usable || game->view == SIDE_NONE || !batch->write)
		return prepared;
	if (!(prepared->is_usable = memory_try(write_rows, prepared)))
		match_give_up(&game->match, log_file_name(input->rcg));
	match_drop_frames(&game->match);
	return prepared;
}

static void release(struct prepared *prepared)
{
	if (prepared->game.rcl)
		fclose(prepared->game.rcl);
	match_free(&prepared->game.match);
	free(prepared->rows.text);
	free(prepared);
}

/* Says what is wrong with it. */
static bool admit(struct run *run, int input, const struct prepared *prepared)
{
	const struct export_game *game = &prepared->game;

	message_progress(input + 1, run->inputs.list.count);
	if (prepared->is_usable && game->view == SIDE_NONE) {
		run->strangers++;
		return false;
	}
	if (!copies_count(&run->copies, &run->inputs.list.items[input]))
		return false;
	if (inputs_say_outcome(&game->match) != EXIT_DONE || !prepared->is_usable)
		run->status = EXIT_DAMAGED_LOGS;
	return prepared->is_usable;
}

static void put_out(const struct run *run, const struct prepared *prepared)
{
	const struct export_batch *batch = run->batch;

	if (run->output)
		run->output->writer.match = prepared->game.match.name;
	if (batch->stream) {
		batch->stream(batch->context, &prepared->game, run->output);
	} else if (run->output && prepared->rows.size) {
		buffer_append(run->output->writer.out, prepared->rows.text, prepared->rows.size);
		row_stream_drain(run->output);
	}
}

static bool collect(void *context, int index, void *result)
{
	struct run *run = context;

	if (admit(run, run->next + index, result))
		put_out(run, result);
	release(result);
	return !run->output || !ferror(run->output->file);
}

static void write_games(struct row_stream *output, void *context)
{
	struct run *run = context;

	run->output = output;
	put_out(run, run->first);
	release(run->first);
	run->first = NULL;
	parallel_run(&(struct parallel_job){
		run->inputs.list.count - run->next, run->batch->threads, run, prepare, collect });
}

static void find_first(struct run *run)
{
	for (; !run->first && run->next < run->inputs.list.count; run->next++) {
		struct prepared *prepared = prepare(run, 0);

		if (admit(run, run->next, prepared))
			run->first = prepared;
		else
			release(prepared);
	}
}

enum exit_status export_batch_run(const struct export_batch *batch, struct operands paths)
{
	struct run run = { .batch = batch };
	struct error err;

	if (!inputs_find(paths, &run.inputs, &err))
		return message_fail(&err);
	copies_find(&run.inputs, batch->threads, &run.copies);
	find_first(&run);
	if (!run.first)
		run.status = EXIT_CANNOT_RUN;
	else if (!batch->table)
		write_games(NULL, &run);
	else if (!row_stream_write(batch->table, batch->match_heading, batch->output, write_games,
			 &run, &err))
		run.status = message_fail(&err);
	if (run.strangers)
		message_say("left out %d log%s with no team called '%s'", run.strangers,
			run.strangers > 1 ? "s" : "", batch->team);
	if (run.first)
		release(run.first);
	copies_free(&run.copies);
	inputs_free(&run.inputs);
	return run.status;
}
