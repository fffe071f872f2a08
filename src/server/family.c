#include "server/family.h"

#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LIST_BYTES = 1 << 14 }; /* some 2,000 processes */

/* Numbers of processes, each followed by a space, as the kernel lists them. */
struct queue {
	char text[MOST_LIST_BYTES];
	size_t size;
};

static int open_folder(int parent, const char *name)
{
	return openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static void add_children_of_thread(int threads, const char *name, struct queue *queue)
{
	int thread = open_folder(threads, name);
	int list = openat(thread, "children", O_RDONLY | O_CLOEXEC);
	ssize_t size;

	while ((size = read(list, queue->text + queue->size, sizeof queue->text - queue->size)) > 0)
		queue->size += (size_t)size;
	close(list);
	close(thread);
}

static void add_children(int process, struct queue *queue)
{
	_Alignas(struct dirent64) char entries[4096];
	int threads = open_folder(process, "task");
	ssize_t size;

	while ((size = getdents64(threads, entries, sizeof entries)) > 0)
		for (const char *at = entries; at < entries + size;) {
			const struct dirent64 *entry = (const struct dirent64 *)at;

			if (entry->d_name[0] != '.')
				add_children_of_thread(threads, entry->d_name, queue);
			at += entry->d_reclen;
		}
	close(threads);
}

/*
 * A process may end at any time. Its folder then does not open, and each step on it does nothing.
 */
void family_visit(const char *name, void (*visit)(int process, void *context), void *context)
{
	struct queue queue = { .size = 0 };
	int all = open_folder(AT_FDCWD, "/proc");
	int process = open_folder(all, name);

	for (char *next = queue.text;;) {
		add_children(process, &queue);
		close(process);
		char *end = memchr(next, ' ', (size_t)(queue.text + queue.size - next));

		if (!end)
			break;
		*end = '\0';
		if ((process = open_folder(all, next)) >= 0)
			visit(process, context);
		next = end + 1;
	}
	close(all);
}
