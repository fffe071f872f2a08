#include "words/row_words.h"

#include <stdio.h>
#include <string.h>

/* An older folder has one row for each spell, and no `counted`. */
bool wording_has_fault(const struct rows *decisions, int row)
{
	return rows_number(decisions, row, "regret") > 0 &&
		!rows_is(decisions, row, "counted", "0");
}

struct wording wording_of_decision(const struct rows *decisions, int row)
{
	const char *did = rows_text(decisions, row, "did");
	int receiver = rows_int(decisions, row, "did_unum");

	return (struct wording){ choice_words(did, receiver),
		choice_words_better(rows_text(decisions, row, "best"),
			rows_int(decisions, row, "best_unum"), did, receiver,
			rows_is(decisions, row, "fault", "strike")) };
}

struct wording wording_of_onetwo(const struct rows *onetwos, int row)
{
	const char *deed = rows_text(onetwos, row, "did"); /* as in pass_completed */
	char kind[16];

	snprintf(kind, sizeof kind, "%.*s", (int)strcspn(deed, "_"), deed);
	return (struct wording){ choice_words(kind, rows_int(onetwos, row, "did_receiver")),
		choice_words("onetwo", rows_int(onetwos, row, "wall")) };
}
