/* The tables of a result folder, as they are written to its stage. */
#ifndef ONETWO_STORE_STAGE_H
#define ONETWO_STORE_STAGE_H

#include "store/entry.h"
#include "store/folder.h"
#include "store/package.h"
#include "store/splice.h"

struct stage {
	const struct folder *folder;
	struct schema *layout; /* gets the tables' sizes */
	FILE *index, **files;
	uint64_t matches; /* as in the package */
};

/*
 * Start each table after what the splice keeps, or else with its header. Call stage_close either
 * way.
 */
bool stage_open(const struct folder *folder, table_list *tables, const struct splice *splice,
	struct schema *layout, struct stage *stage, struct error *err);

/* A match is its entry, and then its rows of each table. */
bool stage_add_entry(struct stage *stage, const struct entry *entry, struct error *err);
bool stage_add_rows(struct stage *stage, int table, const struct buffer *rows, struct error *err);

/* Finish the files, and describe them unless `package` is NULL. */
bool stage_close(struct stage *stage, struct package *package, struct error *err);

#endif
