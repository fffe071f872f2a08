/* What a row says that the player chose, and what was better, for the pages and explain. */
#ifndef ONETWO_WORDS_ROW_WORDS_H
#define ONETWO_WORDS_ROW_WORDS_H

#include "store/rows.h"
#include "words/choice_words.h"

struct wording {
	struct words did, better;
};

/* Whether a row of decisions.csv is one to show: a spell has at most one. */
bool wording_has_fault(const struct rows *decisions, int row);

struct wording wording_of_decision(const struct rows *decisions, int row);
struct wording wording_of_onetwo(const struct rows *onetwos, int row);

#endif
