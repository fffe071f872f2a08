#include "play/build.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <time.h>

#include "analysis/tables.h"
#include "base/file.h"
#include "base/memory.h"
#include "play/game_files.h"
#include "store/database.h"
#include "store/folder.h"

enum { MOST_NOTE_BYTES = 1 << 20, STAMP_DIGITS = 14 };

void build_init(const char *parent, struct span name, const char *command, struct build *build)
{
	*build = (struct build){ .name = memory_format("%.*s", (int)name.size, name.text),
		.command = command };
	build->title = memory_format("the build '%s'", build->name);
	build->folder = memory_format(
		"%s%s%s", parent, span_ends(span_of(parent), "/") ? "" : "/", build->name);
	build->logs = memory_format("%s/" FOLDER_LOGS, build->folder);
	build->own = memory_format("%s/.onetwo/play", build->folder);
}

static void forget_games(struct build *build)
{
	ARRAY_EACH (game, &build->games)
		free(game->match);
	build->games.count = 0;
}

void build_free(struct build *build)
{
	forget_games(build);
	free(build->games.items);
	free(build->name);
	free(build->title);
	free(build->folder);
	free(build->logs);
	free(build->own);
}

/* Of "20261227122834-new-0007", whatever ending follows; 0 for a name that `play` did not give. */
static int number_in(const char *name)
{
	const char *dash = strrchr(name, '-');
	char *end;

	if (strspn(name, "0123456789") != STAMP_DIGITS || !dash || dash == name + STAMP_DIGITS)
		return 0;
	long number = strtol(dash + 1, &end, 10);

	return number <= INT32_MAX && (!*end || game_files_has_ending(end)) ? (int)number : 0;
}

static bool is_game_log(const char *name)
{
	return number_in(name) && span_ends(span_of(name), GAME_FILES_RCG);
}

static bool has_tables(const char *folder)
{
	char *matches = memory_format("%s/matches.csv", folder);
	bool has = file_exists(matches);

	free(matches);
	return has;
}

static bool has_game_log(const char *logs)
{
	DIR *listing = opendir(logs);
	bool has = false;

	for (const struct dirent *entry; listing && !has && (entry = readdir(listing));)
		has = is_game_log(entry->d_name);
	if (listing)
		closedir(listing);
	return has;
}

bool build_folder_holds_games(const char *folder)
{
	char *logs = memory_format("%s/" FOLDER_LOGS, folder);
	bool holds = has_tables(folder) || has_game_log(logs);

	free(logs);
	return holds;
}

static char *own_path(const struct build *build, const char *name)
{
	return memory_format("%s/%s", build->own, name);
}

static bool put_logs_aside(const struct build *build, const char *aside, struct error *err)
{
	DIR *listing = opendir(build->logs);
	bool fine = !listing || file_make_folder(aside, err);

	for (const struct dirent *entry; fine && listing && (entry = readdir(listing));) {
		char *to = memory_format("%s/%s", aside, entry->d_name);

		fine = !number_in(entry->d_name) ||
			renameat(dirfd(listing), entry->d_name, AT_FDCWD, to) == 0 ||
			error_system(err, to, "write");
		free(to);
	}
	if (listing)
		closedir(listing);
	return fine;
}

bool build_let_go(const struct build *build, struct error *err)
{
	char *aside = own_path(build, "replaced");
	bool fine =
		folder_clear(build->folder, "results", err) && put_logs_aside(build, aside, err);

	if (fine && has_tables(build->folder))
		fine = error_set(err,
			"%s: has tables that onetwo did not write there; move them away",
			build->folder);
	free(aside);
	return fine;
}

char *build_replaced_logs(const struct build *build)
{
	char *aside = own_path(build, "replaced");

	if (has_game_log(aside))
		return aside;
	free(aside);
	return NULL;
}

/* A note that is missing reads as an empty one. */
static bool read_note(
	const struct build *build, const char *name, struct buffer *out, struct error *err)
{
	char *path = own_path(build, name);
	bool fine = !file_exists(path) || file_read(path, MOST_NOTE_BYTES, out, err);

	buffer_puts(out, "");
	free(path);
	return fine;
}

