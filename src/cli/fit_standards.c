#include "cli/fit_standards.h"

#include <dirent.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "analysis/analysis.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "behaviour/adjusted.h"
#include "behaviour/behaviour.h"
#include "cli/copies.h"
#include "cli/inputs.h"
#include "fit/adjusted_fit.h"
#include "fit/standards_fit.h"
#include "replay/irregular.h"
#include "store/csv/row.h"
#include "store/identity.h"

/* A game, as each side played it. */
struct played_game {
	uint64_t id;
	const struct input *input;
	struct team teams[SIDES];
	struct contender_game sides[SIDES];
};

struct reading_job {
	const struct inputs *inputs;
	struct analysis_options options;
	struct copies copies;
	ARRAY(struct played_game *) games;
};

static bool is_whole(const struct match *match)
{
	for (enum side side = SIDE_LEFT; match->status == MATCH_OK && side <= SIDE_RIGHT; side++) {
		struct turnout turnout = irregular_turnout(match, side);

		if (turnout.players < TEAM_PLAYERS || turnout.disconnected || turnout.frozen)
			return false;
	}
	return match->status == MATCH_OK && match_is_finished(match);
}

static void describe(const struct analysis *analysis, struct played_game *game)
{
	struct behaviour *behaviour = behaviour_measure(
		&analysis->replay, &analysis->events, &analysis->set_pieces, &analysis->decisions);
	double cues[ADJUSTED_CUES];

	adjusted_cues(
		&analysis->replay, &analysis->chains, analysis->options->predictor.fitted, cues);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		struct contender_game *own = &game->sides[side];

		game->teams[side] = analysis->match->teams[side];
		for (int cue = 0; cue < ADJUSTED_CUES; cue++)
			own->cues[cue] = side == SIDE_LEFT ? cues[cue] : -cues[cue];
		own->cycles =
			match_frame(analysis->match, analysis->match->frames.count - 1)->cycle;
		own->goal_difference = own->cues[ADJUSTED_GOALS];
		for (int slot = 0; slot < TEAM_PLAYERS; slot++)
			for (enum measure_id id = 0; id < PLAYER_MEASURES; id++) {
				const struct case_tally *tally =
					&behaviour->tallies[player_index(side, slot + 1)][id];

				own->measures[slot][id].cases = (float)tally->cases;
				own->measures[slot][id].sum = (float)tally->sum;
			}
	}
	free(behaviour);
}

/* NULL unless it is a whole game. */
static void *read_game(void *context, int index)
{
	const struct reading_job *job = context;
	struct played_game *game = NULL;
	struct analysis analysis;
	struct match match;

	if (input_read(&job->inputs->list.items[index], false, &match) && is_whole(&match)) {
		game = MEMORY_NEW(struct played_game, 1);
		game->id = identity_exact(&match);
		game->input = &job->inputs->list.items[index];
		analysis_run(&match, &job->options, &analysis);
		describe(&analysis, game);
		analysis_free(&analysis);
	}
	match_free(&match);
	return game;
}

static bool keep_game(void *context, int index, void *result)
{
	struct reading_job *job = context;
	const struct input *input = &job->inputs->list.items[index];

	if (!result)
		message_say("%s: not a whole game, so it sets no standard", input->rcg);
	if (result && copies_count(&job->copies, input))
		ARRAY_PUSH(&job->games, result);
	else
		free(result);
	return true;
}

static int by_id(const void *first, const void *second)
{
	uint64_t a = (*(struct played_game *const *)first)->id,
		 b = (*(struct played_game *const *)second)->id;

	return (a > b) - (a < b);
}

static void record(const char *kind, const char *name, const char *id, const char *note,
	struct buffer *manifest)
{
	buffer_printf(manifest, "%s,", kind);
	row_write_text(name, manifest);
	buffer_printf(manifest, ",%s,", id);
	row_write_text(note, manifest);
	buffer_puts(manifest, "\n");
}

/* What a fit has to read games with. */
struct gathering {
	struct standards_request *request;
	const struct fitted *fitted;
	int threads;
	struct error *err;
};

/*
 * Give each side to the contender of its name; or, with an `opponent`, the other side to the last
 * contender.
 */
static void hand_out(const struct played_game *game, const char *opponent,
	struct contenders *contenders, struct buffer *manifest)
{
	char id[2 * sizeof game->id + 1];

	snprintf(id, sizeof id, "%016" PRIx64, game->id);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		ARRAY_EACH (contender, &contenders->list)
			if (opponent ? contender == ARRAY_LAST(&contenders->list) &&
						strcmp(game->teams[side_other(side)].name,
							opponent) == 0
				     : strcmp(game->teams[side].name, contender->name) == 0) {
				ARRAY_PUSH(&contender->games, game->sides[side]);
				record(opponent ? "build game" : "strong game", game->input->name,
					id, contender->name, manifest);
			}
}

