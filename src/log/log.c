#include "log/log.h"

#include <errno.h>

#include "base/memory.h"
#include "log/datagram.h"
#include "log/rcg.h"
#include "log/rcl.h"

static const char WHITE_SPACE[] = " \t\r\n";

static void read_as(const char *format, void (*read)(struct recorder *), size_t header_size,
	struct recorder *recorder)
{
	recorder->match->format = format;
	recorder->stream->at += header_size;
	read(recorder);
}

static bool read_known_format(struct span head, struct recorder *recorder)
{
	static const char *const FORMATS[] = { "v1", "v2", "v3", "v4", "v5", "v6" };
	size_t magic = span_starts(head, "ULG") || span_starts(head, "JSON") ? 4 : 0;

	if (head.size < 4)
		return false;
	const char *body = head.text + magic + strspn(head.text + magic, WHITE_SPACE);
	char mark = head.text[3];
	bool is_ulg = magic && head.text[0] == 'U';

	if (is_ulg && (mark == 2 || mark == 3)) {
		recorder->generation = (unsigned char)mark;
		read_as(FORMATS[mark - 1], rcg_read_binary, magic, recorder);
	} else if (*body == '[') {
		recorder->generation = 6;
		read_as("json", rcg_read_json, magic, recorder);
	} else if (is_ulg && mark >= '4' && mark <= '6') {
		recorder->generation = mark - '0';
		read_as(FORMATS[mark - '1'], rcg_read_text, magic, recorder);
	} else if (rcg_starts_as_v1(head)) {
		recorder->generation = 1;
		read_as(FORMATS[0], rcg_read_binary, 0, recorder);
	}
	return recorder->match->format;
}

bool log_starts(struct span head)
{
	const char *json = head.text + strspn(head.text, WHITE_SPACE);

	return span_starts(head, "ULG") || span_starts(head, "JSON") ||
		(*json == '[' && json[1 + strspn(json + 1, WHITE_SPACE)] == '{') ||
		(head.size >= 4 && rcg_starts_as_v1(head)) || datagram_starts_log(head);
}

static const char *describe_stranger(struct span head)
{
	static const char *const ARCHIVES[] = { "BZh", "\3757zXZ", "PK\3\4", "\x28\xb5\x2f\xfd",
		"7z\xbc\xaf", "\x1f\x8b" };

	for (int i = 0; i < COUNT_OF(ARCHIVES); i++)
		if (span_starts(head, ARCHIVES[i]))
			return "packed twice, or an archive in a pipe or under a log's name: "
			       "unpack it first";
	if (span_starts(head, "\xff\xfe") || span_starts(head, "\xfe\xff"))
		return "UTF-16 text: save it as UTF-8";
	if (span_starts(head, "version https://git-lfs"))
		return "a Git LFS pointer, not the log itself";
	if (datagram_starts_log(head))
		return "a command log (.rcl), not a game log (.rcg)";
	return head.size ? "not a game log: it starts with no known .rcg header"
			 : "the file is empty";
}

struct reading {
	FILE *file;
	const char *name;
	struct match *match;
	int most_frames; /* 0 for all */
	struct stream stream;
};

static void read_rcg(void *context)
{
	struct reading *reading = context;
	struct stream *stream = &reading->stream;
	struct recorder recorder;

	stream_open(reading->file, RCG_SPARE_BYTES, stream);
	struct span head = stream_peek(stream, STREAM_HEAD);

	recorder_start(stream, reading->name, reading->match, &recorder);
	recorder.most_frames = reading->most_frames;
	if (read_known_format(head, &recorder))
		recorder_finish(&recorder);
	else
		match_report(reading->match, MATCH_FAILED, "%s: %s", reading->name,
			stream->problem.text[0] ? stream->problem.text : describe_stranger(head));
}

static void read_rcl(void *context)
{
	struct reading *reading = context;

	stream_open(reading->file, rcl_most_bytes(reading->match), &reading->stream);
	rcl_read(&reading->stream, reading->name, reading->match);
}

static void read_with(void (*read)(void *), struct reading reading)
{
	if (!memory_try(read, &reading))
		match_give_up(reading.match, reading.name);
	stream_close(&reading.stream);
}

bool log_read_rcg(FILE *file, const char *name, struct match *match)
{
	read_with(read_rcg, (struct reading){ .file = file, .name = name, .match = match });
	return match->status != MATCH_FAILED;
}

void log_read_opening(FILE *file, int frames, struct match *match)
{
	read_with(read_rcg, (struct reading){ file, "", match, .most_frames = frames });
}

void log_read_rcl(FILE *file, const char *name, struct match *match)
{
	read_with(read_rcl, (struct reading){ .file = file, .name = name, .match = match });
}

const char *log_file_name(const char *path)
{
	const char *name = basename(path);

	if (strcmp(path, "-") == 0)
		return "standard input";
	return *name ? name : path;
}

static FILE *open_log(const char *path, enum match_status if_missing, struct match *match)
{
	FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rbe");

	if (!file)
		match_report(match, if_missing, "%s: cannot open: %s", log_file_name(path),
			strerror(errno));
	return file;
}

static void close_log(FILE *file)
{
	if (file != stdin)
		fclose(file);
}

bool log_read(const char *rcg_path, const char *rcl_path, struct match *match)
{
	match_init(match);
	FILE *file = open_log(rcg_path, MATCH_FAILED, match);

	if (!file)
		return false;
	bool usable = log_read_rcg(file, log_file_name(rcg_path), match);
	close_log(file);
	if (usable && rcl_path && (file = open_log(rcl_path, MATCH_PARTIAL, match))) {
		log_read_rcl(file, log_file_name(rcl_path), match);
		close_log(file);
	}
	return match->status != MATCH_FAILED;
}
