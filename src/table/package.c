#include "table/package.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "table/tables.h"

enum { MOST_PACKAGE_BYTES = 1 << 22 };

static const char SECTION[] = "\"onetwo\"";

void package_add_option(struct package *package, const char *name, const char *value)
{
	if (package->option_count == PACKAGE_MOST_OPTIONS)
		return;
	struct package_option *option = &package->options[package->option_count++];
	snprintf(option->name, sizeof option->name, "%s", name);
	snprintf(option->value, sizeof option->value, "%s", value);
}

/* The column tables' own prose, which has no control characters. */
static void write_description(const char *doc, struct buffer *out)
{
	buffer_puts(out, "\"description\": \"");
	for (; doc && *doc; doc++) {
		if (*doc == '"' || *doc == '\\')
			buffer_puts(out, "\\");
		buffer_append(out, doc, 1);
	}
	buffer_puts(out, "\"");
}

static void write_resource(const struct table *table, struct buffer *out)
{
	struct buffer key = { 0 };

	buffer_printf(out,
		"    {\n      \"name\": \"%s\",\n      \"path\": \"%s.csv\",\n"
		"      \"profile\": \"tabular-data-resource\",\n      \"format\": \"csv\",\n"
		"      \"encoding\": \"utf-8\",\n      ",
		table->name, table->name);
	write_description(table->doc, out);
	buffer_puts(out, ",\n      \"schema\": {\n        \"fields\": [");
	for (int i = 0; i < table_column_count(table); i++) {
		const struct column *column = table_column(table, i);

		buffer_printf(out, "%s\n          { \"name\": \"%s\", \"type\": \"%s\", ",
			i ? "," : "", column->name, table_type_name(column));
		write_description(column->doc, out);
		buffer_puts(out, " }");
		if (column->key)
			buffer_printf(&key, "%s\"%s\"", key.size ? ", " : "", column->name);
	}
	buffer_printf(out, "\n        ],\n        \"primaryKey\": [%s]\n      }\n    }", key.text);
	free(key.text);
}

void package_write(const struct package *package, struct buffer *out)
{
	buffer_printf(out,
		"{\n  \"name\": \"onetwo-results\",\n  \"profile\": \"tabular-data-package\",\n"
		"  %s: {\n    \"format\": %d,\n    \"version\": \"%s\",\n    \"model\": \"%s\",\n",
		SECTION, PACKAGE_FORMAT, package->version, package->model);
	if (package->shards)
		buffer_printf(out, "    \"shard\": %d,\n    \"shards\": %d,\n", package->shard,
			package->shards);
	buffer_puts(out, "    \"options\": {");
	for (int i = 0; i < package->option_count; i++)
		buffer_printf(out, "%s\n      \"%s\": \"%s\"", i ? "," : "",
			package->options[i].name, package->options[i].value);
	buffer_puts(out, "\n    }\n  },\n  \"resources\": [\n");
	for (int i = 0; i < tables_count(); i++) {
		write_resource(tables_at(i), out);
		buffer_puts(out, i + 1 < tables_count() ? ",\n" : "\n");
	}
	buffer_puts(out, "  ]\n}\n");
}

static void take_member(const char *name, const char *value, struct package *package, int *format)
{
	int number = (int)strtol(value, NULL, 10);

	if (strcmp(name, "format") == 0)
		*format = number;
	else if (strcmp(name, "shard") == 0)
		package->shard = number;
	else if (strcmp(name, "shards") == 0)
		package->shards = number;
	else if (strcmp(name, "version") == 0)
		snprintf(package->version, sizeof package->version, "%s", value);
	else if (strcmp(name, "model") == 0)
		snprintf(package->model, sizeof package->model, "%s", value);
}

/* The next word, which may be empty in quotes. */
static const char *read_word(const char *text, char word[PACKAGE_WORD_SIZE])
{
	bool quoted = *text == '"';
	int length = (int)strcspn(text + quoted, quoted ? "\"" : " \t\r\n,}");

	snprintf(word, PACKAGE_WORD_SIZE, "%.*s", length, text + quoted);
	text += quoted + length;
	return text + (quoted && *text);
}

/* Our section holds only words, and one object of words. Returns its format; 0 if damaged. */
static int read_section(const char *text, struct package *package)
{
	char name[PACKAGE_WORD_SIZE] = "", value[PACKAGE_WORD_SIZE];
	int depth = 0, format = 0;

	while (*(text += strspn(text, " \t\r\n,:"))) {
		if (*text == '{' || *text == '}') {
			depth += *text++ == '{' ? 1 : -1;
			if (depth <= 0)
				return format;
			*name = '\0';
		} else if (!*name) {
			text = read_word(text, name);
		} else {
			text = read_word(text, value);
			if (depth == 1)
				take_member(name, value, package, &format);
			else
				package_add_option(package, name, value);
			*name = '\0';
		}
	}
	return 0;
}

static bool parse(const char *path, const char *text, struct package *package, struct error *err)
{
	const char *section = strstr(text, SECTION);
	int format = section ? read_section(section + strlen(SECTION), package) : 0;

	if (format < 1)
		return error_set(err, "%s: its %s section is missing or damaged", path, SECTION);
	return format <= PACKAGE_FORMAT ||
		error_set(err, "%s: format %d needs a later onetwo; this one reads up to %d", path,
			format, PACKAGE_FORMAT);
}

bool package_read(const char *folder, struct package *package, struct error *err)
{
	char *path = memory_format("%s/%s", folder, PACKAGE_FILE);
	struct buffer text = { 0 };

	*package = (struct package){ 0 };
	bool fine = !file_exists(path) ||
		(file_read(path, MOST_PACKAGE_BYTES, &text, err) &&
			parse(path, text.text, package, err));
	free(text.text);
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

bool package_differs(const struct package *a, const struct package *b, struct buffer *out)
{
	int found = note_difference("model", a->model, b->model, 0, out);

	for (int i = 0; i < a->option_count; i++)
		for (int n = 0; n < b->option_count; n++)
			if (strcmp(a->options[i].name, b->options[n].name) == 0)
				found += note_difference(a->options[i].name, a->options[i].value,
					b->options[n].value, found, out);
	return found > 0;
}
