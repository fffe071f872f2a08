#include "behaviour/standards_file.h"

#include <stdio.h>
#include <string.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/memory.h"
#include "model/fitted.h"
#include "model/reader.h"

static const char BUILT_IN[] = "src/model/builtin.model", HEADING[] = "standards";
enum { MOST_COUNTED = 1000000 };

static enum position position_named(struct span name)
{
	enum position position = 0;

	while (position < POSITIONS && !span_is(name, position_name(position)))
		position++;
	return position;
}

/* A measure or a position that this release lacks is passed over. */
static bool read_row(struct reader *reader, enum measure_id *last, struct standards *standards)
{
	struct span kind, name, place = span_of(position_name(POSITION_TEAM));
	double numbers[4];
	char measure_name[64];

	if (!span_is(reader_peek(reader), "range") && !span_is(reader_peek(reader), "price"))
		return reader_refuse(reader, "range, price or end");
	if (!reader_name(reader, &kind) || !reader_name(reader, &name) ||
		(span_is(kind, "range") && !reader_name(reader, &place)) ||
		!reader_numbers(reader, span_is(kind, "price") ? 4 : 3, numbers))
		return false;
	snprintf(measure_name, sizeof measure_name, "%.*s", (int)name.size, name.text);
	enum measure_id measure = *last =
		measure_named(measure_name, (*last + MEASURES - 1) % MEASURES);
	enum position position = position_named(place);
	int count = (int)clamp(numbers[2], 0, MOST_COUNTED);

	if (measure >= PLAYER_MEASURES || position == POSITIONS)
		return true;
	if (span_is(kind, "range") && count > 1)
		standards->ranges[measure][position] =
			(struct strong_range){ (float)numbers[0], (float)numbers[1], count };
	if (span_is(kind, "price") &&
		(standards->price_count == STANDARDS_MOST_PRICES || !(numbers[3] > 0)))
		return error_set(reader->err,
			"%s: line %d: a price needs an error above 0, and there may be %d at most",
			reader->path, reader->line, STANDARDS_MOST_PRICES);
	if (span_is(kind, "price"))
		standards->prices[standards->price_count++] =
			(struct price){ measure, (float)numbers[0], (float)numbers[1],
				(float)numbers[2], (float)numbers[3] };
	return true;
}

/* Where the section starts, at the start of a line; NULL if there is none. */
static const char *section_in(const char *text, int *line)
{
	for (*line = 1; text && strncmp(text, HEADING, strlen(HEADING)) != 0; ++*line)
		text = strchr(text, '\n') ? strchr(text, '\n') + 1 : NULL;
	return text;
}

static bool parse(const char *path, const char *text, struct standards *standards, bool *found,
	struct error *err)
{
	struct reader reader = { path, .err = err };
	enum measure_id last = 0;

	reader.at = section_in(text, &reader.line);
	*found = reader.at;
	if (!*found)
		return true;
	*standards = (struct standards){ 0 };
	if (!reader_expect(&reader, span_of(HEADING)))
		return false;
	while (!span_is(reader_peek(&reader), "end"))
		if (!read_row(&reader, &last, standards))
			return false;
	return true;
}

bool standards_load(const char *path, struct standards *standards, bool *is_own, struct error *err)
{
	struct buffer text = { 0 };
	bool found = false, has_built_in;
	bool fine = !path ||
		(file_read(path, FITTED_LARGEST_FILE, &text, err) &&
			parse(path, text.text, standards, &found, err));

	free(text.text);
	if (is_own)
		*is_own = found;
	if (!fine || found)
		return fine;
	*standards = (struct standards){ 0 };
	return parse(BUILT_IN, embedded_find(BUILT_IN)->text, standards, &has_built_in, err);
}

bool standards_of_folder(const char *folder, struct standards *standards, struct error *err)
{
	char *path = memory_format("%s/%s", folder, STANDARDS_FILE);
	bool fine = standards_load(file_exists(path) ? path : NULL, standards, NULL, err);

	free(path);
	return fine;
}

void standards_write(const struct standards *standards, struct buffer *out)
{
	buffer_printf(out, "%s\n# price MEASURE FROM TO GOALS ERROR\n", HEADING);
	for (const struct price *price = standards->prices;
		price < standards->prices + standards->price_count; price++)
		buffer_printf(out, "price %s %.4g %.4g %.3g %.3g\n", measures[price->measure].name,
			price->from, price->to, price->goals, price->error);
	buffer_puts(out, "# range MEASURE POSITION LOW HIGH TEAMS\n");
	for (enum measure_id id = 0; id < PLAYER_MEASURES; id++)
		for (enum position position = 0; position < POSITIONS; position++) {
			const struct strong_range *range = &standards->ranges[id][position];

			if (range->teams)
				buffer_printf(out, "range %s %s %.4g %.4g %d\n", measures[id].name,
					position_name(position), range->low, range->high,
					range->teams);
		}
	buffer_puts(out, "end\n");
}