static bool write_note(
	const struct build *build, const char *name, const char *text, struct error *err)
{
	char *path = own_path(build, name);
	bool written = file_write(path, text, strlen(text), err);

	free(path);
	return written;
}

/* "TEAM DIGEST PATH" */
static bool read_identity(struct build *build, struct error *err)
{
	struct buffer note = { 0 };
	bool fine = read_note(build, "identity", &note, err);
	int size = (int)strcspn(note.text, " ");
	char *path;

	snprintf(build->team, sizeof build->team, "%.*s", size, note.text);
	build->program.digest = strtoull(note.text + size, &path, 16);
	snprintf(build->program.path, sizeof build->program.path, "%s", path + (*path == ' '));
	free(note.text);
	return fine;
}

static bool write_identity(const struct build *build, struct error *err)
{
	char *note = memory_format(
		"%s %" PRIx64 " %s", build->team, build->program.digest, build->program.path);
	bool written = write_note(build, "identity", note, err);

	free(note);
	return written;
}

static int compare_games(const void *a, const void *b)
{
	return strcmp(((const struct build_game *)a)->match, ((const struct build_game *)b)->match);
}

/* Among the first `sorted`; or else a new one, at the end. */
static struct build_game *find_game(struct build *build, int sorted, const char *name)
{
	int size = (int)(strlen(name) - (is_game_log(name) ? strlen(GAME_FILES_RCG) : 0));
	struct build_game wanted = { memory_format("%.*s", size, name), .number = number_in(name) };
	struct build_game *game = sorted
		? bsearch(&wanted, build->games.items, (size_t)sorted, sizeof wanted, compare_games)
		: NULL;

	if (game) {
		free(wanted.match);
		return game;
	}
	ARRAY_PUSH(&build->games, wanted);
	return ARRAY_LAST(&build->games);
}

static void sort_games(struct build *build)
{
	if (build->games.count)
		qsort(build->games.items, (size_t)build->games.count, sizeof *build->games.items,
			compare_games);
}

static bool read_listing(struct build *build, struct error *err)
{
	DIR *listing = opendir(build->logs);
	int sorted = build->games.count;

	if (!listing)
		return error_system(err, build->logs, "open");
	for (const struct dirent *entry; (entry = readdir(listing));)
		if (is_game_log(entry->d_name))
			find_game(build, sorted, entry->d_name);
	closedir(listing);
	sort_games(build);
	return true;
}

/* A build that never connected has no row of its own in a game, and counts as broken down. */
static const char GAMES_SQL[] =
	"SELECT match, status = 'ok' AND finished AND irregular IS NULL AS is_fair,"
	" status <> 'failed' AND (side IS NULL OR CASE side"
	"  WHEN 'l' THEN left_players < 11 OR left_disconnected OR left_frozen"
	"  ELSE right_players < 11 OR right_disconnected OR right_frozen END) AS has_broken_down,"
	" CASE side WHEN 'l' THEN right_team ELSE left_team END AS opponent,"
	" goals, goals_against, adjusted_goal_difference "
	"FROM matches LEFT JOIN (SELECT match, side, goals, goals_against, adjusted_goal_difference"
	" FROM teams WHERE team = ?1) USING (match)";

static void read_game(const struct rows *rows, int row, struct build_game *game)
{
	game->is_in_tables = true;
	game->is_fair = rows_int(rows, row, "is_fair");
	game->has_broken_down = rows_int(rows, row, "has_broken_down");
	snprintf(game->opponent, sizeof game->opponent, "%s", rows_text(rows, row, "opponent"));
	game->goals = rows_int(rows, row, "goals");
	game->goals_against = rows_int(rows, row, "goals_against");
	game->adjusted = rows_number(rows, row, "adjusted_goal_difference");
}

/* A game whose log the user has deleted, to save room, still counts. */
static bool read_tables(struct build *build, struct error *err)
{
	struct database database;
	struct rows rows = { 0 };
	int sorted = build->games.count;
	bool fine = database_open(build->folder, tables_at, &database, err) &&
		database_select(&database, GAMES_SQL, TEXTS(build->team), &rows, err);

	for (int row = 0; fine && row < rows.count; row++)
		if (number_in(rows_text(&rows, row, "match")))
			read_game(&rows, row,
				find_game(build, sorted, rows_text(&rows, row, "match")));
	sort_games(build);
	rows_free(&rows);
	database_close(&database);
	return fine;
}

