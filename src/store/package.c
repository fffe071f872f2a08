#include "store/package.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/json.h"
#include "base/memory.h"
#include "store/csv/sheet.h"
#include "store/older.h"

uint64_t package_match_word(const char *match)
{
	uint64_t word = 0;

	digest_text(match, &word);
	return word;
}

void package_add_option(struct package *package, const char *name, const char *value)
{
	if (package->option_count == PACKAGE_MOST_OPTIONS)
		return;
	struct package_option *option = &package->options[package->option_count++];
	snprintf(option->name, sizeof option->name, "%s", name);
	snprintf(option->value, sizeof option->value, "%s", value);
}

/* A column's name may be the user's. */
static bool are_same_maker(const struct maker *a, const struct maker *b)
{
	return strcmp(a->version, b->version) == 0 && strcmp(a->model, b->model) == 0;
}

void package_add_maker(struct package *package, const struct maker *maker)
{
	bool is_known = are_same_maker(maker, &package->maker);

	for (int i = 0; i < package->earlier_count; i++)
		is_known |= are_same_maker(maker, &package->earlier[i]);
	if (!is_known && package->earlier_count < PACKAGE_MOST_MAKERS)
		package->earlier[package->earlier_count++] = *maker;
}

static void write_text(const char *key, const char *text, struct buffer *out)
{
	buffer_printf(out, "\"%s\": \"", key);
	for (; text && *text; text++)
		if ((unsigned char)*text < ' ')
			buffer_printf(out, "\\u%04x", *text);
		else if (*text == '"' || *text == '\\')
			buffer_printf(out, "\\%c", *text);
		else
			*buffer_extend(out, 1) = *text;
	buffer_puts(out, "\"");
}

static void write_resource(const struct schema_table *table, struct buffer *out)
{
	static const char RETIRED[] = "Only for the matches of an earlier release.";
	struct buffer key = { 0 };

	buffer_printf(out,
		"    {\n      \"name\": \"%s\",\n      \"path\": \"%s.csv\",\n"
		"      \"profile\": \"tabular-data-resource\",\n      \"format\": \"csv\",\n"
		"      \"encoding\": \"utf-8\",\n      \"bytes\": %lld,\n      \"lines\": %lld,\n  "
		"    ",
		table->name, table->name, table->bytes, table->lines);
	write_text("description", table->table ? table->table->doc : RETIRED, out);
	buffer_puts(out, ",\n      \"schema\": {\n        \"fields\": [");
	ARRAY_EACH (field, &table->fields) {
		const char *other = field->type == FIELD_ANY ? "The user's own." : RETIRED;

		buffer_printf(out, "%s\n          { ", field > table->fields.items ? "," : "");
		write_text("name", field->name, out);
		buffer_printf(out, ", \"type\": \"%s\", ", FIELD_TYPES[field->type]);
		write_text("description", field->column ? field->column->doc : other, out);
		buffer_puts(out, " }");
		if (field->column && field->column->key)
			buffer_printf(&key, "%s\"%s\"", key.size ? ", " : "", field->name);
	}
	buffer_puts(out, "\n        ]");
	if (key.size)
		buffer_printf(out, ",\n        \"primaryKey\": [%s]", key.text);
	buffer_puts(out, "\n      }\n    }");
	free(key.text);
}

static void write_maker(const struct maker *maker, const char *gap, struct buffer *out)
{
	buffer_printf(out, "\"version\": \"%s\",%s\"model\": \"%s\",%s\"built_in\": %s",
		maker->version, gap, maker->model, gap, maker->is_built_in ? "true" : "false");
}

