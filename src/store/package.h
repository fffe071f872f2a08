/* datapackage.json: the schema of a result folder, and how its tables were made. */
#ifndef ONETWO_STORE_PACKAGE_H
#define ONETWO_STORE_PACKAGE_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "store/schema.h"

#define PACKAGE_FILE "datapackage.json"

/* Rises only if a folder can no longer be read by table and column name. */
enum { PACKAGE_FORMAT = 1 };

enum { PACKAGE_MOST_OPTIONS = 32, PACKAGE_WORD_SIZE = 48, PACKAGE_MOST_SHARDS = 10000 };

enum { PACKAGE_MOST_TABLES = 64, PACKAGE_MOST_MAKERS = 16 };

/* Every text is a single word that needs no escape in JSON; an empty one is unknown. */
struct maker {
	char version[PACKAGE_WORD_SIZE]; /* of the program */
	char model[PACKAGE_WORD_SIZE];   /* its checksum */
	bool is_built_in;                /* the model is that release's own */
};

struct package {
	struct maker maker;
	struct maker earlier[PACKAGE_MOST_MAKERS]; /* of matches that other releases analysed */
	int earlier_count;
	int shard, shards;             /* 0 for a whole batch */
	char batch[PACKAGE_WORD_SIZE]; /* for a shard, a digest of the names of all shards' logs */
	struct package_option {
		char name[PACKAGE_WORD_SIZE], value[PACKAGE_WORD_SIZE];
	} options[PACKAGE_MOST_OPTIONS];
	int option_count;
	uint64_t matches; /* the sum of their names' words, so that a loss can be noticed */
};

uint64_t package_match_word(const char *match);

void package_add_option(struct package *package, const char *name, const char *value);

/* Note that some matches are from this maker, unless that is known. */
void package_add_maker(struct package *package, const struct maker *maker);

/* As a Frictionless tabular data package. */
void package_write(const struct package *package, const struct schema *schema, struct buffer *out);

/*
 * A folder without the file gives an empty package. Refuses a later format. `written`, unless NULL,
 * gets its tables, without the user's own columns.
 */
bool package_read(
	const char *folder, struct package *package, struct schema *written, struct error *err);

/* Append what both know and disagree on, as "--rule search and classic, ..."; true if anything. */
bool package_differs(const struct package *a, const struct package *b, struct buffer *out);

/*
 * The same, except that the built-in models of two releases fit. True if the tables may be joined.
 */
bool package_fits(const struct package *a, const struct package *b, struct buffer *out);

#endif
