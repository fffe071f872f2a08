/* The verdict in words and rounded figures, alike on the terminal and on the page. */
#ifndef ONETWO_VERDICTS_AB_WORDS_H
#define ONETWO_VERDICTS_AB_WORDS_H

#include "verdicts/ab/account.h"

enum { AB_CELL_SIZE = 96 };

/* One line of a table; what is unknown is empty. */
struct ab_cells {
	char title[AB_CELL_SIZE], means[GROUPS][AB_CELL_SIZE], difference[AB_CELL_SIZE];
	char interval[AB_CELL_SIZE], p[AB_CELL_SIZE];
};

struct ab_cells ab_words_cells(const struct metric *metric);

/* "B is better than A", say. */
const char *ab_words_headline(const struct ab_account *account);

/* Each appends sentences on lines of their own, or nothing. */
/* What was compared, the gates' verdicts, and how many games they still need. */
void ab_words_verdict(const struct ab_account *account, struct buffer *out);
/* Why there is no change to tell. */
void ab_words_no_change(const struct ab_account *account, struct buffer *out);

#endif
