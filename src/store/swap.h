/* How a folder's staged files replace those of the run before, so that a kill loses nothing. */
#ifndef ONETWO_STORE_SWAP_H
#define ONETWO_STORE_SWAP_H

#include "store/file_list.h"

/* The fields are those of a `struct folder`. */
struct swap {
	const char *path, *stage, *own;
	const char *lasting; /* a subfolder whose files stay, unless it is staged */
	bool (*keeps)(const void *context, const char *name);
	const void *context;
};

/* Check that the swap can be made, bind the folder to it, and make it. See folder_commit. */
bool swap_commit(const struct swap *swap, const char *keystone, struct error *err);

/* Whether a swap was begun and not finished. It still needs what is staged. */
bool swap_is_due(const struct swap *swap);

/* Finish the swap that is due, if any, from whatever point it reached. Then empty the stage. */
bool swap_finish(const struct swap *swap, struct error *err);

/* Where to stage what is to follow the first `kept` bytes of a file. The caller frees it. */
char *swap_tail_path(const struct swap *swap, const char *name, long long kept);

/* The files that the last swap left in place, for a folder's `own`. */
bool swap_list_written(const char *own, struct file_list *list, struct error *err);

#endif
