#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "store/swap.h"

static const char HIDDEN[] = ".onetwo";

/* Whether a folder that holds only this still counts as empty. */
static bool is_clutter(const char *name)
{
	return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
		strcmp(name, "lost+found") == 0 || strcmp(name, ".gitkeep") == 0 ||
		strcmp(name, ".DS_Store") == 0;
}

static bool check_not_foreign(const char *path, struct error *err)
{
	DIR *listing = opendir(path);
	bool ours = false, empty = true;

	if (!listing)
		return error_system(err, path, "open");
	for (const struct dirent *entry; (entry = readdir(listing));) {
		ours = ours || strcmp(entry->d_name, HIDDEN) == 0;
		empty = empty && is_clutter(entry->d_name);
	}
	closedir(listing);
	return ours || empty ||
		error_set(err, "%s: holds other files than onetwo's; choose a new or empty folder",
			path);
}

static bool take_lock(struct folder *folder, struct error *err)
{
	char *path = memory_format("%s/%s/lock", folder->path, HIDDEN);
	int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);

	free(path);
	if (lock < 0)
		return error_system(err, folder->path, "write");
	/* Some cluster file systems have no locks; that is no reason to stop. */
	if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
		close(lock);
		return error_set(err, "%s: another onetwo is writing to this folder", folder->path);
	}
	folder->lock = lock;
	return true;
}

static struct swap swap_of(const struct folder *folder)
{
	return (struct swap){ folder->path, folder->stage, folder->own, FOLDER_LOGS, folder->keeps,
		folder->context };
}

bool folder_open(const char *path, const char *kind, struct folder *folder, struct error *err)
{
	int length = (int)strlen(path);

	while (length > 1 && path[length - 1] == '/')
		length--;
	*folder = (struct folder){ .path = memory_format("%.*s", length, path), .lock = -1 };
	folder->own = memory_format("%s/%s/%s", folder->path, HIDDEN, kind);
	folder->stage = memory_format("%s/stage", folder->own);
	struct swap swap = swap_of(folder);

	if (length == 0)
		return error_set(err, "the output folder's name is empty");
	return file_make_folder(folder->path, err) && check_not_foreign(folder->path, err) &&
		file_make_folder(folder->own, err) && take_lock(folder, err) &&
		swap_finish(&swap, err);
}

FILE *folder_open_tail(
	const struct folder *folder, const char *name, long long kept, struct error *err)
{
	struct swap swap = swap_of(folder);
	char *path = swap_tail_path(&swap, name, kept);
	FILE *file = file_make_parents(path, err) ? fopen(path, "we") : NULL;

	free(path);
	return file;
}

bool folder_commit(const struct folder *folder, const char *keystone, struct error *err)
{
	struct swap swap = swap_of(folder);

	return swap_commit(&swap, keystone, err);
}

void folder_close(struct folder *folder)
{
	if (folder->path && folder->lock >= 0) {
		struct swap swap = swap_of(folder);
		struct error ignored; /* the next run tries again */

		if (!swap_is_due(&swap))
			file_remove_tree(folder->stage, &ignored);
		close(folder->lock);
	}
	free(folder->path);
	free(folder->stage);
	free(folder->own);
	*folder = (struct folder){ 0 };
}

bool folder_clear(const char *path, const char *kind, struct error *err)
{
	struct folder folder;
	bool fine = folder_open(path, kind, &folder, err) && folder_commit(&folder, NULL, err);

	folder_close(&folder);
	return fine;
}

bool folder_is_complete(const struct folder *folder)
{
	struct file_list list = { 0 };
	bool complete = swap_list_written(folder->own, &list, &(struct error){ "" });

	for (int i = 0; complete && i < list.names.count; i++) {
		char *path = memory_format("%s/%s", folder->path, list.names.items[i]);

		complete = file_exists(path);
		free(path);
	}
	file_list_free(&list);
	return complete;
}

/* Whether the list of an `own` folder has the file, by its real path from the folder's. */
static bool lists(const char *own, const char *name)
{
	struct file_list list = { 0 };
	bool found = false;

	swap_list_written(own, &list, &(struct error){ "" });
	ARRAY_EACH (listed, &list.names)
		found = found || strcmp(*listed, name) == 0;
	file_list_free(&list);
	return found;
}

/* Whether an output wrote the file: that with the `own` folder, or any for NULL. */
static bool is_written(const char *path, const char *own)
{
	char *target = realpath(path, NULL);
	bool found = false;

	for (char *slash = target; slash && !found; slash = strchr(slash + 1, '/')) {
		char *hidden = memory_format("%.*s/%s", (int)(slash - target), target, HIDDEN);
		DIR *kinds = opendir(hidden);

		for (const struct dirent *kind; kinds && !found && (kind = readdir(kinds));) {
			char *other = memory_format("%s/%s", hidden, kind->d_name);

			found = (!own || file_is_same(own, other)) && lists(other, slash + 1);
			free(other);
		}
		if (kinds)
			closedir(kinds);
		free(hidden);
	}
	free(target);
	return found;
}

bool folder_has_written(const char *path)
{
	return is_written(path, NULL);
}

bool folder_spares(const struct folder *folder, const char *input, struct error *err)
{
	return !input || !is_written(input, folder->own) ||
		error_set(err,
			"%s: is an input of this command; choose another name for the output",
			input);
}

bool folder_write(
	const struct folder *folder, const char *name, const char *text, struct error *err)
{
	char *path = memory_format("%s/%s", folder->stage, name);
	bool written = file_write(path, text, strlen(text), err);

	free(path);
	return written;
}
