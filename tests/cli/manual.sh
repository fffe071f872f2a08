#!/usr/bin/env bash
# The man page and the bash completion follow the program's --help.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"
# shellcheck source=scripts/completion.bash
. "$ROOT/scripts/completion.bash"

# completes WORD...: what bash offers for the last word.
completes() {
	COMP_WORDS=(onetwo "$@")
	COMP_CWORD=$#
	_onetwo "$ONETWO"
	echo "${COMPREPLY[*]}"
}

test_the_man_page_has_subcommands_and_their_options() {
	"$ROOT/scripts/manual" "$ONETWO" "$ROOT/docs/onetwo.1.in" >page
	grep -q '^\.SS onetwo formation learn ' page
	grep -qxF '.B \-\-predictions FILE' page
	grep -qxF '.B \-o, \-\-output DIR' page
	exits 1 grep @ page
}

test_completion_offers_commands_options_and_values() {
	[ "$(completes ana)" = analyze ]
	[ "$(completes export tr)" = tracking ]
	[ "$(completes analyze --no)" = --no-plots ]
	[ "$(completes formation learn --te)" = --team ]
	[ "$(completes analyze --rule '')" = 'search classic' ]
	[ -z "$(completes analyze logs "")" ]
}

run_tests
