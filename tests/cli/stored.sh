#!/usr/bin/env bash
# What scripts/refresh stores must match the program: the baseline and the column docs.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

analyse_samples() {
	[ -d ../samples ] || tables ../samples "$SAMPLES"/{formats,games,odd}
}

test_sample_logs_give_the_stored_baseline() {
	analyse_samples
	exits 0 "$ONETWO" compare "$ROOT/tests/baseline" ../samples
	# Without a word on other options, or on columns that the baseline lacks.
	diff /dev/null err
}

test_the_column_docs_have_not_drifted() {
	"$ONETWO" columns | diff "$ROOT/docs/columns.md" -
}

test_tables_follow_their_schema_and_keys_are_unique() {
	command -v jq || skip 'jq is not installed'
	analyse_samples
	cd ../samples
	[ "$(jq -r '.resources[].path' datapackage.json | sort)" = "$(printf '%s\n' *.csv | sort)" ]
	jq -r '.resources[] | .schema as $schema | [$schema.fields[].name] as $names |
		[.path, ($names | join(",")), ([$schema.primaryKey[] as $key | $names | index($key) + 1] | join(","))] | @tsv' \
		datapackage.json | while read -r table header keys; do
		[ "$(head -n 1 "$table")" = "$header" ]
		# Commas within quotes must not count as separators.
		awk -F'"' -v OFS= '{ for (i = 2; i <= NF; i += 2) gsub(",", ";", $i) } 1' "$table" |
			cut -d, -f"$keys" | sort | uniq -d | diff /dev/null -
	done
}

run_tests
