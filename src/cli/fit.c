/* onetwo fit: make a model file from recorded games. */
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/message.h"
#include "cli/replays.h"
#include "fit/event_fit.h"
#include "fit/hazard_fit.h"
#include "fit/threat_fit.h"
#include "predict/fitted.h"

enum {
	FEWEST_FLIGHTS = 300,  /* a third of a game; fewer give a model that misleads */
	MOST_FLIGHTS = 100000, /* more gain little, and memory stays bounded */
};

struct evidence {
	struct trials trials;
	struct threat_counts threat;
	struct event_examples events;
	struct fitted built_in;
	int games, logs;
	int flights_per_game;
};

static void *gather_game(void *context, const struct replay *replay)
{
	const struct evidence *all = context;
	struct evidence *game = MEMORY_NEW(struct evidence, 1);

	hazard_gather(replay, all->flights_per_game, &game->trials);
	event_examples_gather(replay, &all->built_in, all->logs, &game->events);
	threat_gather(replay, &game->threat);
	return game;
}

static void pool_game(void *context, int input, void *result)
{
	struct evidence *all = context;
	struct evidence *game = result;

	(void)input;
	ARRAY_EACH (trial, &game->trials.list)
		ARRAY_PUSH(&all->trials.list, *trial);
	all->trials.flights += game->trials.flights;
	all->games++;
	threat_add_counts(&game->threat, &all->threat);
	event_examples_take(&game->events, &all->events);
	free(game->trials.list.items);
	free(game);
}

static bool write_model(const struct evidence *evidence, const char *path, struct error *err)
{
	struct buffer text = { 0 }, kept = { 0 };
	struct fitted fitted = evidence->built_in;

	if (evidence->trials.flights < FEWEST_FLIGHTS)
		return error_set(err, "these logs hold %d usable flights; a fit needs at least %d",
			evidence->trials.flights, FEWEST_FLIGHTS);
	event_fit(&evidence->events, &fitted, &kept);
	if (kept.size)
		message_say(
			"too few examples, so these keep their built-in weights: %s", kept.text);
	free(kept.text);
	hazard_fit(&evidence->trials, &fitted.hazard);
	threat_fit(&evidence->threat, &fitted.threat);
	fitted_write(&fitted, evidence->games, evidence->trials.flights, &text);
	bool written = file_write(path, text.text, text.size, err);
	if (written)
		message_say("fitted to %d flights of %d games; use it with --model %s",
			evidence->trials.flights, evidence->games, path);
	free(text.text);
	return written;
}

int fit_main(int argc, char **argv)
{
	const char *output = NULL;
	int threads = 0;
	const struct option_spec options[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "FILE",
			.text = &output,
			.help = "the model file to write (required)" },
		OPTION_JOBS(&threads),
		{ 0 },
	};
	const struct command_line line = { "fit", "PATH...", 1, OPERANDS_ANY,
		"Fit the predictor, threat, expected goals and the reading of kicks to games.\n"
		"A PATH is a log, or a folder searched to any depth. Ten games or more give a\n"
		"good model; a part with too few examples keeps its built-in weights.",
		{ options } };
	struct operands paths = options_parse(&line, argc, argv);
	struct evidence evidence = { 0 };
	struct inputs inputs;
	struct error err;

	if (!output)
		options_refuse(&line, "say where the model goes, with -o FILE");
	if (!fitted_load(NULL, &evidence.built_in, &err) || !inputs_find(paths, &inputs, &err))
		return message_fail(&err);
	evidence.logs = inputs.list.count;
	evidence.flights_per_game = MOST_FLIGHTS / inputs.list.count + 1;
	int status = (int)replays_run(
		&(struct replays_job){ &inputs, threads, &evidence, gather_game, pool_game });

	if (!write_model(&evidence, output, &err))
		status = message_fail(&err);
	free(evidence.trials.list.items);
	event_examples_free(&evidence.events);
	inputs_free(&inputs);
	return status;
}
