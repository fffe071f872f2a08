#include "store/file_list.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"

enum { MOST_LIST_BYTES = 1 << 28 };

void file_list_free(struct file_list *list)
{
	free(list->bytes.text);
	free(list->names.items);
}

static void split(struct file_list *list)
{
	for (size_t at = 0; at < list->bytes.size; at += strlen(list->bytes.text + at) + 1) {
		const char *name = list->bytes.text + at;

		/* A folder from elsewhere must not make us remove files outside it. */
		if (*name && strncmp(name, "../", 3) != 0 && !strstr(name, "/../"))
			ARRAY_PUSH(&list->names, name);
	}
}

bool file_list_read(const char *path, struct file_list *list, struct error *err)
{
	if (file_exists(path) && !file_read(path, MOST_LIST_BYTES, &list->bytes, err))
		return false;
	split(list);
	return true;
}

void file_list_sort(struct file_list *list)
{
	if (list->names.count)
		qsort(list->names.items, (size_t)list->names.count, sizeof(char *),
			array_compare_texts);
}

bool file_list_has(const struct file_list *sorted, const char *name)
{
	return sorted->names.count &&
		bsearch(&name, sorted->names.items, (size_t)sorted->names.count, sizeof name,
			array_compare_texts);
}

static int is_not_dots(const struct dirent *entry)
{
	return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* Add the files in the subfolder `prefix`, and its subfolders to `pending`. */
static bool scan_subfolder(const char *root, const char *prefix, struct buffer *files,
	struct buffer *pending, struct error *err)
{
	char *path = memory_format("%s/%s", root, prefix);
	struct dirent **entries = NULL;
	int count = scandir(path, &entries, is_not_dots, alphasort);
	bool fine = count >= 0 || error_system(err, path, "open");

	for (int i = 0; i < count; i++) {
		char *entry = memory_format("%s%s", path, entries[i]->d_name);
		struct stat status;
		bool is_folder = lstat(entry, &status) == 0 && S_ISDIR(status.st_mode);

		buffer_printf(is_folder ? pending : files, "%s%s%s%c", prefix, entries[i]->d_name,
			is_folder ? "/" : "", '\0');
		free(entry);
		free(entries[i]);
	}
	free(entries);
	free(path);
	return fine;
}

bool file_list_scan(const char *root, struct file_list *list, struct error *err)
{
	struct buffer pending = { 0 };
	bool fine = true;

	buffer_append(&pending, "", 1);
	for (size_t at = 0; fine && at < pending.size; at += strlen(pending.text + at) + 1) {
		char *prefix = memory_format("%s", pending.text + at);

		fine = scan_subfolder(root, prefix, &list->bytes, &pending, err);
		free(prefix);
	}
	free(pending.text);
	split(list);
	return fine;
}
