#include "drill/trainer.h"

#include <limits.h>
#include <unistd.h>

#include "base/memory.h"
#include "log/log.h"
#include "log/text_show.h"
#include "log/tokens.h"
#include "server/interrupt.h"

static const char *const OWN_OPTIONS[] = { "server::synch_mode=true",
	"server::coach_w_referee=true", "server::auto_mode=false", "server::half_time=1000000",
	"server::red_card_probability=0", "server::text_logging=false",
	"server::game_log_version=3" };

/*
 * The server logs each frame after it has shown it to monitors, and before the agents sense it.
 * With the pipe full, it has to wait just there.
 */
static void shut_gate(const struct trainer *trainer)
{
	static const char FILLER[PIPE_BUF];

	while (write(trainer->server.game_log, FILLER, sizeof FILLER) > 0)
		;
}

static void open_gate(const struct trainer *trainer)
{
	char unwanted[1 << 16];

	while (read(trainer->server.game_log, unwanted, sizeof unwanted) == sizeof unwanted)
		;
}

static bool has_heard(const struct trainer *trainer, const char *start)
{
	return strncmp(trainer->heard.text, start, strlen(start)) == 0;
}

bool trainer_await(struct trainer *trainer, struct link *link, const char *start, struct error *err)
{
	for (int waits = 0; interrupt_check(err);) {
		if (!link_receive(link, SERVER_WAIT_MILLISECONDS, &trainer->heard)) {
			if (!server_may_answer(&trainer->server, ++waits, err))
				return false;
		} else if (has_heard(trainer, "(error ")) {
			return error_set(
				err, "%s answers %.100s", SERVER_PROGRAM, trainer->heard.text);
		} else if (has_heard(trainer, start)) {
			return true;
		}
	}
	return false;
}

/* The monitor is sent the records that an .rcg starts with. */
static bool read_header(struct trainer *trainer, struct error *err)
{
	buffer_puts(&trainer->header, "ULG5\n");
	while (trainer_await(trainer, &trainer->server.monitor, "(", err)) {
		size_t header_size = trainer->header.size;

		buffer_printf(&trainer->header, "%.*s\n", (int)strcspn(trainer->heard.text, "\n"),
			trainer->heard.text);
		if (!has_heard(trainer, "(show "))
			continue;
		FILE *file =
			memory_check(fmemopen(trainer->header.text, trainer->header.size, "r"));
		bool readable = log_read_rcg(file, SERVER_PROGRAM, &trainer->live);

		fclose(file);
		trainer->header.text[trainer->header.size = header_size] = '\0';
		return readable || error_set(err, "%s", trainer->live.message.text);
	}
	return false;
}

static bool greet(struct trainer *trainer, struct error *err)
{
	if (!link_open(trainer->server.port + PORT_TRAINER, "(init (version 18))", &trainer->link))
		return error_system(err, SERVER_PROGRAM, "connect");
	if (!trainer_await(trainer, &trainer->link, "(init ", err))
		return false;
	link_send(&trainer->link, "(eye on)"); /* it waits for a trainer only if he watches */
	return trainer_await(trainer, &trainer->link, "(think", err);
}

bool trainer_open(const struct arguments *rules, enum network network, struct trainer *trainer,
	struct error *err)
{
	struct arguments options = { 0 };

	*trainer = (struct trainer){ 0 };
	match_init(&trainer->live);
	ARRAY_EACH (rule, &rules->list)
		arguments_add(*rule, &options);
	for (int i = 0; i < COUNT_OF(OWN_OPTIONS); i++)
		arguments_add(OWN_OPTIONS[i], &options);
	bool started =
		server_start(&(struct server_request){ &options, network, .logs_to_pipe = true },
			&trainer->server, err);

	arguments_free(&options);
	if (started)
		open_gate(trainer);
	return started && read_header(trainer, err) && greet(trainer, err);
}

void trainer_close(struct trainer *trainer)
{
	server_end(&trainer->server);
	link_close(&trainer->link);
	free(trainer->header.text);
	match_free(&trainer->live);
}

bool trainer_order(struct trainer *trainer, const char *commands, struct error *err)
{
	char line[256];

	while (*commands) {
		size_t size = strcspn(commands, "\n");

		snprintf(line, sizeof line, "%.*s", (int)size, commands);
		link_send(&trainer->link, line);
		commands += size + (commands[size] == '\n');
	}
	link_send(&trainer->link, "(check_ball)");
	return trainer_await(trainer, &trainer->link, "(ok check_ball", err);
}

/* "(show 7 (pm 3) (tm LEFT RIGHT 0 0) ((b) ..." */
static bool add_frame(struct trainer *trainer, struct error *err)
{
	struct recorder recorder;
	struct span word, names[SIDES];
	uint32_t listed = 0;
	int mode = 0;

	recorder_start(NULL, SERVER_PROGRAM, &trainer->live, &recorder);
	struct frame *frame = recorder_open_frame(&recorder);
	const char *at = tokens_count(trainer->heard.text + strlen("(show "), &frame->cycle);

	at = tokens_letter(tokens_count(tokens_name(tokens_letter(at, '('), &word), &mode), ')');
	at = tokens_name(tokens_letter(at, '('), &word);
	at = tokens_close_list(tokens_word(tokens_word(at, &names[SIDE_LEFT]), &names[SIDE_RIGHT]));
	if (text_show_read(at, &recorder, frame, &listed) == TOKENS_LOST ||
		listed != (1U << MATCH_PLAYERS) - 1)
		return error_set(err, "%s shows a frame that cannot be read: %.100s",
			SERVER_PROGRAM, trainer->heard.text);
	frame->mode = mode_from_number(mode);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		recorder_team(&recorder, side, names[side], 0);
	trainer->live.frames.count++;
	return true;
}

bool trainer_prepare_step(struct trainer *trainer, bool gated, struct error *err)
{
	while (link_receive(&trainer->link, 0, &trainer->heard))
		;
	while (link_receive(&trainer->server.monitor, 0, &trainer->heard))
		if (has_heard(trainer, "(show ")) {
			trainer->was_impatient = true;
			if (!add_frame(trainer, err))
				return false;
		}
	open_gate(trainer);
	if (gated)
		shut_gate(trainer);
	return true;
}

bool trainer_take_step(struct trainer *trainer, struct error *err)
{
	link_send(&trainer->link, "(done)");
	return trainer_await(trainer, &trainer->server.monitor, "(show ", err) &&
		add_frame(trainer, err);
}

/* The server itself would give up after 21, without saying why. */
static bool check_patience(struct trainer *trainer, struct error *err)
{
	char line[CREW_LINE_BYTES];
	int cycle;

	while (crew_read_line(&trainer->server.crew, line))
		if (server_says_missed_cycle(line, &cycle)) {
			trainer->was_impatient = true;
			trainer->misses_on_end++;
			return trainer->misses_on_end < SERVER_HUNG_MISSES ||
				error_set(err,
					"for %d steps on end, " SERVER_PROGRAM
					" has waited in vain for an "
					"agent's (done): he has hung, or lacks the synchronous "
					"mode that a drill needs",
					SERVER_HUNG_MISSES);
		}
	trainer->misses_on_end = 0;
	return true;
}

bool trainer_finish_step(struct trainer *trainer, struct error *err)
{
	open_gate(trainer);
	return trainer_await(trainer, &trainer->link, "(think", err) &&
		check_patience(trainer, err);
}

bool trainer_was_impatient(struct trainer *trainer)
{
	bool was = trainer->was_impatient;

	trainer->was_impatient = false;
	return was;
}
