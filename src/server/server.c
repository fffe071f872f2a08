#include "server/server.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "server/confine.h"
#include "server/interrupt.h"

enum { STARTS = 3 }; /* on the host's network, another program may take a port first */
enum { LOOKS_PER_WAIT = 10 };

static const char OPTION_ERROR[] = ": error: ";

static const char *const OWN_OPTIONS[] = { "server::game_logging=true",
	"server::game_log_compression=0", "server::game_log_dir=.", "server::game_log_fixed=true",
	"server::game_log_fixed_name=game", "server::game_log_dated=false",
	"server::text_log_compression=0", "server::text_log_dir=.", "server::text_log_fixed=true",
	"server::text_log_fixed_name=game", "server::text_log_dated=false" };

static const char *const PORT_OPTIONS[SERVER_PORTS] = { [PORT_PLAYERS] = "server::port=",
	[PORT_TRAINER] = "server::coach_port=",
	[PORT_COACHES] = "server::olcoach_port=" };

bool server_owns_option(const char *option)
{
	bool owns = false;

	for (int i = 0; i < COUNT_OF(OWN_OPTIONS); i++)
		owns |= arguments_match(option, OWN_OPTIONS[i]);
	for (int i = 0; i < SERVER_PORTS; i++)
		owns |= arguments_match(option, PORT_OPTIONS[i]);
	return owns;
}

/* The server reads and writes its settings under HOME. */
static void make_environment(const char *home, struct arguments *variables)
{
	for (char **each = environ; *each; each++)
		if (!arguments_match(*each, "HOME=") && !arguments_match(*each, "RCSS_CONF_DIR="))
			arguments_add(*each, variables);
	ARRAY_PUSH(&variables->list, memory_format("HOME=%s", home));
	ARRAY_PUSH(&variables->list, memory_format("RCSS_CONF_DIR=%s", home));
	ARRAY_PUSH(&variables->list, NULL);
}

static void make_arguments(const struct arguments *options, int port, struct arguments *arguments)
{
	arguments_add(SERVER_PROGRAM, arguments);
	ARRAY_EACH (option, &options->list)
		arguments_add(*option, arguments);
	for (int i = 0; i < COUNT_OF(OWN_OPTIONS); i++)
		arguments_add(OWN_OPTIONS[i], arguments);
	for (int i = 0; i < SERVER_PORTS; i++)
		ARRAY_PUSH(&arguments->list, memory_format("%s%d", PORT_OPTIONS[i], port + i));
	ARRAY_PUSH(&arguments->list, NULL);
}

/* NULL on failure. */
static char *make_home(struct error *err)
{
	const char *parent = getenv("TMPDIR");
	char *pattern = memory_format("%s/onetwo-XXXXXX", parent && *parent ? parent : "/tmp");
	char *home = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;

	if (!home)
		error_system(err, pattern, "create");
	free(pattern);
	return home;
}

static bool make_log(const char *home, const char *name, mode_t kind, int *log, struct error *err)
{
	char *path = memory_format("%s/%s", home, name);
	bool made = (mknod(path, kind | S_IRUSR | S_IWUSR, 0) == 0 &&
			    (*log = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC)) >= 0) ||
		error_system(err, path, "create");

	free(path);
	return made;
}

bool server_may_answer(struct server *server, int waits, struct error *err)
{
	int status = crew_status(&server->crew);

	if (status == CREW_RUNS)
		return waits < SERVER_MOST_SILENT_WAITS ||
			error_set(err, SERVER_PROGRAM " has not answered for %d seconds",
				SERVER_MOST_SILENT_WAITS * SERVER_WAIT_MILLISECONDS / 1000);
	error_set(err, SERVER_PROGRAM " has ended, with status %d", status);
	if (!crew_quote(&server->crew, err) && status == GUARD_NOT_FOUND)
		error_set(
			err, SERVER_PROGRAM " is not on the PATH; onetwo needs it, in version 19");
	return false;
}

