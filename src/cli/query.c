/* onetwo query: ask a result folder in SQL. */
#include <sqlite3.h>
#include <string.h>

#include "analysis/tables.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/endings.h"
#include "report/page/playlist.h"
#include "report/page/row_cue.h"
#include "store/csv/row.h"
#include "store/database.h"
#include "words/print.h"

static void write_line(struct buffer *line, FILE *file)
{
	/* Readers skip an empty line. */
	buffer_puts(line, line->size ? "\n" : "\"\"\n");
	fwrite(line->text, 1, line->size, file);
	line->size = 0;
}

/* SQLite takes several times as long to spell a number. Stored ones have few decimals. */
static bool write_short_number(double number, bool is_real, struct buffer *line)
{
	static const double SCALES[] = { 1, 1e1, 1e2, 1e3, 1e4 };
	double size = fabs(number);

	for (int i = is_real; i < COUNT_OF(SCALES) && size < 1e9; i++)
		if ((double)(long long)(size * SCALES[i] + 0.5) / SCALES[i] == size) {
			buffer_number(line, number, i);
			return true;
		}
	return false;
}

static void write_cell(sqlite3_stmt *statement, int column, struct buffer *line)
{
	sqlite3_value *value = sqlite3_column_value(statement, column);
	int type = sqlite3_value_type(value);
	bool is_number = type == SQLITE_INTEGER || type == SQLITE_FLOAT;

	if (type == SQLITE_NULL ||
		(is_number &&
			write_short_number(
				sqlite3_value_double(value), type == SQLITE_FLOAT, line)))
		return;
	const char *text = (const char *)sqlite3_value_text(value);

	if (is_number)
		buffer_puts(line, text);
	else if (text)
		row_write_text(text, line);
}

static void write_csv(sqlite3_stmt *statement, FILE *file)
{
	int count = sqlite3_column_count(statement), status = sqlite3_step(statement);
	struct buffer line = { 0 };

	if (status != SQLITE_ROW && status != SQLITE_DONE)
		return;
	for (int i = 0; i < count; i++) {
		buffer_puts(&line, i ? "," : "");
		row_write_text(sqlite3_column_name(statement, i), &line);
	}
	write_line(&line, file);
	for (; status == SQLITE_ROW && !ferror(file); status = sqlite3_step(statement)) {
		for (int i = 0; i < count; i++) {
			if (i)
				*buffer_extend(&line, 1) = ',';
			write_cell(statement, i, &line);
		}
		write_line(&line, file);
	}
	free(line.text);
}

static void copy_draft(FILE *file, void *draft)
{
	char block[BUFSIZ];

	rewind(draft);
	for (size_t size; (size = fread(block, 1, sizeof block, draft)) > 0;)
		fwrite(block, 1, size, file);
}

/* A statement can fail at any row, so a file is replaced only after the last. */
static bool print_rows(
	struct database *database, const char *sql, const char *path, struct error *err)
{
	FILE *draft = path ? file_open_temporary() : stdout;

	if (!draft)
		return error_system(err, path, "make a temporary file");
	sqlite3_stmt *statement = database_prepare_only(database, sql, err);

	if (statement)
		write_csv(statement, draft);
	bool fine = statement && database_finish(database, statement, err);

	if (!path)
		return fine;
	fine = fine && ((!fflush(draft) && !ferror(draft)) || error_system(err, path, "write")) &&
		file_write_with(path, copy_draft, draft, err);
	fclose(draft);
	return fine;
}

static bool check_moments(const struct import *import, const struct rows *rows, struct error *err)
{
	if (!rows_has_column(rows, "match") || !rows_has_column(rows, "frame"))
		return error_set(err, "a playlist needs the columns match and frame");
	if (rows->count > PLAYLIST_MOST_CUES)
		return error_set(err, "a playlist holds at most %d moments: add a LIMIT",
			PLAYLIST_MOST_CUES);
	for (int row = 0; row < rows->count; row++) {
		const char *name = rows_text(rows, row, "match");
		double frame = rows_number(rows, row, "frame");
		int match = import_find(import, name);

		if (match < 0 ||
			!(frame >= 0 && frame < rows_number(&import->matches, match, "frames")))
			return error_set(err, "row %d: %s has no frame '%s' in a match '%s'",
				row + 1, import->folder, rows_text(rows, row, "frame"), name);
	}
	return true;
}

static bool write_playlist(
	struct database *database, const char *sql, const char *path, struct error *err)
{
	sqlite3_stmt *statement = database_prepare_only(database, sql, err);
	struct rows rows = { 0 };

	if (!statement)
		return false;
	database_fetch(statement, PLAYLIST_MOST_CUES + 1, &rows);
	bool fine = database_finish(database, statement, err) &&
		check_moments(&database->import, &rows, err);
	struct cue *cues = MEMORY_NEW(struct cue, rows.count);
	char *title =
		memory_format("%.*s", (int)(strrchr(path, '.') - basename(path)), basename(path));

	for (int i = 0; i < rows.count; i++)
		cues[i] = row_cue(&database->import, &rows, i);
	fine = fine &&
		playlist_write(
			path, &(struct playlist){ title, .cues = cues, .count = rows.count }, err);
	if (fine)
		print_line("%d moment%s: %s", rows.count, plural(rows.count), path);
	for (int i = 0; i < rows.count; i++)
		free((void *)cues[i].caption);
	free(cues);
	free(title);
	rows_free(&rows);
	return fine;
}

int query_main(int argc, char **argv)
{
	const char *path = "-";
	const struct option_spec own[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "FILE",
			.text = &path,
			.help = "write to a .csv, .html or .db file, not to standard output" },
		{ 0 },
	};
	const struct command_line line = { "query", "RUN [SQL]", 1, 2,
		"Run one SQLite statement over the tables of the result folder RUN, and print the\n"
		"rows as CSV. The statement cannot change anything.\n"
		"'onetwo columns' lists the tables. The view fair_matches has the games that\n"
		"count in means. With -o FILE.html, rows that have the columns match and frame\n"
		"become a playlist to watch. With -o FILE.db and no statement, the tables are\n"
		"written as a database.",
		{ own } };
	struct operands operands = options_parse(&line, argc, argv);
	const char *sql = operands.count > 1 ? operands.items[1] : NULL;
	bool wants_database = file_has_ending(path, ".db") || file_has_ending(path, ".sqlite");
	struct database database;
	struct error err;

	endings_require(&line, path, ".csv .txt .html .db .sqlite");
	if (wants_database == (sql != NULL))
		options_refuse(&line, "give either a statement or -o FILE.db");
	bool fine = database_open(operands.items[0], tables_at, &database, &err);

	if (fine && wants_database)
		fine = database_save(&database, path, &err);
	else if (fine && file_has_ending(path, ".html"))
		fine = write_playlist(&database, sql, path, &err);
	else if (fine)
		fine = print_rows(&database, sql, strcmp(path, "-") ? path : NULL, &err);
	database_close(&database);
	return fine ? EXIT_DONE : message_fail(&err);
}
