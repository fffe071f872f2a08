/* One table's file, for the importer: where each field and each match lies in it. */
#ifndef ONETWO_STORE_SOURCE_H
#define ONETWO_STORE_SOURCE_H

#include "store/rows.h"
#include "store/schema.h"

/* Consecutive rows of one match. A match has several if someone has sorted the table. */
struct stretch {
	int match, rows;
	struct sheet_place place;
	long long end; /* the offset of what follows them */
};

struct source {
	char *path;         /* NULL if the folder lacks the table */
	uint64_t stamp;     /* so that it shows if another run changes the file */
	int *places;        /* each field's column in the file, or SHEET_ABSENT */
	struct rows header; /* just the names of the fields */
	int width;          /* of its lines, in cells; 0 unless commas separate them */
	bool is_in_order;   /* the lines hold just the fields, in their order */
	bool is_as_indexed; /* its header and its size are, so the index is worth a try */
	bool is_scanned;
	ARRAY(struct stretch) stretches; /* by match, then by place */
	char *stranger;                  /* the last in order of the names that matches.csv lacks */
};

/* Read the header, and add its unknown columns to `table`. `written` is the package's, or NULL. */
bool source_open(const char *folder, struct schema_table *table, const struct schema_table *written,
	struct source *source, struct error *err);
void source_free(struct source *source);

/* Whether its last line has an end. */
bool source_is_ended(const struct source *source);

/*
 * False if the file has fewer lines than were written, or ends in the middle of the last.
 * `has_last_cell` says that the last line is known to be whole.
 */
bool source_check_length(const struct source *source, const struct schema_table *written,
	bool has_last_cell, struct error *err);

/* The match of this name, or -1. */
typedef int source_finder(const void *context, const char *name);

/* Find the stretches, unless that is done. */
bool source_scan(
	struct source *source, source_finder *find, const void *context, struct error *err);

enum { EVERY_MATCH = -1 };

/* Replace `rows` with a match's, after a scan, or with those of EVERY_MATCH. */
bool source_read(const struct source *source, const struct schema_table *table, int match,
	struct rows *rows, struct error *err);

#define SOURCE_REMEDY "restore it, or analyse the logs again"

#endif
