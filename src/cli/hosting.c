#include "cli/hosting.h"

#include "server/confine.h"
#include "server/recipe.h"

enum { WAIT_SECONDS = 60 };

void hosting_init(struct hosting *hosting)
{
	*hosting = (struct hosting){
		.wait = WAIT_SECONDS,
		.options = {
			{ .name = "wait", .value = "SECONDS", .integer = &hosting->wait, .low = 1, .high = 3600, .help = "wait this long for a team's next player (default: 60)" },
			{ .name = "host-network", .flag = &hosting->uses_host_network, .help = "do not confine the server, which leaves it open to the network" },
		},
	};
}

bool hosting_begin(struct hosting *hosting, const char *const *commands, int count, int *servers,
	struct error *err)
{
	const char *without_port = NULL;

	for (int i = 0; i < count; i++) {
		struct recipe recipe;

		if (!commands[i])
			continue;
		if (!recipe_read(commands[i], &recipe, err))
			return false;
		if (!recipe_takes_port(recipe.command))
			without_port = commands[i];
		recipe_free(&recipe);
	}
	if (!hosting->uses_host_network) {
		hosting->network = NETWORK_OWN;
		return confine_begin(err);
	}
	hosting->network = without_port ? NETWORK_USUAL_PORTS : NETWORK_FREE_PORTS;
	if (without_port && *servers > 1) {
		message_say("'%s' has no {port}, so one server runs at a time, on port %d",
			without_port, SERVER_USUAL_PORT);
		*servers = 1;
	}
	return true;
}
