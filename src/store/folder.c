#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/file.h"
#include "base/memory.h"

/*
 * In the `own` folder, "files" lists what the last run wrote and "next" what is being swapped in:
 * relative paths, each ending in NUL. Once "next" exists, the swap is bound to be finished. A file
 * that both list stays in place, unless it is staged. Each step of a swap can be repeated.
 */
static const char CURRENT_LIST[] = "files", NEXT_LIST[] = "next", TRASH[] = "trash";
static const char HIDDEN[] = ".onetwo";
/* In the stage. Each file in it is named "KEPT-NAME", for the bytes to keep of the file NAME. */
static const char TAILS[] = ".onetwo/tails";
enum { MOST_LIST_BYTES = 1 << 28 };

struct list {
	struct buffer bytes;
	ARRAY(const char *) names; /* point into `bytes` */
};

static void list_free(struct list *list)
{
	free(list->bytes.text);
	free(list->names.items);
}

static void list_split(struct list *list)
{
	for (size_t at = 0; at < list->bytes.size; at += strlen(list->bytes.text + at) + 1) {
		const char *name = list->bytes.text + at;

		/* A folder from elsewhere must not make us remove files outside it. */
		if (*name && strncmp(name, "../", 3) != 0 && !strstr(name, "/../"))
			ARRAY_PUSH(&list->names, name);
	}
}

/* A list that is missing is empty. */
static bool list_read(const char *path, struct list *list, struct error *err)
{
	if (file_exists(path) && !file_read(path, MOST_LIST_BYTES, &list->bytes, err))
		return false;
	list_split(list);
	return true;
}

static void list_sort(struct list *list)
{
	if (list->names.count)
		qsort(list->names.items, (size_t)list->names.count, sizeof(char *),
			array_compare_texts);
}

static bool list_has(const struct list *sorted, const char *name)
{
	return sorted->names.count &&
		bsearch(&name, sorted->names.items, (size_t)sorted->names.count, sizeof name,
			array_compare_texts);
}

