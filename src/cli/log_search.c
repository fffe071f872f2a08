#include "cli/log_search.h"

#include <errno.h>
#include <fts.h>
#include <search.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "cli/log_path.h"

static void add(const char *path, int problem, struct found_logs *found)
{
	const char *file = basename(path);
	char *folder = memory_format("%.*s.", (int)(file - path), path);
	char *real = realpath(folder, NULL);

	ARRAY_PUSH(&found->list,
		(struct found_log){ memory_format("%s", path),
			real ? memory_format("%s/%s", real[1] ? real : "", file)
			     : memory_format("%s", path),
			problem });
	free(real);
	free(folder);
}

static int compare_identities(const void *a, const void *b)
{
	return strcmp(a, b);
}

static bool is_first_visit(const struct stat *folder, void **visited)
{
	char *identity = memory_format("%llu:%llu", (unsigned long long)folder->st_dev,
		(unsigned long long)folder->st_ino);
	char **held = tsearch(identity, visited, compare_identities);

	if (held && *held == identity)
		return true;
	free(identity);
	return false;
}

/* macOS leaves a "._" file of attributes beside each file it copies. */
static bool is_named_as_log(const char *name)
{
	return log_path_kind(name) == LOG_RCG && strncmp(name, "._", 2) != 0;
}

static void search_folder(const char *path, struct found_logs *found)
{
	char *roots[] = { (char *)path, NULL };
	FTS *walk = fts_open(roots, FTS_LOGICAL, NULL);
	void *visited = NULL;

	if (!walk) {
		add(path, errno, found);
		return;
	}
	for (FTSENT *entry; (entry = fts_read(walk));) {
		int kind = entry->fts_info;

		if (kind == FTS_D && !is_first_visit(entry->fts_statp, &visited))
			fts_set(walk, entry, FTS_SKIP);
		else if (kind == FTS_DNR || kind == FTS_ERR)
			add(entry->fts_path, entry->fts_errno, found);
		else if (kind == FTS_F && is_named_as_log(entry->fts_name))
			add(entry->fts_path, 0, found);
		else if ((kind == FTS_NS || kind == FTS_SLNONE) && is_named_as_log(entry->fts_name))
			add(entry->fts_path, kind == FTS_NS ? entry->fts_errno : ENOENT, found);
	}
	tdestroy(visited, free);
	fts_close(walk);
}

void log_search(const char *path, struct found_logs *found)
{
	struct stat status;

	if (strcmp(path, "-") == 0) {
		add(path, 0, found);
	} else if (stat(path, &status) != 0) {
		add(path, errno, found);
	} else if (S_ISDIR(status.st_mode)) {
		search_folder(path, found);
	} else {
		char *rcg = log_path_of_game(path);

		add(rcg, 0, found);
		free(rcg);
	}
}
