/* Generations 1 to 3: telling where each record lies, also after damage. */
#include "log/binary.h"
#include "log/rcg.h"

enum kind {
	KIND_NO_INFO,
	KIND_FRAME,
	KIND_MESSAGE,
	KIND_DRAWING,
	KIND_BLANK,
	KIND_PLAY_MODE,
	KIND_TEAMS,
	KIND_PLAYER_TYPE,
	KIND_SERVER_PARAMETERS,
	KIND_PLAYER_PARAMETERS,
	KINDS
};

/* Bytes. */
enum { KIND_SIZE = 2, V1_BODY = 2050, DRAWING_BODY = 74, LONGEST_MESSAGE = 2048 };
enum { LOOK_AHEAD = 8192 }; /* a few records of any kind */

enum { LAST_PLAY_MODE = 63 };  /* leaves room for modes to come */
enum { USUAL_CLOCK_STEP = 2 }; /* cycles, over a break */
enum { LONGEST_GAP = 4096 };   /* cycles; beyond it, bytes only look like the next frame */

struct record {
	enum kind kind;
	const uint8_t *body, *end;
	struct span message;
};

static bool is_kind(int kind, int generation)
{
	return kind >= 0 && kind < (generation == 3 ? KINDS : KIND_PLAY_MODE);
}

/* Early writers stored the length in their own byte order. */
static int message_size(const uint8_t *at)
{
	int size = binary_short(at);

	return size >= 0 && size <= LONGEST_MESSAGE ? size : at[1] << 8 | at[0];
}

/*
 * The record at `at`, which may reach past the bytes at hand. False if none starts there. Looks
 * at no more than the window's padding covers.
 */
static bool lay_out(const uint8_t *at, int generation, struct record *record)
{
	static const int BODIES[KINDS] = { [KIND_DRAWING] = DRAWING_BODY,
		[KIND_PLAY_MODE] = 1,
		[KIND_TEAMS] = BINARY_TEAMS,
		[KIND_PLAYER_TYPE] = BINARY_PLAYER_TYPE,
		[KIND_SERVER_PARAMETERS] = BINARY_SERVER_PARAMETERS,
		[KIND_PLAYER_PARAMETERS] = BINARY_PLAYER_PARAMETERS };

	if (!is_kind(binary_short(at), generation))
		return false;
	*record = (struct record){ .kind = (enum kind)binary_short(at), .body = at + KIND_SIZE };
	const char *after_board = (const char *)record->body + 2;
	int size = BODIES[record->kind];

	if (generation == 1) {
		size = V1_BODY;
		record->message = (struct span){ after_board, LONGEST_MESSAGE };
	} else if (record->kind == KIND_FRAME) {
		size = generation == 3 ? BINARY_LONG_FRAME : BINARY_SHORT_FRAME;
	} else if (record->kind == KIND_MESSAGE) {
		size = 4 + message_size(record->body + 2);
		record->message = (struct span){ after_board + 2, (size_t)size - 4 };
	}
	record->end = record->body + size;
	return record->message.size <= LONGEST_MESSAGE;
}

/* The cycle wraps at 16 bits. */
static int cycle_of(const struct record *frame, const struct recorder *recorder)
{
	int clock = binary_frame_clock(frame->body, recorder->generation);

	if (recorder->match->frames.count == 0)
		return clock;
	int before = ARRAY_LAST(&recorder->match->frames)->cycle;
	int cycle = before + (int16_t)(clock - before);

	return cycle >= 0 && cycle < INT32_MAX / 2 ? cycle : clock;
}

static bool keeps_time(const struct record *frame, const struct recorder *recorder, int most_step)
{
	const struct match *match = recorder->match;
	int step = cycle_of(frame, recorder) -
		(match->frames.count > 0 ? ARRAY_LAST(&match->frames)->cycle : 0);

	return step >= (match->frames.count == 0) && step <= most_step;
}

static bool is_followed(const struct record *record, const struct recorder *recorder)
{
	int next = binary_short(record->end);

	return next != KIND_NO_INFO && is_kind(next, recorder->generation);
}

