/* A list of the files in a folder. On disk it is their relative paths, each ending in NUL. */
#ifndef ONETWO_STORE_FILE_LIST_H
#define ONETWO_STORE_FILE_LIST_H

#include "base/array.h"
#include "base/buffer.h"
#include "base/error.h"

struct file_list {
	struct buffer bytes;
	ARRAY(const char *) names; /* point into `bytes` */
};

/* Read a stored list into a zeroed one. A list that is missing is empty. */
bool file_list_read(const char *path, struct file_list *list, struct error *err);

/* Fill a zeroed list with the files that are in the folder `root` and in its subfolders. */
bool file_list_scan(const char *root, struct file_list *list, struct error *err);

void file_list_sort(struct file_list *list);
bool file_list_has(const struct file_list *sorted, const char *name);
void file_list_free(struct file_list *list);

#endif
