#include "base/draft.h"

#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/memory.h"

/* More than one draft exists only among the files of a stage, which the next run clears. */
enum { SLOTS = 8 };
enum slot_state { SLOT_FREE, SLOT_TAKEN, SLOT_NAMED };

/* A signal handler can reach nothing but a global. */
static struct {
	atomic_int state;
	char path[PATH_MAX];
} slots[SLOTS];

static void remove_drafts(int signal)
{
	for (int i = 0; i < SLOTS; i++)
		if (slots[i].state == SLOT_NAMED)
			unlink(slots[i].path);
	raise(signal);
}

/* A command that handles or ignores a signal itself is left to do so. */
static void catch_signals(void)
{
	static const int SIGNALS[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ };
	static atomic_flag is_done = ATOMIC_FLAG_INIT;
	const struct sigaction action = { .sa_handler = remove_drafts,
		.sa_flags = (int)SA_RESETHAND };
	struct sigaction before;

	if (atomic_flag_test_and_set(&is_done))
		return;
	for (int i = 0; i < COUNT_OF(SIGNALS); i++)
		if (sigaction(SIGNALS[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
			sigaction(SIGNALS[i], &action, NULL);
}

struct draft draft_begin(const char *target)
{
	struct draft draft = { target,
		memory_format("%s%s.%ld.tmp", *target == '/' ? "" : "./", target, (long)getpid()),
		0 };

	catch_signals();
	while (draft.slot < SLOTS &&
		!atomic_compare_exchange_strong(
			&slots[draft.slot].state, &(int){ SLOT_FREE }, SLOT_TAKEN))
		draft.slot++;
	if (draft.slot < SLOTS && strlen(draft.path) < PATH_MAX) {
		memcpy(slots[draft.slot].path, draft.path, strlen(draft.path) + 1);
		slots[draft.slot].state = SLOT_NAMED;
	}
	return draft;
}

bool draft_end(struct draft *draft, bool is_whole, struct error *err)
{
	bool is_renamed = is_whole &&
		(rename(draft->path, draft->target) == 0 ||
			error_system(err, draft->target, "write"));

	if (!is_renamed)
		unlink(draft->path);
	if (draft->slot < SLOTS)
		slots[draft->slot].state = SLOT_FREE;
	free(draft->path);
	return is_renamed;
}
