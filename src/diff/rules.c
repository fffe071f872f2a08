#include "diff/rules.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

#include "analysis/tables.h"
#include "base/memory.h"

/* Relative; 0.3 - 0.2 is a little more than 0.1 in binary. */
static const double ROUNDING = 1e-12;

bool rules_add_tolerance(struct rules *rules, const char *text)
{
	const char *equals = strchr(text, '=');
	char *end;

	if (!equals)
		return false;
	double amount = strtod(equals + 1, &end);
	bool relative = *end == '%';
	if (end == equals + 1 || end[relative] || !(amount >= 0))
		return false;
	ARRAY_PUSH(&rules->list,
		(struct rule){ memory_format("%.*s", (int)(equals - text), text),
			{ .amount = relative ? amount / 100 : amount, .relative = relative } });
	return true;
}

void rules_add_ignored(struct rules *rules, const char *pattern)
{
	ARRAY_PUSH(
		&rules->list, (struct rule){ memory_format("%s", pattern), { .ignored = true } });
}

void rules_free(struct rules *rules)
{
	ARRAY_EACH (rule, &rules->list)
		free(rule->pattern);
	free(rules->list.items);
}

static bool fits_name(const struct rule *rule, const char *name)
{
	return fnmatch(rule->pattern, name, FNM_CASEFOLD) == 0;
}

/* A wildcard stays within one part: onetwos_* and *_left are about columns, not tables. */
static bool fits(const struct rule *rule, const struct table *table, const struct column *column)
{
	if (!strchr(rule->pattern, '.'))
		return strcasecmp(rule->pattern, table->name) == 0 || fits_name(rule, column->name);
	char *full = memory_format("%s.%s", table->name, column->name);
	bool fitting = fits_name(rule, full);
	free(full);
	return fitting;
}

static bool fits_any(const struct rule *rule)
{
	for (int i = 0; i < tables_count(); i++)
		for (int n = 0; n < table_column_count(tables_at(i)); n++)
			if (fits(rule, tables_at(i), table_column(tables_at(i), n)))
				return true;
	return false;
}

bool rules_check(const struct rules *rules, struct error *err)
{
	ARRAY_EACH (rule, &rules->list)
		if (!fits_any(rule))
			return error_set(err, "'%s' names no table or column; see 'onetwo columns'",
				rule->pattern);
	return true;
}

struct tolerance rules_for(
	const struct rules *rules, const struct table *table, const struct column *column)
{
	/* Spreadsheets rewrite dates in ways that cannot be undone, and no analysis changes one. */
	struct tolerance tolerance = { .amount = table_tolerance(column),
		.ignored = column->is_digest || strcmp(column->name, "date") == 0 };

	ARRAY_EACH (rule, &rules->list)
		if (fits(rule, table, column) &&
			(rule->tolerance.ignored || table_is_numeric(column)))
			tolerance = rule->tolerance;
	return tolerance;
}

bool rules_skip_table(const struct rules *rules, const struct table *table)
{
	for (int i = 0; i < table_column_count(table); i++)
		if (!rules_for(rules, table, table_column(table, i)).ignored)
			return table->for_display;
	return true;
}

bool tolerance_allows(struct tolerance tolerance, double old, double new)
{
	if (isnan(old) || isnan(new))
		return isnan(old) && isnan(new);
	double allowed = tolerance.relative ? tolerance.amount * fabs(old) : tolerance.amount;
	return fabs(new - old) <= allowed + ROUNDING * fmax(fabs(old), fabs(new));
}
