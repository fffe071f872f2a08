/* The words of `onetwo explain`. */
#ifndef ONETWO_WORDS_EXPLAIN_WORDS_H
#define ONETWO_WORDS_EXPLAIN_WORDS_H

#include "choices/explanation.h"
#include "words/explain_rows.h"
#include "words/phrases.h"

/* The kick, the verdict, the six questions and the search, on standard output. */
void explain_print(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const struct explain_tables *tables);

/* As the pages name them, without an article: a plan, and the best of a decision with a fault. */
struct words explain_name(const struct plan *plan);
struct words explain_name_better(const struct decision *decision);

#endif
