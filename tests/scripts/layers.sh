#!/usr/bin/env bash
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# includes FILE HEADER: add the include to a made-up tree in ./src.
includes() {
	mkdir -p "src/${1%/*}"
	echo "#include \"$2\"" >>"src/$1"
}

test_an_include_against_the_order_is_named() {
	includes cli/main.c base/error.h
	exits 0 "$ROOT/scripts/check-layers" src
	includes base/file.c base/error.h
	includes base/file.c cli/message.h
	exits 1 "$ROOT/scripts/check-layers" src
	[ "$(cat err)" = 'src/base/file.c:2: layer base may not include cli/message.h' ]
}

test_an_analysis_may_not_know_a_logs_syntax() {
	includes events/pass.c log/tokens.h
	exits 1 "$ROOT/scripts/check-layers" src
	grep -q 'layer events may not include log/tokens.h' err
}

test_a_folder_must_have_a_place_in_the_order() {
	includes misc/odds.c base/error.h
	exits 1 "$ROOT/scripts/check-layers" src
	grep -q 'layer misc' err
}

test_a_circle_of_modules_is_named() {
	includes base/a.c base/b.h
	includes base/b.h base/c.h
	exits 0 "$ROOT/scripts/check-layers" src
	includes base/c.c base/a.h
	exits 1 "$ROOT/scripts/check-layers" src
	grep -q base/c err
}

run_tests
