#include "store/swap.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

/*
 * In the `own` folder, "files" lists what the last run wrote and "next" what is being swapped in.
 * Once "next" exists, the swap is bound to be finished. A file that both list stays in place,
 * unless it is staged. Each step of a swap can be repeated.
 */
static const char CURRENT_LIST[] = "files", NEXT_LIST[] = "next", TRASH[] = "trash";
/* In the stage. Each file in it is named "KEPT-NAME", for the bytes to keep of the file NAME. */
static const char TAILS[] = ".onetwo/tails";

/* A file that is gone already is fine. */
static bool move(const char *from, const char *to, struct error *err)
{
	return !file_exists(from) || rename(from, to) == 0 || error_system(err, from, "move");
}

/* Renaming is instant, where removing a large file is not. */
static bool move_out(
	const struct swap *swap, const char *name, const char *trash, struct error *err)
{
	char *path = memory_format("%s/%s", swap->path, name);
	struct stat status;
	bool moved =
		(lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) || move(path, trash, err);

	for (char *slash; (slash = strrchr(path, '/')) > path + strlen(swap->path);) {
		*slash = '\0';
		rmdir(path); /* only if that was its last file */
	}
	free(path);
	return moved;
}

static bool is_staged(const struct swap *swap, const char *name)
{
	char *path = memory_format("%s/%s", swap->stage, name);
	bool found = file_exists(path);

	free(path);
	return found;
}

/* `staged` and `new` are sorted. The stage stays as it is until `current` is gone. */
static bool move_old_out(const struct swap *swap, const char *current,
	const struct file_list *staged, const struct file_list *new, struct error *err)
{
	struct file_list old = { 0 };
	bool fine = file_list_read(current, &old, err);

	for (int i = old.names.count - 1; fine && i >= 0; i--) {
		const char *name = old.names.items[i];

		if (file_list_has(new, name) && !file_list_has(staged, name))
			continue;
		char *trash = memory_format("%s/%s/%d", swap->own, TRASH, i);

		fine = move_out(swap, name, trash, err);
		free(trash);
	}
	file_list_free(&old);
	return fine && file_remove_tree(current, err);
}

