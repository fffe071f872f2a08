#include "drill/run_log.h"

#include <zlib.h>

#include "base/file.h"

/* Cycles skipped between runs. A reader takes them for a gap, so no play seems to go on across. */
enum { PAUSE = 5 };

static void write_numbers(const double *numbers, int count, int decimals, struct buffer *out)
{
	for (int i = 0; i < count; i++) {
		buffer_puts(out, " ");
		buffer_number(out, numbers[i], decimals);
	}
}

static void write_motion(struct vec pos, struct vec vel, struct buffer *out)
{
	write_numbers((const double[]){ pos.x, pos.y, vel.x, vel.y }, 4, 4, out);
}

static void write_player(int index, const struct player *player, struct buffer *out)
{
	buffer_printf(out, " ((%s %d) %d %#x", side_name(player_side(index)), player_unum(index),
		player->type, player->state);
	write_motion(player->pos, player->vel, out);
	write_numbers((const double[]){ player->body, player->neck }, 2, 3, out);
	buffer_printf(out, " (v h %d) (s", (int)player->view_width);
	write_numbers((const double[]){ player->stamina, player->effort, player->recovery,
			      player->capacity },
		4, 3, out);
	buffer_printf(out, ") (c %d 0 0 0 0 0 0 %d %d %d 0))", player->kicks, player->says,
		player->tackles, player->points);
}

static void write_frame(
	const struct match *live, int index, struct run_log *log, struct buffer *out)
{
	const struct frame *frame = match_frame(live, index);
	bool is_goal = frame->mode.kind == MODE_GOAL;

	log->cycle++;
	if (is_goal)
		log->goals[frame->mode.side]++;
	if (index == 0 || !mode_equals(frame->mode, frame[-1].mode))
		buffer_printf(out, "(playmode %d %s%s%s)\n", log->cycle,
			mode_kind_name(frame->mode.kind), frame->mode.side == SIDE_NONE ? "" : "_",
			side_name(frame->mode.side));
	if (index == 0 || is_goal)
		buffer_printf(out, "(team %d %s %s %d %d)\n", log->cycle,
			live->teams[SIDE_LEFT].name, live->teams[SIDE_RIGHT].name,
			log->goals[SIDE_LEFT], log->goals[SIDE_RIGHT]);
	buffer_printf(out, "(show %d ((b)", log->cycle);
	write_motion(frame->ball, frame->ball_vel, out);
	buffer_puts(out, ")");
	for (int i = 0; i < MATCH_PLAYERS; i++)
		write_player(i, &frame->players[i], out);
	buffer_puts(out, ")\n");
}

static bool append(const char *path, const struct buffer *text, struct error *err)
{
	gzFile file = gzopen(path, "ab3e");

	if (!file)
		return error_system(err, path, "write");
	bool written = gzfwrite(text->text, text->size, 1, file) == 1;

	return (gzclose(file) == Z_OK && written) || error_system(err, path, "write");
}

bool run_log_add(struct run_log *log, const struct trainer *trainer, const struct run_note *note,
	struct error *err)
{
	struct buffer text = { 0 };

	if (log->cycle) {
		log->cycle += PAUSE;
	} else {
		if (!file_make_parents(log->path, err))
			return false;
		buffer_puts(&text, trainer->header.text);
	}
	for (int frame = 0; frame < trainer->live.frames.count; frame++) {
		write_frame(&trainer->live, frame, log, &text);
		if (frame == 0)
			run_note_write(note, log->cycle, &text);
	}
	bool written = append(log->path, &text, err);

	free(text.text);
	return written;
}
