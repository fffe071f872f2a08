#include "server/agents.h"

#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

static bool start_crew(struct agents *agents, struct error *err)
{
	char *command = recipe_fill(agents->recipe.command, agents->port, agents->started + 1);
	struct launch launch = { (char *const[]){ "/bin/sh", "-c", command, NULL }, environ,
		agents->recipe.folder, agents->is_confined };
	bool started = crew_start(&launch, &agents->crews[agents->started++], err);

	free(command);
	return started;
}

bool agents_start(
	const char *typed, const struct server *server, struct agents *agents, struct error *err)
{
	*agents = (struct agents){
		.typed = typed, .port = server->port, .is_confined = server->network == NETWORK_OWN
	};
	return recipe_read(typed, &agents->recipe, err) && start_crew(agents, err);
}

void agents_end(struct agents *agents)
{
	for (int i = 0; i < agents->started; i++)
		crew_end(&agents->crews[i]);
	crew_end(&agents->first_try);
	recipe_free(&agents->recipe);
	*agents = (struct agents){ 0 };
}

/* On the host's network, a command that ends well may have handed the team to a service. */
static bool has_given_up(const struct agents *agents, struct crew *crew)
{
	return crew_is_gone(crew) && (agents->is_confined || crew_status(crew) > 0);
}

/* A script may need the folder that the user is in, and not its own. */
static bool may_try_from_here(const struct agents *agents)
{
	const struct recipe *recipe = &agents->recipe;

	return recipe->folder && !file_is_same(recipe->folder, ".") &&
		!file_is_same(recipe->folder, agents->typed) &&
		recipe_is_per_agent(agents->typed) == recipe_is_per_agent(recipe->command);
}

bool agents_advance(struct agents *agents, int players, struct error *err)
{
	if (!agents->started)
		return true;
	if (recipe_is_per_agent(agents->recipe.command) && agents->started < AGENTS_OF_A_TEAM &&
		players >= agents->started)
		return start_crew(agents, err);
	bool has_failed = has_given_up(agents, &agents->crews[agents->started - 1]);

	if (!has_failed || players > 0 || !may_try_from_here(agents)) {
		agents->has_given_up = has_failed;
		return true;
	}
	agents->first_try = agents->crews[--agents->started];
	recipe_free(&agents->recipe);
	agents->recipe.command = memory_format("%s", agents->typed);
	return start_crew(agents, err);
}

bool agents_is_gone(struct agents *agents)
{
	for (int i = 0; i < agents->started; i++)
		if (!has_given_up(agents, &agents->crews[i]))
			return false;
	return true;
}

void agents_signal(struct agents *agents, int number)
{
	for (int i = 0; i < agents->started; i++)
		crew_signal(&agents->crews[i], number);
}

void agents_quote(const struct agents *agents, struct error *err)
{
	if (!crew_quote(&agents->first_try, err) && agents->started)
		crew_quote(&agents->crews[agents->started - 1], err);
}

bool agents_report_absence(struct agents *agents, const char *who, int players, int needed,
	int waited_seconds, const char *other, struct error *err)
{
	struct crew *crew =
		agents->first_try.guard ? &agents->first_try : &agents->crews[agents->started - 1];

	error_set(err, "%s did not connect: %d of %d players are in, and '%.300s'", who, players,
		needed, agents->typed);
	if (crew_status(crew) > 0 || agents->has_given_up)
		error_set(err, "%s ended with status %d", err->text, crew_status(crew));
	else
		error_set(err, "%s brought no more in %d s", err->text, waited_seconds);
	agents_quote(agents, err);
	if (!players && other && crew_status(crew) < GUARD_CANNOT_RUN)
		error_set(err,
			"%s. If this team is called %s too, the server turns it away: give the two "
			"teams different names, in most scripts with -t NAME",
			err->text, other);
	return false;
}
