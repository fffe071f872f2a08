#include "store/live_table.h"

#include <math.h>

#include "base/memory.h"
#include "base/number.h"

struct live_table {
	sqlite3_vtab base;
	struct import *import;
	const struct schema_table *table;
	int first, end; /* the matches that it has */
};

struct cursor {
	sqlite3_vtab_cursor base;
	const struct live_table *owner;
	int match, row;
	sqlite3_int64 row_id;
	struct rows rows; /* of that match */
};

void live_table_declare(const struct schema_table *table, sqlite3_str *sql)
{
	static const char *const TYPES[] = { "TEXT", "INTEGER", "REAL", "NUMERIC" };

	ARRAY_EACH (field, &table->fields)
		sqlite3_str_appendf(sql, "%s\"%w\" %s", field == table->fields.items ? "(" : ", ",
			field->name, TYPES[field->type]);
	sqlite3_str_appendall(sql, ")");
}

static int open_table(sqlite3 *sqlite, struct live_table live, sqlite3_vtab **base)
{
	sqlite3_str *sql = sqlite3_str_new(NULL);

	sqlite3_str_appendall(sql, "CREATE TABLE x");
	live_table_declare(live.table, sql);
	int status = sqlite3_declare_vtab(sqlite, memory_check(sqlite3_str_value(sql)));

	sqlite3_free(sqlite3_str_finish(sql));
	if (status != SQLITE_OK)
		return status;
	struct live_table *kept = MEMORY_NEW(struct live_table, 1);

	*kept = live;
	*base = &kept->base;
	return SQLITE_OK;
}

static int connect(sqlite3 *sqlite, void *context, int count, const char *const *words,
	sqlite3_vtab **base, char **message)
{
	enum { FIRST_ARGUMENT = 3 };
	struct import *import = context;
	long place = count > FIRST_ARGUMENT ? strtol(words[FIRST_ARGUMENT], NULL, 10) : -1;

	(void)message;
	if (place < 0 || place >= import->schema.tables.count)
		return SQLITE_ERROR;
	return open_table(sqlite,
		(struct live_table){ .import = import,
			.table = &import->schema.tables.items[place],
			.end = import->matches.count },
		base);
}

/* The first word is the module's name, which is the table's. */
static int connect_to_match(sqlite3 *sqlite, void *context, int count, const char *const *words,
	sqlite3_vtab **base, char **message)
{
	const struct live_match *live = context;
	const struct schema *schema = &live->import->schema;

	(void)count, (void)message;
	return open_table(sqlite,
		(struct live_table){ .import = live->import,
			.table = &schema->tables.items[schema_find(schema, words[0])],
			.first = live->match,
			.end = live->match + 1 },
		base);
}

/* If it were `connect` itself, the module's own name would be a table. */
static int create(sqlite3 *sqlite, void *context, int count, const char *const *words,
	sqlite3_vtab **base, char **message)
{
	return connect(sqlite, context, count, words, base, message);
}

static int disconnect(sqlite3_vtab *base)
{
	free(base);
	return SQLITE_OK;
}

/* The high cost makes SQLite put it in the outermost loop of a join, where it is read once. */
static int plan(sqlite3_vtab *base, sqlite3_index_info *info)
{
	(void)base;
	info->estimatedCost = 1e12;
	info->estimatedRows = 1000000;
	return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *base, sqlite3_vtab_cursor **opened)
{
	struct cursor *cursor = MEMORY_NEW(struct cursor, 1);

	cursor->owner = (const struct live_table *)base;
	*opened = &cursor->base;
	return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *base)
{
	rows_free(&((struct cursor *)base)->rows);
	free(base);
	return SQLITE_OK;
}

static int is_at_end(sqlite3_vtab_cursor *base)
{
	const struct cursor *cursor = (const struct cursor *)base;

	return cursor->row >= cursor->rows.count;
}

static int step(sqlite3_vtab_cursor *base)
{
	struct cursor *cursor = (struct cursor *)base;
	struct import *import = cursor->owner->import;
	struct error err;

	cursor->row_id++;
	for (cursor->row++; is_at_end(base) && cursor->match + 1 < cursor->owner->end;
		cursor->row = 0)
		if (!import_rows(import, cursor->owner->table->name, ++cursor->match, &cursor->rows,
			    &err)) {
			sqlite3_free(base->pVtab->zErrMsg);
			base->pVtab->zErrMsg = sqlite3_mprintf("%s", err.text);
			return SQLITE_IOERR_DATA;
		}
	return SQLITE_OK;
}

static int start(sqlite3_vtab_cursor *base, int plan_number, const char *plan_name, int count,
	sqlite3_value **values)
{
	struct cursor *cursor = (struct cursor *)base;

	(void)plan_number, (void)plan_name, (void)count, (void)values;
	cursor->match = cursor->owner->first - 1;
	cursor->row = cursor->rows.count = 0;
	cursor->row_id = 0;
	return step(base);
}

/* As a stored column of that type would hold it. */
static int give_cell(sqlite3_vtab_cursor *base, sqlite3_context *result, int column)
{
	const struct cursor *cursor = (const struct cursor *)base;
	const char *cell = rows_cell(&cursor->rows, cursor->row, column);
	enum field_type type = cursor->owner->table->fields.items[column].type;
	char *end = NULL;

	if (!*cell)
		return SQLITE_OK;
	double number = type == FIELD_STRING ? 0 : number_parse(cell, &end);
	bool is_exact = fabs(number) < 0x1p53;

	/* A user's long number stays text here, so that no digit is lost. */
	if (!end || *end || !isfinite(number) ||
		(type == FIELD_ANY && (!is_exact || strpbrk(cell, "xX"))))
		sqlite3_result_text(result, cell, -1, SQLITE_TRANSIENT);
	else if (type != FIELD_NUMBER && is_exact && (double)(sqlite3_int64)number == number)
		sqlite3_result_int64(result, (sqlite3_int64)number);
	else
		sqlite3_result_double(result, number + 0.0); /* which turns -0 into 0 */
	return SQLITE_OK;
}

static int give_row_id(sqlite3_vtab_cursor *base, sqlite3_int64 *row_id)
{
	*row_id = ((const struct cursor *)base)->row_id;
	return SQLITE_OK;
}

#define READING                                                                                    \
	.xBestIndex = plan, .xDisconnect = disconnect, .xDestroy = disconnect,                     \
	.xOpen = open_cursor, .xClose = close_cursor, .xFilter = start, .xNext = step,             \
	.xEof = is_at_end, .xColumn = give_cell, .xRowid = give_row_id

int live_table_offer(struct import *import, sqlite3 *sqlite)
{
	static const sqlite3_module MODULE = { .xCreate = create, .xConnect = connect, READING };

	return sqlite3_create_module(sqlite, "live", &MODULE, import);
}

/* A module without xCreate is itself a table, which costs nothing until a statement names it. */
int live_table_offer_match(struct live_match *live, sqlite3 *sqlite)
{
	static const sqlite3_module MODULE = { .xConnect = connect_to_match, READING };
	int status = SQLITE_OK;

	ARRAY_EACH (table, &live->import->schema.tables)
		status =
			status ? status : sqlite3_create_module(sqlite, table->name, &MODULE, live);
	return status;
}
