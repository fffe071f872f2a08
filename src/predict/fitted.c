#include "predict/fitted.h"

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/array.h"
#include "base/embedded.h"
#include "base/file.h"

enum { FORMAT_VERSION = 2, LARGEST_FILE = 1 << 20, DECIMALS = 5 };

static const char MAGIC[] = "onetwo-model";
static const char BUILT_IN[] = "src/predict/builtin.model";
static const char *const CAMP_NAMES[CAMPS] = { "attacker", "defender" };
static const double LARGEST_WEIGHT = 1e4;

/* The runs of numbers that format 2 has after the networks. */
#define PART_OF(name, field, type)                                                                 \
	{                                                                                          \
		name, offsetof(struct fitted, field),                                              \
			sizeof((struct fitted *)0)->field / sizeof(type),                          \
			sizeof(type) == sizeof(float)                                              \
	}
#define PART(field) PART_OF(#field, field, double)

static const struct part {
	const char *name;
	size_t offset, count;
	bool floats;
} PARTS[] = { PART(receiver), PART(intent), PART(xg), PART(scene_threat),
	PART_OF("forecast", choices.forecast, float), PART_OF("risk", choices.risk, float) };

/* The file is words and numbers in a fixed order; `#` starts a comment. */
struct reader {
	const char *path, *at;
	int line;
	uLong checksum;
	struct error *err;
};

/* The length of the next word, at which `reader->at` then points. */
static int next_word(struct reader *reader)
{
	for (;; reader->at++) {
		if (*reader->at == '#')
			reader->at += strcspn(reader->at, "\n");
		if (*reader->at == '\n')
			reader->line++;
		else if (!*reader->at || !strchr(" \t\r", *reader->at))
			return (int)strcspn(reader->at, " \t\r\n");
	}
}

static bool refuse(struct reader *reader, const char *expected)
{
	int length = next_word(reader);

	if (length == 0)
		return error_set(reader->err, "%s: line %d: the model is cut short: expected %s",
			reader->path, reader->line, expected);
	return error_set(reader->err,
		"%s: line %d: not a model from 'onetwo fit': expected %s, found '%.*s'",
		reader->path, reader->line, expected, length < 40 ? length : 40, reader->at);
}

static bool read_word(struct reader *reader, const char *word)
{
	size_t length = (size_t)next_word(reader);

	if (length != strlen(word) || memcmp(reader->at, word, length) != 0)
		return refuse(reader, word);
	reader->at += length;
	return true;
}

static bool read_numbers(struct reader *reader, int count, double *numbers)
{
	for (int i = 0; i < count; i++) {
		int length = next_word(reader);
		char *end;

		numbers[i] = strtod(reader->at, &end);
		if (length == 0 || end != reader->at + length ||
			!(fabs(numbers[i]) <= LARGEST_WEIGHT))
			return refuse(reader, "a number between -10000 and 10000");
		reader->checksum = crc32(reader->checksum, (const Bytef *)reader->at, (uInt)length);
		reader->at = end;
	}
	return true;
}

static bool read_units(struct reader *reader, enum camp camp, const char *name, float *units)
{
	double numbers[HAZARD_UNITS] = { 0 };

	if (!read_word(reader, CAMP_NAMES[camp]) || !read_word(reader, name) ||
		!read_numbers(reader, HAZARD_UNITS, numbers))
		return false;
	for (int unit = 0; unit < HAZARD_UNITS; unit++)
		units[unit] = (float)numbers[unit];
	return true;
}

static bool read_part(struct reader *reader, const struct part *part, struct fitted *fitted)
{
	void *numbers = (char *)fitted + part->offset;
	double number = 0;

	if (!read_word(reader, part->name))
		return false;
	for (size_t i = 0; i < part->count; i++) {
		if (!read_numbers(reader, 1, &number))
			return false;
		if (part->floats)
			((float *)numbers)[i] = (float)number;
		else
			((double *)numbers)[i] = number;
	}
	return true;
}

static bool parse(const char *path, const char *text, struct fitted *fitted, struct error *err)
{
	struct reader reader = { .path = path, .at = text, .line = 1, .err = err };
	double version = 0;

	if (!read_word(&reader, MAGIC) || !read_numbers(&reader, 1, &version))
		return false;
	if (version != 1 && version != FORMAT_VERSION)
		return error_set(err,
			"%s: model format %g needs a newer onetwo; this one reads format %d", path,
			version, FORMAT_VERSION);
	if (!read_word(&reader, "threat") ||
		!read_numbers(&reader, THREAT_TERMS, fitted->threat.weights))
		return false;
	for (enum camp camp = 0; camp < CAMPS; camp++) {
		struct network *network = &fitted->hazard.camps[camp];

		if (!read_units(&reader, camp, "bias", network->bias))
			return false;
		for (int cue = 0; cue < hazard_cue_count(camp); cue++)
			if (!read_units(&reader, camp, hazard_cue_name((enum cue)cue),
				    network->weights[cue]))
				return false;
	}
	for (int i = 0; i < COUNT_OF(PARTS) && version > 1; i++)
		if (!read_part(&reader, &PARTS[i], fitted))
			return false;
	fitted->checksum = (uint32_t)reader.checksum;
	return read_word(&reader, "end");
}

bool fitted_load(const char *path, struct fitted *fitted, struct error *err)
{
	struct buffer file = { 0 };

	/* What an older format lacks keeps its built-in value. */
	*fitted = (struct fitted){ 0 };
	if (!parse(BUILT_IN, embedded_find(BUILT_IN)->text, fitted, err))
		return false;
	if (!path)
		return true;
	buffer_puts(&file, "");
	bool loaded =
		file_read(path, LARGEST_FILE, &file, err) && parse(path, file.text, fitted, err);
	free(file.text);
	return loaded;
}

static void write_number(double number, struct buffer *out)
{
	buffer_puts(out, " ");
	buffer_number(out, number, DECIMALS);
}

static void write_units(enum camp camp, const char *name, const float *units, struct buffer *out)
{
	buffer_printf(out, "\n%s %s", CAMP_NAMES[camp], name);
	for (int unit = 0; unit < HAZARD_UNITS; unit++)
		write_number(units[unit], out);
}

static void write_part(const struct part *part, const struct fitted *fitted, struct buffer *out)
{
	enum { PER_LINE = 16 };
	const void *numbers = (const char *)fitted + part->offset;

	buffer_printf(out, "\n%s", part->name);
	for (size_t i = 0; i < part->count; i++) {
		if (i > 0 && i % PER_LINE == 0)
			buffer_puts(out, "\n");
		write_number(
			part->floats ? ((const float *)numbers)[i] : ((const double *)numbers)[i],
			out);
	}
}

void fitted_write(const struct fitted *fitted, int games, int flights, struct buffer *out)
{
	buffer_printf(out, "%s %d\n# Fitted to %d flights of %d games.\nthreat", MAGIC,
		FORMAT_VERSION, flights, games);
	for (int i = 0; i < THREAT_TERMS; i++)
		write_number(fitted->threat.weights[i], out);
	for (enum camp camp = 0; camp < CAMPS; camp++) {
		const struct network *network = &fitted->hazard.camps[camp];

		write_units(camp, "bias", network->bias, out);
		for (int cue = 0; cue < hazard_cue_count(camp); cue++)
			write_units(
				camp, hazard_cue_name((enum cue)cue), network->weights[cue], out);
	}
	for (int i = 0; i < COUNT_OF(PARTS); i++)
		write_part(&PARTS[i], fitted, out);
	buffer_puts(out, "\nend\n");
}
