/* Which pages a report already has, so that adding a match draws only those that it changes. */
#ifndef ONETWO_REPORT_KEPT_PAGES_H
#define ONETWO_REPORT_KEPT_PAGES_H

#include "store/folder.h"
#include "store/walk.h"

/* Holds a key for each page: a digest of all that the page depends on. */
#define KEPT_PAGES_FILE ".onetwo/pages"

/* Starts zeroed. */
struct kept_pages {
	struct buffer earlier;      /* the keys of the report that is there, in order */
	struct buffer keys;         /* of the new one */
	ARRAY(char *) names;        /* of the pages that stay */
	ARRAY(uint64_t) of_matches; /* each match's key, from which those of its teams are made */
};

/* If any file has been removed from the folder, no page is kept. */
void kept_pages_read(const struct folder *folder, struct kept_pages *pages);
void kept_pages_free(struct kept_pages *pages);

/*
 * For the walk's match. `recipe` stands for the program and its options. 0 if it cannot be known.
 */
uint64_t kept_pages_key(const struct walk *walk, uint64_t recipe);

/* Whether the page with that key is there. Safe on any thread. */
bool kept_pages_have(const struct kept_pages *pages, uint64_t key);

/* Note a page as part of the new report. `name` is that of its file, without the ending. */
void kept_pages_add(const char *name, uint64_t key, bool stays, struct kept_pages *pages);

/* After the last page, write the keys into a folder. */
bool kept_pages_write(struct kept_pages *pages, const char *folder, struct error *err);

/* After that: whether a file, by its path from the folder, belongs to a page that stays. */
bool kept_pages_own(const struct kept_pages *pages, const char *file);

#endif
