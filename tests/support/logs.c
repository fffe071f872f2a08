#include "support/logs.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/utf8.h"
#include "log/log.h"
#include "log/repair.h"
#include "log/text_quick.h"
#include "log/text_show.h"

struct buffer logs_load(const char *path)
{
	struct buffer bytes = { 0 };
	gzFile file = gzopen(path, "rb");
	char block[1 << 16];

	if (!file) {
		perror(path);
		abort();
	}
	for (int size; (size = gzread(file, block, sizeof block)) > 0;)
		buffer_append(&bytes, block, (size_t)size);
	gzclose(file);
	return bytes;
}

void logs_gzip(struct span bytes, struct buffer *packed)
{
	z_stream zlib = { .next_in = (const Bytef *)bytes.text, .avail_in = (uInt)bytes.size };

	deflateInit2(&zlib, Z_BEST_SPEED, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
	zlib.avail_out = (uInt)deflateBound(&zlib, bytes.size);
	zlib.next_out = (Bytef *)buffer_extend(packed, zlib.avail_out);
	deflate(&zlib, Z_FINISH);
	packed->size -= zlib.avail_out;
	deflateEnd(&zlib);
}

FILE *logs_open(struct span bytes)
{
	return bytes.size ? fmemopen((void *)bytes.text, bytes.size, "rb")
			  : fopen("/dev/null", "rb");
}

bool logs_read_rcg(struct span bytes, struct match *match)
{
	FILE *file = logs_open(bytes);

	match_init(match);
	bool usable = log_read_rcg(file, "x.rcg", match);
	fclose(file);
	return usable;
}

void logs_read_rcl(struct span bytes, struct match *match)
{
	FILE *file = logs_open(bytes);

	log_read_rcl(file, "x.rcl", match);
	fclose(file);
}

static bool is_utf8(const char *text)
{
	struct error copy;

	utf8_copy(span_of(text), copy.text, sizeof copy.text);
	return strcmp(copy.text, text) == 0;
}

static bool is_bounded(struct vec pos, struct vec vel)
{
	return fabs(pos.x) <= REPAIR_FARTHEST && fabs(pos.y) <= REPAIR_FARTHEST &&
		fabs(vel.x) <= REPAIR_FASTEST && fabs(vel.y) <= REPAIR_FASTEST;
}

static bool frame_is_sound(const struct frame *frame)
{
	for (const struct player *each = frame->players; each < frame->players + MATCH_PLAYERS;
		each++)
		if (!is_bounded(each->pos, each->vel) || each->type >= PHYSICS_TYPES ||
			!isfinite(each->body + each->neck + each->view_width + each->stamina +
				each->effort + each->recovery + each->capacity))
			return false;
	return is_bounded(frame->ball, frame->ball_vel) && frame->cycle >= 0 &&
		frame->mode.kind < MODE_KINDS && frame->goals[0] >= 0 && frame->goals[1] >= 0;
}

const char *logs_broken_promise(const struct match *match)
{
	int frame_before = 0;

	if (match->status == MATCH_FAILED && match->frames.count > 0)
		return "a failed match has no frames";
	if (match->status != MATCH_FAILED && match->frames.count == 0)
		return "a match without frames is failed";
	if (match->status != MATCH_OK && !match->message.text[0])
		return "damage has a message";
	if (!is_utf8(match->message.text) || !is_utf8(match->date) ||
		!is_utf8(match->teams[0].name) || !is_utf8(match->teams[1].name))
		return "text is UTF-8";
	for (int id = 0; id < PHYSICS_TYPES; id++)
		if (!(match->physics.types[id].dash_power_rate > 0))
			return "every player type is usable";
	ARRAY_EACH (frame, &match->frames)
		if (!frame_is_sound(frame))
			return "a frame's numbers are finite and bounded";
	ARRAY_EACH (command, &match->commands) {
		if (command->frame < frame_before || command->frame >= match->frames.count ||
			command->player < 0 || command->player >= MATCH_PLAYERS)
			return "commands are in order of frame, and by players";
		frame_before = command->frame;
	}
	return NULL;
}

bool logs_player_parsers_agree(const char *at)
{
	union {
		struct player player;
		char bytes[sizeof(struct player)];
	} quick = { .bytes = "" }, general = { .bytes = "" };
	const char *end = text_quick_player(at, &quick.player);

	return (!end || end == text_show_player(at, &general.player)) &&
		memcmp(quick.bytes, general.bytes, sizeof quick.bytes) == 0;
}
