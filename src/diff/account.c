#include "diff/account.h"

#include <math.h>

static const char *const WORDS[CHANGES] = {
	[CHANGE_CELL] = "changed", [CHANGE_MISSING] = "missing", [CHANGE_ADDED] = "added"
};

static struct difference_count *tally_of(
	struct account *account, const struct difference *difference)
{
	ARRAY_EACH (tally, &account->tallies)
		if (tally->change == difference->change && tally->table == difference->table &&
			tally->column == difference->column)
			return tally;
	ARRAY_PUSH(&account->tallies,
		(struct difference_count){
			difference->change, difference->table, difference->column, 0, NAN });
	return ARRAY_LAST(&account->tallies);
}

void account_add(struct account *account, const struct difference *difference)
{
	account->total++;
	if (!difference->match)
		return;
	struct difference_count *tally = tally_of(account, difference);
	tally->count++;
	if (difference->change == CHANGE_CELL)
		tally->largest = fmax(tally->largest, difference->distance);
}

static const char *shown(const char *cell)
{
	return *cell ? cell : "(empty)";
}

void account_describe(const struct difference *difference, struct buffer *out)
{
	const char *word = WORDS[difference->change];

	if (!difference->table) {
		buffer_printf(out, "match %s", word);
		return;
	}
	buffer_printf(out, "%s.csv", difference->table->name);
	if (difference->match && *difference->row)
		buffer_printf(out, ", %s", difference->row);
	if (difference->change == CHANGE_CELL)
		buffer_printf(out, ": %s %s -> %s", difference->column->name,
			shown(difference->old), shown(difference->new));
	else if (difference->column)
		buffer_printf(out, ": column %s %s", difference->column->name, word);
	else
		buffer_printf(out, ": %s %s", difference->match ? "row" : "table", word);
}

void account_describe_tally(const struct difference_count *tally, struct buffer *out)
{
	buffer_printf(out, "%7ld %-7s  ", tally->count, WORDS[tally->change]);
	if (!tally->table)
		buffer_puts(out, tally->count == 1 ? "match" : "matches");
	else if (!tally->column)
		buffer_printf(
			out, "row%s of %s.csv", tally->count == 1 ? "" : "s", tally->table->name);
	else
		buffer_printf(out, "%s.%s", tally->table->name, tally->column->name);
	if (!isnan(tally->largest))
		buffer_printf(out, ", by up to %g", tally->largest);
}
