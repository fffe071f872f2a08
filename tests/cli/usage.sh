#!/usr/bin/env bash
# The command line follows GNU habits.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

test_help_and_version_go_to_standard_output() {
	exits 0 "$ONETWO" --help
	grep -q '^  analyze ' out
	exits 0 "$ONETWO" analyze --help
	grep -q -- '--predictor NAME' out
	exits 0 "$ONETWO" --version
	grep -Eq '^onetwo [0-9]+\.[0-9]+' out
}

test_bad_usage_exits_2_and_names_the_cause() {
	exits 2 "$ONETWO"
	exits 2 "$ONETWO" dance
	grep -q "unknown command 'dance'" err
	exits 2 "$ONETWO" analyze --fast x
	grep -q "unknown option '--fast'" err
	exits 2 "$ONETWO" analyze -j many x
	grep -q "whole number" err
	exits 2 "$ONETWO" analyze --rule lucky x
	grep -q "search, classic" err
}

run_tests
