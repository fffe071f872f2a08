/* A finished result folder of any release, read match by match to go into another. */
#ifndef ONETWO_STORE_RUN_H
#define ONETWO_STORE_RUN_H

#include "store/catalog.h"
#include "store/index.h"
#include "store/package.h"

struct stored_run {
	const char *path;
	struct package package;
	struct index index;
	/* For each of tables_at(). All but the first stay closed while the index serves. */
	struct catalog *catalogs;
	int open_catalogs;
	bool has_grown; /* some table is longer than it was written */
};

/* Refuses a folder with a missing or cut table. Call run_free either way. */
bool run_open(const char *path, struct stored_run *run, struct error *err);
/* Accepts a zeroed one. */
void run_free(struct stored_run *run);

/* Fill in an empty entry, in this release's columns. It gets its key unless it was edited. */
bool run_read(struct stored_run *run, struct entry *entry, struct error *err);

#endif
