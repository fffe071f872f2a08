/* What the rows of one game's tables mean for its books. */
#ifndef ONETWO_EVIDENCE_ENTRIES_H
#define ONETWO_EVIDENCE_ENTRIES_H

#include "evidence/book.h"
#include "store/rows.h"

enum {
	ENTRY_EVENTS,
	ENTRY_CHAINS,
	ENTRY_SET_PIECES,
	ENTRY_DECISIONS,
	ENTRY_FATIGUE,
	ENTRY_SPACE,
	ENTRY_BEHAVIOUR,
	ENTRY_TABLES
};

extern const char *const entry_tables[ENTRY_TABLES];

/* `cycles` is the length of the game. */
void entries_fill_books(const struct rows *tables, int cycles, struct side_book books[SIDES]);

#endif