static int is_not_dots(const struct dirent *entry)
{
	return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static bool is_clutter(const char *name)
{
	return strcmp(name, "lost+found") == 0 || strcmp(name, ".gitkeep") == 0 ||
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
		empty = empty && (!is_not_dots(entry) || is_clutter(entry->d_name));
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

/* A file that is gone already is fine. */
static bool move(const char *from, const char *to, struct error *err)
{
	return !file_exists(from) || rename(from, to) == 0 || error_system(err, from, "move");
}

/* Renaming is instant, where removing a large file is not. */
static bool move_out(
	const struct folder *folder, const char *name, const char *trash, struct error *err)
{
	char *path = memory_format("%s/%s", folder->path, name);
	struct stat status;
	bool moved =
		(lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) || move(path, trash, err);

	for (char *slash; (slash = strrchr(path, '/')) > path + strlen(folder->path);) {
		*slash = '\0';
		rmdir(path); /* only if that was its last file */
	}
	free(path);
	return moved;
}

/* Add the files in the stage's subfolder `prefix`, and its subfolders to `pending`. */
static bool list_staged_in(const char *stage, const char *prefix, struct buffer *files,
	struct buffer *pending, struct error *err)
{
	char *path = memory_format("%s/%s", stage, prefix);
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

static bool list_staged(const char *stage, struct list *list, struct error *err)
{
	struct buffer pending = { 0 };
	bool fine = true;

	buffer_append(&pending, "", 1);
	for (size_t at = 0; fine && at < pending.size; at += strlen(pending.text + at) + 1) {
		char *prefix = memory_format("%s", pending.text + at);

		fine = list_staged_in(stage, prefix, &list->bytes, &pending, err);
		free(prefix);
	}
	free(pending.text);
	list_split(list);
	return fine;
}

static bool is_staged(const struct folder *folder, const char *name)
{
	char *path = memory_format("%s/%s", folder->stage, name);
	bool found = file_exists(path);

	free(path);
	return found;
}

/* `staged` and `new` are sorted. The stage stays as it is until `current` is gone. */
static bool move_old_out(const struct folder *folder, const char *current,
	const struct list *staged, const struct list *new, struct error *err)
{
	struct list old = { 0 };
	bool fine = list_read(current, &old, err);

	for (int i = old.names.count - 1; fine && i >= 0; i--) {
		const char *name = old.names.items[i];

		if (list_has(new, name) && !list_has(staged, name))
			continue;
		char *trash = memory_format("%s/%s/%d", folder->own, TRASH, i);

		fine = move_out(folder, name, trash, err);
		free(trash);
	}
	list_free(&old);
	return fine && file_remove_tree(current, err);
}

/* The file whose end a staged file holds, and how much of it is kept; NULL if it holds none. */
static char *owner_of_tail(const struct folder *folder, const char *staged, off_t *kept)
{
	char *name;

	if (strncmp(staged, TAILS, strlen(TAILS)) != 0 || staged[strlen(TAILS)] != '/')
		return NULL;
	*kept = (off_t)strtoll(staged + sizeof TAILS, &name, 10);
	return memory_format("%s/%s", folder->path, basename(name + (*name == '-')));
}

static bool write_tail(const char *tail, const char *path, off_t kept, struct error *err)
{
	int from = open(tail, O_RDONLY | O_CLOEXEC),
	    to = open(path, O_WRONLY | O_NOFOLLOW | O_CLOEXEC);
	ssize_t size = from >= 0 && to >= 0 && lseek(to, kept, SEEK_SET) == kept ? 1 : -1;

	for (; size > 0; kept += size)
		size = sendfile(to, from, NULL, INT32_MAX);
	bool fine = (size == 0 && ftruncate(to, kept) == 0 && fsync(to) == 0) ||
		error_system(err, path, "write");

	if (from >= 0)
		close(from);
	if (to >= 0)
		close(to);
	return fine;
}

static bool write_tails(const struct folder *folder, const struct list *staged, struct error *err)
{
	bool fine = true;
	off_t kept;

	for (int i = 0; fine && i < staged->names.count; i++) {
		char *owner = owner_of_tail(folder, staged->names.items[i], &kept);
		char *tail = memory_format("%s/%s", folder->stage, staged->names.items[i]);

		fine = !owner || (!file_size(tail) && file_size(owner) == kept) ||
			write_tail(tail, owner, kept, err);
		free(tail);
		free(owner);
	}
	return fine;
}

static bool move_new_in(
	const struct folder *folder, const char *next, const struct list *staged, struct error *err)
{
	struct list new = { 0 };
	bool fine = list_read(next, &new, err);

	for (int i = 0; fine && i < new.names.count; i++) {
		if (!list_has(staged, new.names.items[i]))
			continue;
		char *from = memory_format("%s/%s", folder->stage, new.names.items[i]);
		char *to = memory_format("%s/%s", folder->path, new.names.items[i]);

		fine = (!strchr(new.names.items[i], '/') || file_make_parents(to, err)) &&
			move(from, to, err);
		free(from);
		free(to);
	}
	list_free(&new);
	return fine;
}

static bool swap(
	const struct folder *folder, const char *current, const char *next, struct error *err)
{
	struct list staged = { 0 }, new = { 0 };
	bool fine = file_make_folder(folder->stage, err) &&
		list_staged(folder->stage, &staged, err) && list_read(next, &new, err);

	list_sort(&staged);
	list_sort(&new);
	fine = fine && move_old_out(folder, current, &staged, &new, err) &&
		write_tails(folder, &staged, err) && move_new_in(folder, next, &staged, err) &&
		move(next, current, err);
	list_free(&staged);
	list_free(&new);
	return fine;
}

/* Does nothing unless a swap is due, and can be repeated from any point. */
static bool finish_swap(const struct folder *folder, struct error *err)
{
	char *current = memory_format("%s/%s", folder->own, CURRENT_LIST);
	char *next = memory_format("%s/%s", folder->own, NEXT_LIST);
	char *trash = memory_format("%s/%s", folder->own, TRASH);
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, &before);
	bool fine = !file_exists(next) ||
		(file_make_folder(trash, err) && swap(folder, current, next, err));
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	fine = fine && file_remove_tree(trash, err) && file_remove_tree(folder->stage, err) &&
		file_make_folder(folder->stage, err);
	free(current);
	free(next);
	free(trash);
	return fine;
}

bool folder_open(const char *path, const char *kind, struct folder *folder, struct error *err)
{
	int length = (int)strlen(path);

	while (length > 1 && path[length - 1] == '/')
		length--;
	*folder = (struct folder){ .path = memory_format("%.*s", length, path), .lock = -1 };
	folder->own = memory_format("%s/%s/%s", folder->path, HIDDEN, kind);
	folder->stage = memory_format("%s/stage", folder->own);
	if (length == 0)
		return error_set(err, "the output folder's name is empty");
	return file_make_folder(folder->path, err) && check_not_foreign(folder->path, err) &&
		file_make_folder(folder->own, err) && take_lock(folder, err) &&
		finish_swap(folder, err);
}

static bool flush_to_disk(const char *path, struct error *err)
{
	int file = open(path, O_RDONLY | O_CLOEXEC);
	bool flushed = (file >= 0 && fsync(file) == 0) || error_system(err, path, "write");

	if (file >= 0)
		close(file);
	return flushed;
}

/*
 * Whatever could stop the swap must show before it starts. A table that replaces an earlier one
 * goes to disk first, so that a power cut cannot take both; other files are not worth the wait.
 */
static bool prepare_file(
	const struct folder *folder, const struct list *old, const char *name, struct error *err)
{
	char *staged = memory_format("%s/%s", folder->stage, name);
	char *target = memory_format("%s/%s", folder->path, name);
	bool fine;

	if (list_has(old, name))
		fine = strchr(name, '/') || flush_to_disk(staged, err);
	else if (file_exists(target))
		fine = error_set(err,
			"%s: is not from the run that is being replaced; move it away", target);
	else
		fine = !strchr(name, '/') || file_make_parents(target, err);
	free(staged);
	free(target);
	return fine;
}

/* The room for a tail is claimed now, since the swap cannot be undone. */
static bool prepare_tail(const struct folder *folder, const char *name, const char *owner,
	off_t kept, struct error *err)
{
	char *tail = memory_format("%s/%s", folder->stage, name);
	off_t size = (off_t)file_size(tail);
	int file = open(owner, O_WRONLY | O_NOFOLLOW | O_CLOEXEC);
	struct rlimit limit;
	bool fine = file >= 0 &&
		(!size || fallocate(file, FALLOC_FL_KEEP_SIZE, kept, size) == 0 ||
			errno == EOPNOTSUPP);

	if (fine && getrlimit(RLIMIT_FSIZE, &limit) == 0 &&
		(rlim_t)(kept + size) > limit.rlim_cur) {
		errno = EFBIG;
		fine = false;
	}
	fine = (fine || error_system(err, folder->path, "write")) &&
		(!size || flush_to_disk(tail, err));
	if (file >= 0)
		close(file);
	free(tail);
	return fine;
}

FILE *folder_open_tail(
	const struct folder *folder, const char *name, long long kept, struct error *err)
{
	char *path = memory_format("%s/%s/%lld-%s", folder->stage, TAILS, kept, name);
	FILE *file = file_make_parents(path, err) ? fopen(path, "we") : NULL;

	free(path);
	return file;
}

static bool stays(const struct folder *folder, const char *name)
{
	if (strncmp(name, FOLDER_LOGS "/", sizeof FOLDER_LOGS) == 0)
		return !is_staged(folder, FOLDER_LOGS);
	return folder->keeps && folder->keeps(folder->context, name);
}

/* The files at the top come last and close together, and the keystone after all. */
static int compare_turns(const void *left, const void *right, void *keystone)
{
	const char *a = *(const char *const *)left, *b = *(const char *const *)right;
	int order = (strcmp(a, keystone) == 0) - (strcmp(b, keystone) == 0);

	if (!order)
		order = !strchr(a, '/') - !strchr(b, '/');
	return order ? order : strcmp(a, b);
}

/* List all that the folder is to hold. The names point into `old` and `staged`, which are sorted.
 */
static bool plan_swap(const struct folder *folder, const struct list *old,
	const struct list *staged, struct list *new, struct error *err)
{
	bool fine = true;
	off_t kept;

	for (int i = 0; fine && i < staged->names.count; i++) {
		const char *name = staged->names.items[i];
		char *owner = owner_of_tail(folder, name, &kept);

		fine = owner ? prepare_tail(folder, name, owner, kept, err)
			     : prepare_file(folder, old, name, err);
		if (!owner)
			ARRAY_PUSH(&new->names, name);
		free(owner);
	}
	ARRAY_EACH (name, &old->names)
		if (!list_has(staged, *name) && stays(folder, *name))
			ARRAY_PUSH(&new->names, *name);
	return fine;
}

bool folder_commit(const struct folder *folder, const char *keystone, struct error *err)
{
	char *current = memory_format("%s/%s", folder->own, CURRENT_LIST);
	char *next = memory_format("%s/%s", folder->own, NEXT_LIST);
	struct list old = { 0 }, staged = { 0 }, new = { 0 };
	bool fine = list_read(current, &old, err) && list_staged(folder->stage, &staged, err);

	list_sort(&old);
	list_sort(&staged);
	fine = fine && plan_swap(folder, &old, &staged, &new, err);
	if (new.names.count)
		qsort_r(new.names.items, (size_t) new.names.count, sizeof(char *), compare_turns,
			(void *)(keystone ? keystone : ""));
	ARRAY_EACH (name, &new.names)
		buffer_append(&new.bytes, *name, strlen(*name) + 1);
	fine = fine && file_write(next, new.bytes.text, new.bytes.size, err) &&
		(!old.names.count || flush_to_disk(next, err)) && finish_swap(folder, err);
	list_free(&old);
	list_free(&staged);
	list_free(&new);
	free(current);
	free(next);
	return fine;
}

void folder_close(struct folder *folder)
{
	if (folder->path && folder->lock >= 0) {
		char *next = memory_format("%s/%s", folder->own, NEXT_LIST);
		struct error ignored; /* the next run tries again */

		if (!file_exists(next))
			file_remove_tree(folder->stage, &ignored);
		close(folder->lock);
		free(next);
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
	char *current = memory_format("%s/%s", folder->own, CURRENT_LIST);
	struct list list = { 0 };
	bool complete = list_read(current, &list, &(struct error){ "" });

	for (int i = 0; complete && i < list.names.count; i++) {
		char *path = memory_format("%s/%s", folder->path, list.names.items[i]);

		complete = file_exists(path);
		free(path);
	}
	list_free(&list);
	free(current);
	return complete;
}

/* Whether the list of an `own` folder has the file, by its real path from the folder's. */
static bool lists(const char *own, const char *name)
{
	char *current = memory_format("%s/%s", own, CURRENT_LIST);
	struct list list = { 0 };
	bool found = false;

	list_read(current, &list, &(struct error){ "" });
	ARRAY_EACH (listed, &list.names)
		found = found || strcmp(*listed, name) == 0;
	list_free(&list);
	free(current);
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
