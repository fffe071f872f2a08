/* All that is known of the result folders of earlier releases. */
#ifndef ONETWO_STORE_OLDER_H
#define ONETWO_STORE_OLDER_H

#include "store/source.h"

/* Fill in those columns of a match's rows that the folder lacks, and that follow from others. */
void older_complete(const struct rows *matches, int match, const struct schema_table *table,
	const struct source *source, struct rows *rows);

/*
 * Fill in left_frozen and right_frozen of a match that lacks them, from the words of its
 * `irregular` and its rows of behaviour.csv.
 */
void older_count_frozen(const struct rows *behaviour, int match, struct rows *matches);

/*
 * Whether only the players' rows can tell if this match was a tie-break; and then, whether it was.
 */
bool older_may_be_tie_break(const struct rows *matches, int match);
bool older_is_tie_break(const struct rows *players);

/* Whether this is the checksum of a model that was built into one of those releases. */
bool older_is_built_in(const char *model);

/* What `irregular` would have said, as far as the other columns tell; or NULL. */
const char *older_irregularity(const struct rows *matches, int match);

#endif
