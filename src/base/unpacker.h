/* Unpacking bzip2, xz and zstd, through libarchive if the build has it. */
#ifndef ONETWO_BASE_UNPACKER_H
#define ONETWO_BASE_UNPACKER_H

#include <stdio.h>

#include "base/error.h"
#include "base/span.h"

/* NULL in a build with libarchive; else the words for its lack. */
extern const char *const UNPACKER_LACK;

struct unpacker;

bool unpacker_knows(struct span head);

/* `head` is what has been read of the file. Both stay the caller's, and must outlive the result. */
struct unpacker *unpacker_open(struct span head, FILE *file);
void unpacker_close(struct unpacker *unpacker);

/* 0 at the end, with `problem` set if that came early. */
size_t unpacker_read(struct unpacker *unpacker, void *into, size_t room, struct error *problem);

#endif
