#include "play/program.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/memory.h"
#include "server/family.h"

struct running_file {
	struct stat status;
	int process; /* the /proc folder of one that runs it */
	int processes;
};

struct census {
	ARRAY(struct running_file) files;
};

static void count_process(int process, void *context)
{
	struct census *census = context;
	struct stat status;

	if (fstatat(process, "exe", &status, 0) != 0)
		return;
	ARRAY_EACH (file, &census->files)
		if (file->status.st_dev == status.st_dev && file->status.st_ino == status.st_ino) {
			file->processes++;
			return;
		}
	ARRAY_PUSH(&census->files,
		(struct running_file){ status, fcntl(process, F_DUPFD_CLOEXEC, 0), 1 });
}

/* Through the process, since the file may have been replaced while it runs. */
static void identify(int process, struct program *program)
{
	char *link = memory_format("/proc/self/fd/%d/exe", process);

	if (readlink(link, program->path, sizeof program->path - 1) < 0 ||
		!digest_file(link, &program->digest))
		program->digest = 0;
	free(link);
}

void program_of_agents(const struct agents *agents, struct program *program)
{
	struct census census = { 0 };
	const struct running_file *largest = NULL;

	*program = (struct program){ 0 };
	for (int i = 0; i < agents->started; i++) {
		char guard[16];

		snprintf(guard, sizeof guard, "%d", (int)agents->crews[i].guard);
		family_visit(guard, count_process, &census);
	}
	/* Shells and wrappers may be as many as the players, but they are smaller. */
	ARRAY_EACH (file, &census.files)
		if (2 * file->processes > TEAM_PLAYERS &&
			(!largest || file->status.st_size > largest->status.st_size))
			largest = file;
	if (largest)
		identify(largest->process, program);
	ARRAY_EACH (file, &census.files)
		close(file->process);
	free(census.files.items);
}

bool program_was_replaced(const struct program *program)
{
	uint64_t digest = 0;

	return program->digest && digest_file(program->path, &digest) && digest != program->digest;
}