void package_write(const struct package *package, const struct schema *schema, struct buffer *out)
{
	buffer_printf(out,
		"{\n  \"name\": \"onetwo-results\",\n  \"profile\": \"tabular-data-package\",\n"
		"  \"onetwo\": {\n    \"format\": %d,\n    ",
		PACKAGE_FORMAT);
	write_maker(&package->maker, "\n    ", out);
	for (int i = 0; i < package->earlier_count; i++) {
		buffer_puts(out, i ? ", { " : ",\n    \"earlier\": [{ ");
		write_maker(&package->earlier[i], " ", out);
		buffer_puts(out, i + 1 < package->earlier_count ? " }" : " }]");
	}
	buffer_puts(out, ",\n");
	buffer_printf(out, "    \"matches\": \"%016" PRIx64 "\",\n", package->matches);
	if (package->shards)
		buffer_printf(out,
			"    \"shard\": %d,\n    \"shards\": %d,\n    \"batch\": \"%s\",\n",
			package->shard, package->shards, package->batch);
	buffer_puts(out, "    \"options\": {");
	for (int i = 0; i < package->option_count; i++)
		buffer_printf(out, "%s\n      \"%s\": \"%s\"", i ? "," : "",
			package->options[i].name, package->options[i].value);
	buffer_puts(out, "\n    }\n  },\n  \"resources\": [\n");
	ARRAY_EACH (table, &schema->tables) {
		write_resource(table, out);
		buffer_puts(out, table < ARRAY_LAST(&schema->tables) ? ",\n" : "\n");
	}
	buffer_puts(out, "  ]\n}\n");
}

static void read_word(struct json *json, char word[PACKAGE_WORD_SIZE])
{
	struct span text = json_string(json);

	snprintf(word, PACKAGE_WORD_SIZE, "%.*s", (int)text.size, text.text);
}

static int read_count(struct json *json)
{
	return (int)fmin(fmax(json_number(json), 0), PACKAGE_MOST_SHARDS);
}

static void read_options(struct json *json, struct package *package)
{
	char name[PACKAGE_WORD_SIZE], value[PACKAGE_WORD_SIZE];
	struct span key;

	for (json_object(json); json_key(json, &key);) {
		snprintf(name, sizeof name, "%.*s", (int)key.size, key.text);
		read_word(json, value);
		package_add_option(package, name, value);
	}
}

/* False, with nothing read, if the member is not a maker's. */
static bool read_maker_member(struct json *json, struct span key, struct maker *maker)
{
	if (span_is(key, "version"))
		read_word(json, maker->version);
	else if (span_is(key, "model"))
		read_word(json, maker->model);
	else if (span_is(key, "built_in"))
		maker->is_built_in = json_number(json) == 1;
	else
		return false;
	return true;
}

static void read_earlier(struct json *json, struct package *package)
{
	struct span key;

	for (json_array(json); json_item(json);) {
		struct maker maker = { 0 };

		for (json_object(json); json_key(json, &key);)
			if (!read_maker_member(json, key, &maker))
				json_skip(json);
		package_add_maker(package, &maker);
	}
}

static void read_section(struct json *json, struct package *package)
{
	struct span key;

	for (json_object(json); json_key(json, &key);)
		if (span_is(key, "format")) {
			if (json_number(json) > PACKAGE_FORMAT)
				json_fail(json, "this format needs a later release of onetwo");
		} else if (span_is(key, "earlier")) {
			read_earlier(json, package);
		} else if (span_is(key, "shard")) {
			package->shard = read_count(json);
		} else if (span_is(key, "shards")) {
			package->shards = read_count(json);
		} else if (span_is(key, "batch")) {
			read_word(json, package->batch);
		} else if (span_is(key, "matches")) {
			package->matches = strtoull(json_string(json).text, NULL, 16);
		} else if (span_is(key, "options")) {
			read_options(json, package);
		} else if (!read_maker_member(json, key, &package->maker)) {
			json_skip(json);
		}
	package->maker.is_built_in |= older_is_built_in(package->maker.model);
}

static long long read_size(struct json *json)
{
	return (long long)fmin(fmax(json_number(json), 0), 1e18);
}

static void read_field(struct json *json, struct schema_table *table)
{
	struct span key, type = span_of("");
	char name[PACKAGE_WORD_SIZE] = "";
	enum field_type found = FIELD_STRING;

	for (json_object(json); json_key(json, &key);)
		if (span_is(key, "name"))
			read_word(json, name);
		else if (span_is(key, "type"))
			type = json_string(json);
		else
			json_skip(json);
	while (found < FIELD_ANY && !span_is(type, FIELD_TYPES[found]))
		found++;
	if (found != FIELD_ANY && table->fields.count < SHEET_MOST_COLUMNS)
		schema_add_field(table, name, found);
}

