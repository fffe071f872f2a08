/* Whole files and folder trees. Every failure names the path and the cause. */
#ifndef ONETWO_BASE_FILE_H
#define ONETWO_BASE_FILE_H

#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

/*
 * Afterwards the file holds either what it held or all of `bytes`. Only a link, a pipe or a device,
 * such as /dev/stdout, is written to directly.
 */
bool file_write(const char *path, const char *bytes, size_t size, struct error *err);

/* The same for a file too large to hold: `fill` prints it, and need not check for errors. */
bool file_write_with(const char *path, void (*fill)(FILE *file, void *context), void *context,
	struct error *err);

/* Close a stream that was written to; false if any write to it failed. */
bool file_close(FILE *file, const char *path, struct error *err);

/* Append the file to `out`, which the caller frees either way. Refuses more than `limit` bytes. */
bool file_read(const char *path, size_t limit, struct buffer *out, struct error *err);

/* Append the last `most` bytes of an open file, or all if it has fewer. Its position stays. */
void file_read_tail(int file, size_t most, struct buffer *out);

/* For reading. NULL unless it is a regular file: opening a pipe could wait, or use it up. */
FILE *file_open_regular(const char *path);

/* A file without a name, in $TMPDIR or /tmp. NULL, with errno, on failure. */
FILE *file_open_temporary(void);

/* Point closed ones at /dev/null: otherwise the next file to be opened would take their place. */
void file_fill_standard_descriptors(void);

/* Whether the path ends so, as in ".png", in either case. */
bool file_has_ending(const char *path, const char *ending);

/* Whether anything has this name, even a broken link. */
bool file_exists(const char *path);

/* Whether both lead to one file or folder. */
bool file_is_same(const char *a, const char *b);

/* In bytes; 0 if it cannot be looked at. */
long long file_size(const char *path);

/* Like mkdir -p. */
bool file_make_folder(const char *path, struct error *err);
/* The same for the folder that a file is to lie in. */
bool file_make_parents(const char *path, struct error *err);

/* Like rm -rf: links are not followed, and a missing path is fine. */
bool file_remove_tree(const char *path, struct error *err);

#endif
