/* The output folder of `onetwo play`, which holds a result folder for each build. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/play.h"
#include "store/folder.h"

static char *own_path(const struct play_night *play, const char *name)
{
	return memory_format("%s/.onetwo/play/%s", play->output, name);
}

static bool open_lock(const struct play_night *play, const char *name, int *lock, struct error *err)
{
	char *path = own_path(play, name);

	*lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
	if (*lock < 0 && errno == ENOENT)
		error_set(err, "%s: is not ready for shards; run this command with --games 0 first",
			play->output);
	else if (*lock < 0)
		error_system(err, path, "write");
	free(path);
	return *lock >= 0;
}

/* Some cluster file systems have no locks. Only shards cannot do without them. */
static bool take_locks(struct play_night *play, struct error *err)
{
	if (!open_lock(play, "run", &play->run_lock, err) ||
		!open_lock(play, "turn", &play->turn_lock, err))
		return false;
	if (flock(play->run_lock, (play->is_shard ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0)
		return true;
	if (errno == EWOULDBLOCK)
		return error_set(
			err, "%s: another onetwo is playing into this folder", play->output);
	return !play->is_shard || error_system(err, play->output, "lock it, as shards must");
}

void play_folder_take_turn(const struct play_night *play, bool takes)
{
	if (play->is_shard)
		flock(play->turn_lock, takes ? LOCK_EX : LOCK_UN);
}

static bool make_folder(const struct play_night *play, struct error *err)
{
	struct folder folder = { 0 };
	bool fine = build_folder_holds_games(play->output)
		? error_set(err,
			  "%s: is a result folder itself; play makes one for each build inside the "
			  "folder that -o names",
			  play->output)
		: folder_open(play->output, "play", &folder, err);

	folder_close(&folder);
	return fine;
}

static bool is_baseline(const struct play_night *play, const char *folder)
{
	return play->baseline && file_is_same(play->baseline, folder);
}

/* A stored baseline may lie beside the builds. */
static bool refuse_earlier_games(const struct play_night *play, struct error *err)
{
	DIR *listing = opendir(play->output);
	bool fine = listing || error_system(err, play->output, "open");

	for (const struct dirent *entry; listing && fine && (entry = readdir(listing));) {
		char *folder = memory_format("%s/%s", play->output, entry->d_name);

		if (entry->d_name[0] != '.' && !is_baseline(play, folder) &&
			build_folder_holds_games(folder))
			fine = error_set(err,
				"%s: already holds games; give --add to go on from them, or "
				"--replace to let them go",
				folder);
		free(folder);
	}
	if (listing)
		closedir(listing);
	return fine;
}

/* All that makes two games of a build alike, as the user would type it. */
static char *describe_setup(const struct play_night *play, const struct build *build)
{
	struct buffer setup = { 0 };

	buffer_printf(&setup, "--build '%s=%s'\n", build->name, build->command);
	ARRAY_EACH (opponent, &play->opponents)
		buffer_printf(&setup, "--against '%s'\n", *opponent);
	ARRAY_EACH (setting, &play->settings.list)
		buffer_printf(&setup, "--set %s\n", *setting);
	return setup.text;
}

static bool open_build(const struct play_night *play, struct build *build, struct error *err)
{
	char *setup = describe_setup(play, build);
	bool fine = (!play->replaces || build_let_go(build, err)) &&
		build_open(setup, !play->is_shard, build, err);

	free(setup);
	return fine;
}

/* A resumed run goes on with the same player types, and a new one draws others. */
static bool find_seed(struct play_night *play, struct error *err)
{
	char *path = own_path(play, "seed");
	uint64_t *seed = &play->plan.seed;
	struct buffer stored = { 0 };
	bool fine;

	if (play->adds && file_exists(path)) {
		fine = file_read(path, sizeof *seed, &stored, err);
		digest_bytes(stored.text, stored.size, seed);
	} else {
		char bytes[sizeof *seed];

		fine = getrandom(bytes, sizeof bytes, 0) == sizeof bytes
			? file_write(path, bytes, sizeof bytes, err)
			: error_system(err, path, "make");
		digest_bytes(bytes, sizeof bytes, seed);
	}
	free(stored.text);
	free(path);
	return fine;
}

/* The verdict of an earlier run must not outlive it. */
static bool clear_leftovers(const struct play_night *play, struct error *err)
{
	return folder_clear(play->output, "ab", err) && folder_clear(play->output, "play", err) &&
		file_remove_tree(play->scratch, err) && file_make_folder(play->scratch, err);
}

bool play_folder_open(struct play_night *play, struct error *err)
{
	play->run_lock = play->turn_lock = -1;
	play->plan.scratch = play->scratch = own_path(play, "scratch");
	ARRAY_EACH (build, &play->builds)
		if (is_baseline(play, build->folder))
			return error_set(err,
				"%s: is both the baseline and the folder of a build; give the "
				"build another name",
				build->folder);
	bool fine = (play->is_shard || make_folder(play, err)) && take_locks(play, err) &&
		(play->adds || play->replaces || refuse_earlier_games(play, err));

	if (!fine)
		return false;
	play_folder_take_turn(play, true);
	ARRAY_EACH (build, &play->builds)
		fine = fine && open_build(play, build, err);
	fine = fine && (play->is_shard || clear_leftovers(play, err)) && find_seed(play, err);
	play_folder_take_turn(play, false);
	return fine;
}

void play_folder_close(struct play_night *play)
{
	if (!play->scratch)
		return;
	if (play->run_lock >= 0)
		close(play->run_lock);
	if (play->turn_lock >= 0)
		close(play->turn_lock);
	free(play->scratch);
}
