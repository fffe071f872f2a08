#!/usr/bin/env bash
# What configure refuses.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

test_an_sqlite_that_is_too_old_is_refused() {
	[ ! -e "$ROOT/config.status" ] || skip 'the source folder is configured'
	mkdir old
	printf '#define SQLITE_VERSION_NUMBER 3031001\n' >old/sqlite3.h
	exits 1 "$ROOT/configure" CPPFLAGS="-I$PWD/old"
	grep -q 'SQLite is too old' err
}

run_tests