static bool gather(const struct gathering *gathering, struct operands paths, const char *opponent,
	struct contenders *contenders)
{
	struct inputs inputs;
	struct reading_job job = { &inputs,
		.options = { { PREDICTOR_CALIBRATED, gathering->fitted }, ONETWO_DEFAULT_OPTIONS,
			ASSIGN_HUNGARIAN } };

	if (!inputs_find(paths, &inputs, gathering->err))
		return false;
	copies_find(&inputs, gathering->threads, &job.copies);
	parallel_run(&(struct parallel_job){
		inputs.list.count, gathering->threads, &job, read_game, keep_game });
	if (job.games.count)
		qsort(job.games.items, (size_t)job.games.count, sizeof(void *), by_id);
	ARRAY_EACH (game, &job.games) {
		hand_out(*game, opponent, contenders, &gathering->request->manifest);
		free(*game);
	}
	free(job.games.items);
	copies_free(&job.copies);
	inputs_free(&inputs);
	return true;
}

static int is_visible(const struct dirent *entry)
{
	return entry->d_name[0] != '.';
}

static bool gather_family(const struct gathering *gathering, int family, struct contenders *builds)
{
	const char *folder = gathering->request->families.items[family];
	struct dirent **entries;
	int count = scandir(folder, &entries, is_visible, alphasort);
	bool fine = count >= 0 || error_system(gathering->err, folder, "list it");

	for (int i = 0; i < count; i++) {
		char *path = memory_format("%s/%s", folder, entries[i]->d_name);
		struct stat file;

		if (fine && stat(path, &file) == 0 && S_ISDIR(file.st_mode)) {
			ARRAY_PUSH(&builds->list,
				(struct contender){ memory_format("%s", entries[i]->d_name),
					.family = family });
			fine = gather(gathering,
				(struct operands){ &path, 1, .threads = gathering->threads },
				gathering->request->opponent, builds);
		}
		free(path);
		free(entries[i]);
	}
	if (count >= 0)
		free(entries);
	return fine;
}

static void free_contenders(struct contenders *contenders)
{
	ARRAY_EACH (contender, &contenders->list) {
		free(contender->name);
		free(contender->games.items);
	}
	free(contenders->list.items);
}

static void account_for(const char *part, bool is_asked, bool is_fitted, const struct error *lack,
	struct buffer *manifest)
{
	if (is_asked && !is_fitted)
		message_say("too few examples, so this stays as it was: %s (%s)", part, lack->text);
	record("part", part, "", is_fitted ? "fitted" : "kept", manifest);
}

bool fit_standards(struct standards_request *request, struct operands paths, int threads,
	struct fitted *fitted, struct error *err)
{
	const struct gathering gathering = { request, fitted, threads, err };
	struct contenders strong = { 0 }, builds = { 0 };
	bool has_strong = request->strong.count, has_builds = request->families.count;

	ARRAY_EACH (name, &request->strong)
		ARRAY_PUSH(&strong.list, (struct contender){ .name = memory_format("%s", *name) });
	bool fine = !has_strong || gather(&gathering, paths, NULL, &strong);

	for (int family = 0; fine && family < request->families.count; family++)
		fine = gather_family(&gathering, family, &builds);
	if (fine) {
		account_for("adjusted", has_builds,
			has_builds && adjusted_fit(&builds, fitted->adjusted, err), err,
			&request->manifest);
		account_for("prices", has_builds,
			has_builds &&
				standards_fit_prices(
					&builds, fitted->adjusted, &request->standards, err),
			err, &request->manifest);
		account_for("ranges", has_strong,
			has_strong && standards_fit_ranges(&strong, &request->standards, err), err,
			&request->manifest);
	}
	free_contenders(&strong);
	free_contenders(&builds);
	return fine;
}

static bool take_strong(void *context, const char *name)
{
	struct standards_request *request = context;

	ARRAY_EACH (known, &request->strong)
		if (strcmp(*known, name) == 0)
			return true;
	ARRAY_PUSH(&request->strong, name);
	return true;
}

static bool take_family(void *context, const char *folder)
{
	ARRAY_PUSH(&((struct standards_request *)context)->families, folder);
	return true;
}

void fit_standards_init(struct standards_request *request)
{
	*request =
		(struct standards_request){ .options = {
						    { .name = "strong",
							    .value = "NAME",
							    .each = take_strong,
							    .context = request,
							    .help = "a strong team in these games, "
								    "which sets the ranges; may be "
								    "repeated" },
						    { .name = "builds",
							    .value = "DIR",
							    .each = take_family,
							    .context = request,
							    .help = "has a folder of logs for each "
								    "build, as 'play' leaves it; "
								    "may be repeated" },
						    { .name = "against",
							    .value = "NAME",
							    .text = &request->opponent,
							    .help = "the team that those builds "
								    "played" },
					    } };
}

void fit_standards_free(struct standards_request *request)
{
	free(request->strong.items);
	free(request->families.items);
	free(request->manifest.text);
}
