/*
 * An output folder that is never left half written. New files are staged inside it, under
 * .onetwo, and then swapped for those of the run before. Only files that onetwo wrote are ever
 * replaced or removed.
 */
#ifndef ONETWO_STORE_FOLDER_H
#define ONETWO_STORE_FOLDER_H

#include <stdio.h>

#include "base/error.h"

/* Files in this subfolder cannot be made again, so they stay until a run stages others. */
#define FOLDER_LOGS "logs"

struct folder {
	char *path;  /* as given, without trailing slashes */
	char *stage; /* an empty folder for the new files and subfolders */
	char *own;   /* "PATH/.onetwo/KIND": a place for whatever else the writer keeps */
	int lock;
	/* If set, it says which files of the run before stay, unless they are staged again. */
	bool (*keeps)(const void *context, const char *name);
	const void *context;
};

/*
 * Make or take the folder, and lock it against other runs. Refuses one that is neither empty nor
 * onetwo's. Each `kind` of output, such as "ab", replaces only files of that kind. The caller
 * calls folder_close either way.
 */
bool folder_open(const char *path, const char *kind, struct folder *folder, struct error *err);

/*
 * Stage a new end for a file at the top of the folder, which `keeps` must keep. The swap leaves its
 * first `kept` bytes in place, and puts what is written to the stream after them. NULL on failure.
 */
FILE *folder_open_tail(
	const struct folder *folder, const char *name, long long kept, struct error *err);

/*
 * Swap the staged files in. `keystone`, unless NULL, names the file that readers open first: it
 * is the first to go and the last to come. After a crash, the next folder_open ends the swap.
 * Afterwards the stage is empty, and may be filled and committed again.
 */
bool folder_commit(const struct folder *folder, const char *keystone, struct error *err);

/* Remove what an earlier run of this kind wrote. A folder that is not there is made. */
bool folder_clear(const char *path, const char *kind, struct error *err);

/* Unlock, and drop what is still staged. Accepts a zeroed folder. */
void folder_close(struct folder *folder);

/* Whether every file that the last run wrote is still there. */
bool folder_is_complete(const struct folder *folder);

/* Whether the file belongs to some folder's output. Links are seen through. */
bool folder_has_written(const char *path);

/* False if the swap would replace or remove the file `input`, which may be NULL. */
bool folder_spares(const struct folder *folder, const char *input, struct error *err);

/* Write one staged file. */
bool folder_write(
	const struct folder *folder, const char *name, const char *text, struct error *err);

#endif