bool build_refresh(struct build *build, struct error *err)
{
	return read_identity(build, err) && read_listing(build, err) &&
		(!has_tables(build->folder) || read_tables(build, err));
}

static bool refuse_other_setup(
	const struct build *build, const char *stored, const char *setup, struct error *err)
{
	if (!*stored)
		return error_set(err,
			"%s: its games were not played by 'onetwo play', so none can be added; use "
			"it as a --baseline, or give --replace to let them go",
			build->folder);
	for (size_t size; strncmp(stored, setup, size = strcspn(setup, "\n") + 1) == 0;
		setup += size)
		stored += size;
	return error_set(err,
		"%s: its games were played with %s%.*s where this run has %s%.*s; --add resumes "
		"the same command, and --replace starts afresh",
		build->folder, *stored ? "" : "nothing", (int)strcspn(stored, "\n"), stored,
		*setup ? "" : "nothing", (int)strcspn(setup, "\n"), setup);
}

static bool refuse_other_program(const struct build *build, struct error *err)
{
	return error_set(err,
		"%s has changed since %s played its first game, and the games of two programs must "
		"not be mixed; --replace starts afresh",
		build->program.path, build->title);
}

static bool check_setup(const struct build *build, const char *setup, struct error *err)
{
	struct buffer stored = { 0 };
	bool fine = read_note(build, "setup", &stored, err) &&
		(strcmp(stored.text, setup) == 0 ||
			refuse_other_setup(build, stored.text, setup, err));

	free(stored.text);
	return fine;
}

/* A folder without games has no identity. */
static bool prepare(const struct build *build, const char *setup, struct error *err)
{
	struct folder folder;
	bool fine = folder_open(build->folder, "play", &folder, err) &&
		file_make_folder(build->logs, err) && write_note(build, "identity", "", err) &&
		write_note(build, "setup", setup, err);

	folder_close(&folder);
	return fine;
}

bool build_open(const char *setup, bool may_prepare, struct build *build, struct error *err)
{
	bool fine = may_prepare && !build_folder_holds_games(build->folder)
		? prepare(build, setup, err)
		: check_setup(build, setup, err) && file_make_folder(build->logs, err);

	return fine && build_refresh(build, err) &&
		(!program_was_replaced(&build->program) || refuse_other_program(build, err));
}

static bool check_identity(struct build *build, const struct bout_report *report, struct error *err)
{
	bool learns = (*report->team && !*build->team) ||
		(report->program.digest && !build->program.digest);

	if (*report->team && *build->team && strcmp(report->team, build->team) != 0)
		return error_set(err,
			"%s now plays as %s, and in its first game as %s; --replace starts afresh",
			build->title, report->team, build->team);
	if (report->program.digest && build->program.digest &&
		report->program.digest != build->program.digest)
		return refuse_other_program(build, err);
	if (!learns)
		return true;
	memcpy(build->team, report->team, sizeof build->team);
	build->program = report->program;
	return write_identity(build, err);
}

bool build_admit(struct build *build, const char *stem, int number,
	const struct bout_report *report, struct error *err)
{
	char stamp[STAMP_DIGITS + 1];

	strftime(stamp, sizeof stamp, "%Y%m%d%H%M%S",
		localtime_r(&(time_t){ time(NULL) }, &(struct tm){ 0 }));
	char *to = memory_format("%s/%s-%s-%04d", build->logs, stamp, build->name, number);
	char *aside = own_path(build, "replaced");
	bool fine = check_identity(build, report, err) && game_files_move(stem, to, err) &&
		file_remove_tree(aside, err) && read_listing(build, err);

	free(aside);
	free(to);
	return fine;
}

char *build_log(const struct build *build, const struct build_game *game)
{
	return memory_format("%s/%s" GAME_FILES_RCG, build->logs, game->match);
}
