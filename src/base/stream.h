/* A file's bytes, unpacked if they are gzip, bzip2, xz or zstd, seen through a sliding window. */
#ifndef ONETWO_BASE_STREAM_H
#define ONETWO_BASE_STREAM_H

#include <stdio.h>

#include "base/error.h"
#include "base/inflater.h"
#include "base/unpacker.h"

enum { STREAM_LONGEST_LINE = 1 << 20, STREAM_MOST_LINES = 20000000 };
/* Readable bytes after the window's NUL, for scanners that look at many bytes at once. */
enum { STREAM_PADDING = 128 };
enum { STREAM_HEAD = 4096 }; /* bytes; enough to tell formats apart */

struct stream {
	/* The bytes at hand, followed by NUL and the padding. Advance `at` to use them. */
	char *at, *end;
	long line;            /* how many stream_line has given */
	long long most_bytes; /* the stream ends early past this many; may change at any time */
	struct error problem; /* why it ended early; else empty */

	FILE *file;
	char *window;
	long long size; /* bytes so far, up to `end` */
	bool ended;
	const struct inflater *inflater; /* NULL unless it is gzip */
	void *member;                    /* the inflater's state; NULL between members */
	struct unpacker *unpacker;       /* NULL unless it is packed some other way */
	uint8_t *packed;
	struct inflate_flow flow;
};

/* The file stays the caller's. A byte order mark is skipped. Errors show in `problem`. */
void stream_open(FILE *file, long long most_bytes, struct stream *stream);
void stream_open_with(
	const struct inflater *inflater, FILE *file, long long most_bytes, struct stream *stream);
void stream_close(struct stream *stream);

/*
 * The bytes at hand: at least `wanted` (up to STREAM_LONGEST_LINE), unless the stream ends
 * first. Pointers into the window do not survive this.
 */
struct span stream_peek(struct stream *stream, size_t wanted);

/*
 * The next line, without its LF or CRLF and followed by NUL; false at the end. A line that is
 * too long ends the stream, except that NUL padding comes in pieces.
 */
bool stream_line(struct stream *stream, struct span *line);

/* Give up here, dropping the bytes at hand. */
void stream_abandon(struct stream *stream, const char *problem);

/* What `test` says of the start of a file; by its path, false unless that is a regular one. */
bool stream_starts(FILE *file, bool (*test)(struct span head));
bool stream_file_starts(const char *path, bool (*test)(struct span head));

static inline bool stream_is_packed(const struct stream *stream)
{
	return stream->inflater || stream->unpacker;
}

static inline long long stream_offset(const struct stream *stream)
{
	return stream->size - (stream->end - stream->at);
}

#endif