/* The file whose end a staged file holds, and how much of it is kept; NULL if it holds none. */
static char *owner_of_tail(const struct swap *swap, const char *staged, off_t *kept)
{
	char *name;

	if (strncmp(staged, TAILS, strlen(TAILS)) != 0 || staged[strlen(TAILS)] != '/')
		return NULL;
	*kept = (off_t)strtoll(staged + sizeof TAILS, &name, 10);
	return memory_format("%s/%s", swap->path, basename(name + (*name == '-')));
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

static bool write_tails(const struct swap *swap, const struct file_list *staged, struct error *err)
{
	bool fine = true;
	off_t kept;

	for (int i = 0; fine && i < staged->names.count; i++) {
		char *owner = owner_of_tail(swap, staged->names.items[i], &kept);
		char *tail = memory_format("%s/%s", swap->stage, staged->names.items[i]);

		fine = !owner || (!file_size(tail) && file_size(owner) == kept) ||
			write_tail(tail, owner, kept, err);
		free(tail);
		free(owner);
	}
	return fine;
}

static bool move_new_in(const struct swap *swap, const char *next, const struct file_list *staged,
	struct error *err)
{
	struct file_list new = { 0 };
	bool fine = file_list_read(next, &new, err);

	for (int i = 0; fine && i < new.names.count; i++) {
		if (!file_list_has(staged, new.names.items[i]))
			continue;
		char *from = memory_format("%s/%s", swap->stage, new.names.items[i]);
		char *to = memory_format("%s/%s", swap->path, new.names.items[i]);

		fine = (!strchr(new.names.items[i], '/') || file_make_parents(to, err)) &&
			move(from, to, err);
		free(from);
		free(to);
	}
	file_list_free(&new);
	return fine;
}

static bool exchange(
	const struct swap *swap, const char *current, const char *next, struct error *err)
{
	struct file_list staged = { 0 }, new = { 0 };
	bool fine = file_make_folder(swap->stage, err) &&
		file_list_scan(swap->stage, &staged, err) && file_list_read(next, &new, err);

	file_list_sort(&staged);
	file_list_sort(&new);
	fine = fine && move_old_out(swap, current, &staged, &new, err) &&
		write_tails(swap, &staged, err) && move_new_in(swap, next, &staged, err) &&
		move(next, current, err);
	file_list_free(&staged);
	file_list_free(&new);
	return fine;
}

bool swap_finish(const struct swap *swap, struct error *err)
{
	char *current = memory_format("%s/%s", swap->own, CURRENT_LIST);
	char *next = memory_format("%s/%s", swap->own, NEXT_LIST);
	char *trash = memory_format("%s/%s", swap->own, TRASH);
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_BLOCK, &all, &before);
	bool fine = !file_exists(next) ||
		(file_make_folder(trash, err) && exchange(swap, current, next, err));
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	fine = fine && file_remove_tree(trash, err) && file_remove_tree(swap->stage, err) &&
		file_make_folder(swap->stage, err);
	free(current);
	free(next);
	free(trash);
	return fine;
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
	const struct swap *swap, const struct file_list *old, const char *name, struct error *err)
{
	char *staged = memory_format("%s/%s", swap->stage, name);
	char *target = memory_format("%s/%s", swap->path, name);
	bool fine;

	if (file_list_has(old, name))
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
static bool prepare_tail(
	const struct swap *swap, const char *name, const char *owner, off_t kept, struct error *err)
{
	char *tail = memory_format("%s/%s", swap->stage, name);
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
	fine = (fine || error_system(err, swap->path, "write")) &&
		(!size || flush_to_disk(tail, err));
	if (file >= 0)
		close(file);
	free(tail);
	return fine;
}

static bool stays(const struct swap *swap, const char *name)
{
	size_t length = strlen(swap->lasting);

	if (strncmp(name, swap->lasting, length) == 0 && name[length] == '/')
		return !is_staged(swap, swap->lasting);
	return swap->keeps && swap->keeps(swap->context, name);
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

/* List all that the folder is to hold. The names point into the sorted `old` and `staged`. */
static bool plan_swap(const struct swap *swap, const struct file_list *old,
	const struct file_list *staged, struct file_list *new, struct error *err)
{
	bool fine = true;
	off_t kept;

	for (int i = 0; fine && i < staged->names.count; i++) {
		const char *name = staged->names.items[i];
		char *owner = owner_of_tail(swap, name, &kept);

		fine = owner ? prepare_tail(swap, name, owner, kept, err)
			     : prepare_file(swap, old, name, err);
		if (!owner)
			ARRAY_PUSH(&new->names, name);
		free(owner);
	}
	ARRAY_EACH (name, &old->names)
		if (!file_list_has(staged, *name) && stays(swap, *name))
			ARRAY_PUSH(&new->names, *name);
	return fine;
}

bool swap_commit(const struct swap *swap, const char *keystone, struct error *err)
{
	char *current = memory_format("%s/%s", swap->own, CURRENT_LIST);
	char *next = memory_format("%s/%s", swap->own, NEXT_LIST);
	struct file_list old = { 0 }, staged = { 0 }, new = { 0 };
	bool fine = file_list_read(current, &old, err) && file_list_scan(swap->stage, &staged, err);

	file_list_sort(&old);
	file_list_sort(&staged);
	fine = fine && plan_swap(swap, &old, &staged, &new, err);
	if (new.names.count)
		qsort_r(new.names.items, (size_t) new.names.count, sizeof(char *), compare_turns,
			(void *)(keystone ? keystone : ""));
	ARRAY_EACH (name, &new.names)
		buffer_append(&new.bytes, *name, strlen(*name) + 1);
	fine = fine && file_write(next, new.bytes.text, new.bytes.size, err) &&
		(!old.names.count || flush_to_disk(next, err)) && swap_finish(swap, err);
	file_list_free(&old);
	file_list_free(&staged);
	file_list_free(&new);
	free(current);
	free(next);
	return fine;
}

bool swap_is_due(const struct swap *swap)
{
	char *next = memory_format("%s/%s", swap->own, NEXT_LIST);
	bool is_due = file_exists(next);

	free(next);
	return is_due;
}

char *swap_tail_path(const struct swap *swap, const char *name, long long kept)
{
	return memory_format("%s/%s/%lld-%s", swap->stage, TAILS, kept, name);
}

bool swap_list_written(const char *own, struct file_list *list, struct error *err)
{
	char *current = memory_format("%s/%s", own, CURRENT_LIST);
	bool fine = file_list_read(current, list, err);

	free(current);
	return fine;
}
