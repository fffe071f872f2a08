/* onetwo formation learn */
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "cli/copies.h"
#include "cli/formation.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "game/players.h"
#include "shape/formation/formation_file.h"
#include "shape/formation/formation_learn.h"
#include "words/formation_words.h"
#include "words/phrases.h"
#include "words/print.h"

enum { MOST_NAMES_SHOWN = 12 };

static const char *const PHASE_CHOICES[] = {
	[PHASE_WITH_BALL] = "with", [PHASE_WITHOUT_BALL] = "without", [PHASES] = "both", NULL
};

struct lesson {
	const char *team;
	struct inputs inputs;
	struct copies copies;
	struct formation_draw draw;
	int games;
	bool has_damage;
	struct team seen[MOST_NAMES_SHOWN]; /* for a user who got the name wrong */
	int seen_count;
};

struct game {
	enum match_status status;
	struct error message;
	struct team teams[SIDES];
	struct snapshots snapshots;
};

static void *read_game(void *context, int index)
{
	const struct lesson *lesson = context;
	struct game *game = MEMORY_NEW(struct game, 1);
	struct match match;

	if (input_read(&lesson->inputs.list.items[index], false, &match))
		formation_observe(&match, lesson->team, &game->snapshots);
	game->status = match.status;
	game->message = match.message;
	memcpy(game->teams, match.teams, sizeof game->teams);
	match_free(&match);
	return game;
}

static void note_team(struct lesson *lesson, const struct team *team)
{
	for (int i = 0; i < lesson->seen_count; i++)
		if (strcmp(lesson->seen[i].name, team->name) == 0)
			return;
	if (team->name[0] && lesson->seen_count < MOST_NAMES_SHOWN)
		lesson->seen[lesson->seen_count++] = *team;
}

static bool collect_game(void *context, int index, void *result)
{
	struct lesson *lesson = context;
	struct game *game = result;

	if (game->status != MATCH_OK) {
		message_say("%s", game->message.text);
		lesson->has_damage = true;
	}
	note_team(lesson, &game->teams[SIDE_LEFT]);
	note_team(lesson, &game->teams[SIDE_RIGHT]);
	if (game->snapshots.list.count > 0 &&
		copies_count(&lesson->copies, &lesson->inputs.list.items[index])) {
		lesson->games++;
		formation_draw_add(&lesson->draw, &game->snapshots);
	}
	message_progress(index + 1, lesson->inputs.list.count);
	free(game->snapshots.list.items);
	free(game);
	return true;
}

static bool refuse_team(const struct lesson *lesson, struct error *err)
{
	struct buffer names = { 0 };

	for (int i = 0; i < lesson->seen_count; i++)
		buffer_printf(&names, "%s%s", i > 0 ? ", " : "; they name ", lesson->seen[i].name);
	error_set(err, "the logs show no open play by a team called '%s'%s%s", lesson->team,
		names.text ? names.text : "",
		lesson->seen_count == MOST_NAMES_SHOWN ? ", ..." : "");
	free(names.text);
	return false;
}

static bool complete(struct formation *formation, struct error *err)
{
	uint32_t absent = formation_complete(formation);

	if (absent == players_of_side(SIDE_LEFT))
		return error_set(err, "the team has no player in the open play that was asked for");
	if (absent)
		message_say("never on the pitch, so left on the touchline: %s",
			phrase_unums(absent).text);
	return true;
}

static bool learn(const struct lesson *lesson, enum phase phase, int samples, const char *path,
	struct error *err)
{
	const struct snapshots *snapshots = &lesson->draw.kept;
	struct formation *formation = MEMORY_NEW(struct formation, 1);
	struct lineup lineups[PHASES];
	struct buffer shapes = { 0 };
	struct buffer text = { 0 };

	formation_place_samples(snapshots, samples, formation);
	formation_learn_lineups(snapshots, formation, lineups);
	formation_words_shapes(lineups, &shapes);
	formation_learn_homes(snapshots, phase, formation);
	bool done = complete(formation, err);

	if (done) {
		formation_write(formation, &text);
		done = file_write(path, text.text, text.size, err);
	}
	if (done)
		message_say("%s: %d samples from %d frames of %d game%s%s", path,
			formation->mesh.point_count, snapshots->list.count, lesson->games,
			plural(lesson->games), shapes.text);
	free(text.text);
	free(shapes.text);
	free(formation);
	return done;
}

int formation_learn_main(int argc, char **argv)
{
	struct lesson lesson = { 0 };
	struct parallel_job job = {
		.context = &lesson, .work = read_game, .collect = collect_game
	};
	const char *path = NULL;
	int phase = PHASES;
	int samples = FORMATION_USUAL_SAMPLES;
	const struct option_spec options[] = {
		{ .name = "team",
			.value = "NAME",
			.text = &lesson.team,
			.help = "the team, as the logs name it (required)" },
		{ .name = "output",
			.letter = 'o',
			.value = "FILE",
			.text = &path,
			.help = "the JSON file to write (required)" },
		{ .name = "phase",
			.value = "NAME",
			.integer = &phase,
			.choices = PHASE_CHOICES,
			.help = "learn from play 'with' or 'without' the ball, or 'both' "
				"(default)" },
		{ .name = "samples",
			.value = "N",
			.integer = &samples,
			.low = FORMATION_FEWEST_SAMPLES,
			.high = FORMATION_MOST_SAMPLES,
			.help = "the most ball positions to place (default 115)" },
		OPTION_JOBS(&job.threads),
		{ 0 },
	};
	const struct command_line line = { "formation learn", "PATH...", 1, OPERANDS_ANY,
		"Learn where a team's players stand for each position of the ball, and write that\n"
		"as a formation file for librcsc and fedit2. A PATH is a log or a folder of logs.",
		{ options } };
	struct operands paths = options_parse(&line, argc, argv);
	struct error err;

	if (!lesson.team || !path)
		options_refuse(&line, "expected %s", lesson.team ? "-o FILE" : "--team NAME");
	if (!inputs_find(paths, &lesson.inputs, &err))
		return message_fail(&err);
	copies_find(&lesson.inputs, job.threads, &lesson.copies);
	job.count = lesson.inputs.list.count;
	parallel_run(&job);
	bool done = lesson.games > 0 ? learn(&lesson, (enum phase)phase, samples, path, &err)
				     : refuse_team(&lesson, &err);

	free(lesson.draw.kept.list.items);
	copies_free(&lesson.copies);
	inputs_free(&lesson.inputs);
	if (!done)
		return message_fail(&err);
	return lesson.has_damage ? EXIT_DAMAGED_LOGS : EXIT_DONE;
}