static bool await_bytes(struct server *server, int file, struct error *err)
{
	for (int looks = 0, size = 0; ioctl(file, FIONREAD, &size) != 0 || size == 0; looks++) {
		if (!interrupt_check(err) ||
			!server_may_answer(server, looks / LOOKS_PER_WAIT, err))
			return false;
		poll(NULL, 0, SERVER_WAIT_MILLISECONDS / LOOKS_PER_WAIT);
	}
	return true;
}

/* It begins its log once it has its ports: only then is it sure that they lead to this server. */
static bool launch(const struct server_request *request, const char *home, struct server *server,
	struct error *err)
{
	struct arguments arguments = { 0 }, variables = { 0 };

	server->port = request->network == NETWORK_FREE_PORTS ? link_free_ports(SERVER_PORTS)
							      : SERVER_USUAL_PORT;
	if (!server->port)
		return error_system(err, SERVER_PROGRAM, "find free ports");
	make_arguments(request->options, server->port, &arguments);
	make_environment(home, &variables);
	bool started = crew_start(&(struct launch){ arguments.list.items, variables.list.items,
					  home, request->network == NETWORK_OWN },
		&server->crew, err);

	arguments_free(&arguments);
	arguments_free(&variables);
	return started && await_bytes(server, server->game_log, err);
}

/* The last line of its output that has these words. */
static bool find_line(struct server *server, const char *words, char found[CREW_LINE_BYTES])
{
	char line[CREW_LINE_BYTES];

	*found = '\0';
	for (server->crew.output_read = 0;
		server->crew.guard && crew_read_line(&server->crew, line);)
		if (strstr(line, words))
			snprintf(found, CREW_LINE_BYTES, "%s", line);
	return *found;
}

static bool launch_on_some_ports(const struct server_request *request, const char *home,
	struct server *server, struct error *err)
{
	char line[CREW_LINE_BYTES];

	for (int start = 1; !launch(request, home, server, err); start++) {
		if (find_line(server, OPTION_ERROR, line))
			return error_set(err, SERVER_PROGRAM " refuses an option: %s",
				strstr(line, OPTION_ERROR) + strlen(OPTION_ERROR));
		if (start == STARTS || !find_line(server, "Error initializing sockets", line))
			return false;
		crew_end(&server->crew);
	}
	return true;
}

static bool greet(struct server *server, struct error *err)
{
	return link_open(server->port + PORT_PLAYERS, "(dispinit version 4)", &server->monitor)
		? await_bytes(server, server->monitor.socket, err)
		: error_system(err, SERVER_PROGRAM, "connect");
}

bool server_start(const struct server_request *request, struct server *server, struct error *err)
{
	*server = (struct server){ .network = request->network, .game_log = -1, .text_log = -1 };
	if (request->network == NETWORK_OWN && !confine_thread(err))
		return false;
	char *home = make_home(err);

	if (!home)
		return false;
	bool started = make_log(home, "game.rcg", request->logs_to_pipe ? S_IFIFO : S_IFREG,
			       &server->game_log, err) &&
		make_log(home, "game.rcl", S_IFREG, &server->text_log, err) &&
		launch_on_some_ports(request, home, server, err) && greet(server, err);

	/* A server that answers has opened all its files. */
	if (!started)
		crew_end(&server->crew);
	file_remove_tree(home, &(struct error){ 0 });
	free(home);
	return started;
}

void server_end(struct server *server)
{
	crew_end(&server->crew);
	link_close(&server->monitor);
	if (server->game_log >= 0)
		close(server->game_log);
	if (server->text_log >= 0)
		close(server->text_log);
}

bool server_says_missed_cycle(const char *line, int *cycle)
{
	static const char WORDS[] = "missed a cycle at ";
	const char *words = strstr(line, WORDS);

	if (words)
		*cycle = (int)strtol(words + strlen(WORDS), NULL, 10);
	return words;
}
