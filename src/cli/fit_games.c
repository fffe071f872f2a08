#include "cli/fit_games.h"

#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "cli/copies.h"
#include "replay/build.h"
#include "store/identity.h"

/* Reading a log takes ten times as long as fetching its frames, which take about 12 MB of disk. */
enum { KEPT_GAMES = 80 };

struct opening {
	const struct inputs *inputs;
	struct stage_input *input;
	struct fit_games *games;
	struct error *err;
	struct copies copies;
	bool failed;
};

static void *read_log(void *context, int index)
{
	struct match *match = MEMORY_NEW(struct match, 1);

	input_read(&((const struct opening *)context)->inputs->list.items[index], false, match);
	return match;
}

static bool can_read_again(const struct input *input)
{
	struct stat file;

	return !input->rcg_member && stat(input->rcg, &file) == 0 && S_ISREG(file.st_mode);
}

static size_t size_of_frames(const struct match *match)
{
	return (size_t)match->frames.count * sizeof(struct frame);
}

static bool spill(struct match *match, struct fit_games *games, struct fit_game *game)
{
	if (!games->spill && !(games->spill = file_open_temporary()))
		return false;
	off_t page = sysconf(_SC_PAGESIZE);

	game->offset = (ftello(games->spill) + page - 1) / page * page;
	if (fseeko(games->spill, game->offset, SEEK_SET) != 0 ||
		fwrite(match->frames.items, size_of_frames(match), 1, games->spill) != 1 ||
		fflush(games->spill) != 0)
		return false;
	if (games->list.count < KEPT_GAMES)
		replay_build(match, &game->replay);
	free(match->frames.items);
	match->frames.items = NULL;
	game->held = match;
	return true;
}

static bool take_log(void *context, int index, void *result)
{
	struct opening *opening = context;
	struct fit_games *games = opening->games;
	struct match *match = result;
	struct fit_game game = { .input = &opening->inputs->list.items[index] };

	if (match->status != MATCH_OK) {
		message_say("%s", match->message.text);
		games->status = EXIT_DAMAGED_LOGS;
	}
	game.id = match->status == MATCH_FAILED ? 0 : identity_exact(match);
	if (match->status != MATCH_FAILED && !opening->failed &&
		copies_count(&opening->copies, game.input)) {
		bool may_drop = can_read_again(game.input);

		stage_count_game(match, opening->input);
		if ((may_drop && games->list.count >= KEPT_GAMES) || spill(match, games, &game) ||
			may_drop)
			ARRAY_PUSH(&games->list, game);
		else
			opening->failed = !error_system(
				opening->err, game.input->rcg, "keep it in a temporary file");
	}
	if (!game.held) {
		match_free(match);
		free(match);
	}
	message_progress(index + 1, opening->inputs->list.count);
	return !opening->failed;
}

static int by_id(const void *one, const void *other)
{
	uint64_t a = ((const struct fit_game *)one)->id, b = ((const struct fit_game *)other)->id;

	return (a > b) - (a < b);
}

bool fit_games_open(const struct inputs *inputs, int threads, struct stage_input *input,
	struct fit_games *games, struct error *err)
{
	struct opening opening = { .inputs = inputs, .input = input, .games = games, .err = err };

	*games = (struct fit_games){ .threads = threads };
	copies_find(inputs, threads, &opening.copies);
	parallel_run(&(struct parallel_job){
		inputs->list.count, threads, &opening, read_log, take_log });
	copies_free(&opening.copies);
	if (opening.failed)
		return false;
	if (games->list.count == 0)
		return error_set(err, "none of these logs holds a game");
	qsort(games->list.items, (size_t)games->list.count, sizeof *games->list.items, by_id);
	return true;
}

void fit_games_free(struct fit_games *games)
{
	ARRAY_EACH (game, &games->list)
		if (game->held) {
			replay_free(&game->replay);
			match_free(game->held);
			free(game->held);
		}
	free(games->list.items);
	if (games->spill)
		fclose(games->spill);
}

struct gathering {
	const struct fit_games *games;
	const struct fit_stage *stage;
	const struct stage_input *input;
	void *all;
	struct error *err;
};

/* The frames of a game that is held are mapped, so a stage fetches only those that it reads. */
static bool read_again(
	const struct fit_games *games, const struct fit_game *game, struct match *match)
{
	if (!game->held)
		return input_read(game->input, false, match) && identity_exact(match) == game->id;
	*match = *game->held;
	match->frames.items = mmap(NULL, size_of_frames(match), PROT_READ, MAP_SHARED,
		fileno(games->spill), game->offset);
	return match->frames.items != MAP_FAILED;
}

/* NULL if the game cannot be read again. */
static void *gather_game(void *context, int index)
{
	const struct gathering *gathering = context;
	const struct fit_game *game = &gathering->games->list.items[index];
	struct match match = { 0 };
	void *evidence = NULL;

	if (read_again(gathering->games, game, &match)) {
		struct replay replay = game->replay;

		evidence = MEMORY_NEW(char, gathering->stage->size);
		if (!game->replay.moments)
			replay_build(&match, &replay);
		replay.match = &match;
		gathering->stage->gather(gathering->input, &replay, evidence);
		if (!game->replay.moments)
			replay_free(&replay);
	}
	if (!game->held)
		match_free(&match);
	else if (evidence)
		munmap(match.frames.items, size_of_frames(&match));
	return evidence;
}

static bool pool_game(void *context, int index, void *evidence)
{
	const struct gathering *gathering = context;

	if (!evidence)
		return error_set(gathering->err, "%s: changed or went away during the fit",
			gathering->games->list.items[index].input->rcg);
	gathering->stage->pool(evidence, gathering->all);
	gathering->stage->release(evidence);
	free(evidence);
	message_progress(index + 1, gathering->games->list.count);
	return true;
}

bool fit_games_gather(const struct fit_games *games, const struct fit_stage *stage,
	const struct stage_input *input, void *all, struct error *err)
{
	return parallel_run(&(struct parallel_job){ games->list.count, games->threads,
		&(struct gathering){ games, stage, input, all, err }, gather_game, pool_game });
}
