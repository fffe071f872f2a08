/* onetwo export scenario: the trainer commands that set a moment up in rcssserver. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "cli/commands.h"
#include "cli/export_output.h"
#include "cli/inputs.h"
#include "cli/instant.h"
#include "cli/message.h"

/* The trainer's protocol has no quoting, so any other name would break a command up. */
static bool is_one_word(const char *name)
{
	for (const char *each = name; *each; each++)
		if (isspace((unsigned char)*each) || iscntrl((unsigned char)*each) ||
			strchr("()\"", *each))
			return false;
	return name[0] != '\0';
}

static bool check_names(const char *path, const struct frame *frame, const char *const names[SIDES],
	struct error *err)
{
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const char *side = player_side(i) == SIDE_LEFT ? "left" : "right";

		if (player_is_on_pitch(&frame->players[i]) && !is_one_word(names[player_side(i)]))
			return error_set(err,
				"%s: a trainer cannot address the %s team as '%s'; give a name "
				"without spaces, quotes or brackets with --%s",
				path, side, names[player_side(i)], side);
	}
	return true;
}

static void write_state(struct vec pos, double body, struct vec vel, struct buffer *out)
{
	const double numbers[] = { pos.x, pos.y, body, vel.x, vel.y };

	for (int i = 0; i < COUNT_OF(numbers); i++) {
		buffer_puts(out, " ");
		buffer_number(out, numbers[i], 4);
	}
	buffer_puts(out, ")\n");
}

/* The mode comes last, so that play starts only when everyone is in place. */
static void write_scenario(
	const struct frame *frame, const char *const names[SIDES], struct buffer *out)
{
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (player_is_on_pitch(&frame->players[i]))
			buffer_printf(out, "(change_player_type %s %d %d)\n", names[player_side(i)],
				player_unum(i), frame->players[i].type);
	buffer_puts(out, "(recover)\n");
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player *player = &frame->players[i];

		if (!player_is_on_pitch(player))
			continue;
		buffer_printf(out, "(move (player %s %d)", names[player_side(i)], player_unum(i));
		write_state(player->pos, player->body, player->vel, out);
	}
	buffer_puts(out, "(move (ball)");
	write_state(frame->ball, 0, frame->ball_vel, out);
	if (mode_is_restart(frame->mode.kind)) {
		buffer_printf(out, "(change_mode %s_%s)\n", mode_kind_name(frame->mode.kind),
			side_name(frame->mode.side));
		return;
	}
	buffer_puts(out, "(change_mode play_on)\n");
	if (!frame_is_play_on(frame))
		message_say("play is stopped in cycle %d (%s); the scenario starts in play_on",
			frame->cycle, mode_kind_name(frame->mode.kind));
}

static bool export(const char *path, const struct frame *frame, const char *const names[SIDES],
	const char *output, struct error *err)
{
	struct buffer text = { 0 };

	if (!check_names(path, frame, names, err))
		return false;
	write_scenario(frame, names, &text);
	bool done = true;

	if (output && strcmp(output, "-") != 0)
		done = file_write(output, text.text, text.size, err);
	else
		fputs(text.text, stdout); /* main checks standard output */
	free(text.text);
	return done;
}

int export_scenario_main(int argc, char **argv)
{
	const char *names[SIDES] = { NULL, NULL };
	const char *output = NULL;
	struct instant instant;
	struct match match;
	struct error err;
	int frame;

	instant_init(&instant);
	const struct option_spec own[] = {
		OPTION_EXPORT_OUTPUT(&output),
		{ .name = "left",
			.value = "NAME",
			.text = &names[SIDE_LEFT],
			.help = "the left team's name in the drill (default: as in the log)" },
		{ .name = "right",
			.value = "NAME",
			.text = &names[SIDE_RIGHT],
			.help = "the same for the right team" },
		{ 0 },
	};
	const struct command_line line = { "export scenario", "LOG", 1, 1,
		"Write the trainer commands that set one moment up in rcssserver, one to a line.",
		{ instant.options, own } };
	const char *path = options_parse(&line, argc, argv).items[0];

	instant_require(&instant, &line);
	int status = (int)inputs_read_one(path, &match);

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		names[side] = names[side] ? names[side] : match.teams[side].name;
	if (status != EXIT_CANNOT_RUN &&
		!(instant_find(&instant, path, &match, &frame, &err) &&
			export(path, match_frame(&match, frame), names, output, &err)))
		status = message_fail(&err);
	match_free(&match);
	return status;
}