static void read_fields(struct json *json, struct schema_table *table)
{
	struct span key;

	for (json_object(json); json_key(json, &key);)
		if (span_is(key, "fields"))
			for (json_array(json); json_item(json);)
				read_field(json, table);
		else
			json_skip(json);
}

static void read_resource(struct json *json, struct schema *written)
{
	struct schema_table table = { 0 };
	char name[PACKAGE_WORD_SIZE] = "";
	struct span key;

	for (json_object(json); json_key(json, &key);)
		if (span_is(key, "name"))
			read_word(json, name);
		else if (span_is(key, "bytes"))
			table.bytes = read_size(json);
		else if (span_is(key, "lines"))
			table.lines = read_size(json);
		else if (span_is(key, "schema"))
			read_fields(json, &table);
		else
			json_skip(json);
	if (!*name || strpbrk(name, "/\\") || written->tables.count == PACKAGE_MOST_TABLES)
		json_fail(json, "a table has no plain name, or there are too many");
	table.name = memory_format("%s", name);
	if (schema_find_field(&table, "match") >= 0)
		ARRAY_PUSH(&written->tables, table);
	else
		schema_free_table(&table); /* a file that the user has described */
}

static bool read_file(
	const char *path, struct package *package, struct schema *written, struct error *err)
{
	struct json json;
	struct span key;

	if (!json_open(path, &json, err))
		return false;
	for (json_object(&json); json_key(&json, &key);)
		if (span_is(key, "onetwo"))
			read_section(&json, package);
		else if (span_is(key, "resources"))
			for (json_array(&json); json_item(&json);)
				read_resource(&json, written);
		else
			json_skip(&json);
	return json_close(&json, path, err);
}

bool package_read(
	const char *folder, struct package *package, struct schema *written, struct error *err)
{
	char *path = memory_format("%s/%s", folder, PACKAGE_FILE);

	*package = (struct package){ 0 };
	struct schema unwanted = { 0 };
	bool fine =
		!file_exists(path) || read_file(path, package, written ? written : &unwanted, err);

	schema_free(&unwanted);
	free(path);
	return fine;
}

static int note_difference(
	const char *name, const char *a, const char *b, int found, struct buffer *out)
{
	if (!*a || !*b || strcmp(a, b) == 0)
		return 0;
	buffer_printf(out, "%s--%s %s and %s", found ? ", " : "", name, a, b);
	return 1;
}

static int note_options(
	const struct package *a, const struct package *b, int found, struct buffer *out)
{
	for (int i = 0; i < a->option_count; i++)
		for (int n = 0; n < b->option_count; n++)
			if (strcmp(a->options[i].name, b->options[n].name) == 0)
				found += note_difference(a->options[i].name, a->options[i].value,
					b->options[n].value, found, out);
	return found;
}

/* The checksums of all the models that made its matches, in order and with + between them. */
static char *models_of(const struct package *package)
{
	const char *models[1 + PACKAGE_MOST_MAKERS] = { package->maker.model };
	struct buffer text = { 0 };

	for (int i = 0; i < package->earlier_count; i++)
		models[1 + i] = package->earlier[i].model;
	qsort(models, 1 + (size_t)package->earlier_count, sizeof *models, array_compare_texts);
	for (int i = 0; i <= package->earlier_count; i++)
		if (i == 0 || strcmp(models[i], models[i - 1]) != 0)
			buffer_printf(&text, "%s%s", text.size ? "+" : "", models[i]);
	return text.text;
}

bool package_differs(const struct package *a, const struct package *b, struct buffer *out)
{
	char *first = models_of(a), *second = models_of(b);
	int found = note_options(a, b, note_difference("model", first, second, 0, out), out);

	free(first);
	free(second);
	return found > 0;
}

bool package_fits(const struct package *a, const struct package *b, struct buffer *out)
{
	const struct maker *first = &a->maker, *second = &b->maker;
	bool is_upgrade = first->is_built_in && second->is_built_in &&
		strcmp(first->version, second->version) != 0;

	return !note_options(a, b,
		is_upgrade ? 0 : note_difference("model", first->model, second->model, 0, out),
		out);
}