/* A frame that was cut and then padded has sound values, but a wrong clock and no successor. */
static bool is_sound(const struct record *record, const struct recorder *recorder)
{
	switch (record->kind) {
	case KIND_FRAME:
		return binary_frame_is_sound(record->body, recorder->generation) &&
			(keeps_time(record, recorder, USUAL_CLOCK_STEP) ||
				is_followed(record, recorder) ||
				(record->end == (const uint8_t *)recorder->stream->end &&
					keeps_time(record, recorder, INT16_MAX)));
	case KIND_NO_INFO:
		return is_followed(record, recorder);
	case KIND_PLAY_MODE:
		return record->body[0] <= LAST_PLAY_MODE;
	case KIND_TEAMS:
		return binary_teams_are_sound(record->body);
	case KIND_MESSAGE:
		return record->body[0] == 0; /* the board's high byte */
	case KIND_PLAYER_TYPE:
	case KIND_SERVER_PARAMETERS:
	case KIND_PLAYER_PARAMETERS:
		return is_followed(record, recorder) ||
			record->end == (const uint8_t *)recorder->stream->end;
	default:
		return true;
	}
}

/* NULL if a whole and sound record is at `at`; else what is wrong. */
static const char *examine(
	const uint8_t *at, const struct recorder *recorder, struct record *record)
{
	if (!lay_out(at, recorder->generation, record))
		return "a record of no known kind";
	bool is_whole = record->end <= (const uint8_t *)recorder->stream->end;

	if (is_whole && is_sound(record, recorder))
		return NULL;
	if (record->kind == KIND_NO_INFO && recorder->stream->end - (const char *)at >= KIND_SIZE)
		return "NUL bytes in place of a record";
	return is_whole ? "a garbled record" : "the file ends in mid-record";
}

/* Whether reading can go on at `at`: a likely frame is there, perhaps after its mode and score. */
static bool is_way_back(const uint8_t *at, const struct recorder *recorder)
{
	const uint8_t *end = (const uint8_t *)recorder->stream->end;
	struct record record;

	for (int before = 0; before <= 2 && !examine(at, recorder, &record); before++) {
		if (record.kind == KIND_FRAME)
			return keeps_time(&record, recorder, LONGEST_GAP) &&
				(record.end == end || is_followed(&record, recorder)) &&
				binary_frame_is_peopled(record.body, recorder->generation);
		if (record.kind != KIND_PLAY_MODE && record.kind != KIND_TEAMS)
			break;
		at = record.end;
	}
	return false;
}

static void skip_damage(struct recorder *recorder)
{
	struct stream *stream = recorder->stream;

	do
		stream->at++;
	while (stream_peek(stream, LOOK_AHEAD).size > 0 &&
		!(stream->at[0] == 0 && stream->at[1] != 0 &&
			is_way_back((const uint8_t *)stream->at, recorder)));
}

static void use(const struct record *record, struct recorder *recorder)
{
	if (record->kind == KIND_FRAME)
		binary_read_frame(record->body, cycle_of(record, recorder), recorder);
	else if (record->kind == KIND_MESSAGE)
		recorder_message(recorder, record->message);
	else if (record->kind == KIND_PLAY_MODE)
		recorder->mode = mode_from_number(record->body[0]);
	else if (record->kind == KIND_TEAMS)
		binary_read_teams(record->body, recorder);
	else if (record->kind == KIND_PLAYER_TYPE)
		binary_read_player_type(record->body, recorder);
	else if (record->kind == KIND_SERVER_PARAMETERS)
		binary_read_server_parameters(record->body, recorder);
}

void rcg_read_binary(struct recorder *recorder)
{
	struct stream *stream = recorder->stream;
	struct record record;

	while (stream_peek(stream, LOOK_AHEAD).size > 0) {
		const uint8_t *at = (const uint8_t *)stream->at;
		const char *fault = examine(at, recorder, &record);

		recorder->place = stream_offset(stream);
		if (fault) {
			recorder_damage(recorder, fault, NULL);
			skip_damage(recorder);
		} else {
			stream->at += record.end - at;
			use(&record, recorder);
		}
	}
}

bool rcg_starts_as_v1(struct span head)
{
	const uint8_t *at = (const uint8_t *)head.text;

	if (!is_kind(binary_short(at), 1))
		return false;
	return binary_short(at) != KIND_NO_INFO ||
		(head.size > KIND_SIZE + V1_BODY + 1 &&
			binary_short(at + KIND_SIZE + V1_BODY) == KIND_FRAME);
}
