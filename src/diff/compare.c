#include "diff/compare.h"

#include "analysis/tables.h"
#include "base/memory.h"
#include "diff/pair.h"

struct comparison {
	struct import imports[FOLDERS];
	const struct compare_listener *listener;
	ARRAY(struct pair) pairs;
};

static void add_table(
	struct comparison *comparison, const struct table *table, const struct rules *rules)
{
	const struct compare_listener *listener = comparison->listener;
	bool in_baseline = import_has(&comparison->imports[BASELINE], table->name, NULL);
	bool in_run = import_has(&comparison->imports[RUN], table->name, NULL);
	char *note =
		memory_format("%s.csv: not compared, since the baseline lacks it", table->name);

	if (in_baseline && in_run)
		ARRAY_PUSH(&comparison->pairs,
			pair_align(comparison->imports, table, rules, listener));
	else if (in_baseline)
		listener->difference(listener->context,
			&(struct difference){ .change = CHANGE_MISSING, .table = table });
	else if (in_run)
		listener->note(listener->context, note);
	free(note);
}

/* A folder that lacks the match has -1. */
static bool compare_match(
	struct comparison *comparison, const int matches[FOLDERS], struct error *err)
{
	const struct compare_listener *listener = comparison->listener;
	int holder = matches[RUN] < 0 ? BASELINE : RUN;
	const char *name = import_name(&comparison->imports[holder], matches[holder]);
	bool fine = true;

	if (matches[BASELINE] < 0 || matches[RUN] < 0)
		listener->difference(listener->context,
			&(struct difference){
				.change = holder == RUN ? CHANGE_ADDED : CHANGE_MISSING,
				.match = name });
	else
		ARRAY_EACH (pair, &comparison->pairs)
			fine = fine && pair_compare(pair, matches, listener, err);
	listener->done(listener->context, name);
	return fine;
}

static bool compare_matches(struct comparison *comparison, struct error *err)
{
	const struct import *old = &comparison->imports[BASELINE], *new = &comparison->imports[RUN];
	bool *is_paired = MEMORY_NEW(bool, old->matches.count), fine = true;

	for (int i = 0; fine && i < new->matches.count; i++) {
		int twin = import_find(old, import_name(new, i));

		if (twin >= 0 && import_find(new, import_name(old, twin)) != i)
			twin = -1;
		if (twin >= 0)
			is_paired[twin] = true;
		fine = compare_match(comparison, (int[]){ twin, i }, err);
	}
	for (int i = 0; fine && i < old->matches.count; i++)
		fine = is_paired[i] || compare_match(comparison, (int[]){ i, -1 }, err);
	free(is_paired);
	return fine;
}

bool compare_folders(const char *baseline, const char *run, const struct rules *rules,
	const struct compare_listener *listener, struct error *err)
{
	struct comparison comparison = { .listener = listener };
	struct import *imports = comparison.imports;
	/* What is missing from one is a difference, not damage. */
	bool fine = import_open_as_is(baseline, tables_at, &imports[BASELINE], err) &&
		import_open_as_is(run, tables_at, &imports[RUN], err);

	if (fine && !imports[BASELINE].matches.count && !imports[RUN].matches.count)
		fine = error_set(err, "neither %s nor %s holds a match", baseline, run);
	for (int i = 0; fine && tables_at(i); i++)
		if (!rules_skip_table(rules, tables_at(i)))
			add_table(&comparison, tables_at(i), rules);
	if (fine)
		listener->done(listener->context, NULL);
	fine = fine && compare_matches(&comparison, err);
	ARRAY_EACH (pair, &comparison.pairs)
		free(pair->columns.items);
	free(comparison.pairs.items);
	for (int i = 0; i < FOLDERS; i++)
		import_close(&imports[i]);
	return fine;
}
