#!/usr/bin/env bash
# onetwo ab from logs to page, with a fault written into a real log.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

GAMES=5

# night DIR FIRST SED_SCRIPT: a result folder of edited copies of a short game, marked as finished.
night() {
	local i
	mkdir "$1-logs"
	gzip -dc "$SHORT" | sed -E "$3" >edited.rcg
	for ((i = $2; i < $2 + GAMES; i++)); do
		distinct_game edited.rcg "$i" >"$1-logs/$1$i.rcg"
	done
	tables "$1" "$1-logs"
	for ((i = 2; i < 2 + GAMES; i++)); do
		set_cell "$1/matches.csv" "$i" finished 1
	done
}

# A stiff neck for the left team's no. 6, in a folder that the tests share.
two_nights() {
	mkdir -p ../nights
	cd ../nights
	TEAM=$(gzip -dc "$SHORT" | awk '/^\(team/ && !seen++ { print $3 }')
	[ ! -e new ] || return 0
	night old 1 ''
	night new 11 's/(\(\(l 6\)( [^ ]+){7}) [^ ]+/\1 0/'
}

test_a_stiff_neck_is_named_alike_in_print_table_and_page() {
	two_nights
	exits 2 "$ONETWO" ab old new --team "$TEAM" -o verdict
	local sentence
	sentence=$(sed -n '1s/^1\. //p' out)
	[[ $sentence == 'No. 6 looked around less (neck turned in a cycle from '*' to 0°)'* ]]
	grep -q '^1,6,neck_turn,' verdict/changes.csv
	grep -qF "$sentence" verdict/changes.csv
	grep -qF "$sentence" verdict/ab.html
	grep -Eq '^  1\. A: old[0-9]+, cycle [0-9]+, No\. 6$' out
	grep -Eq '^  1\. B: new[0-9]+, cycle [0-9]+, No\. 6$' out
	[ "$(wc -l <verdict/changes.csv)" -eq 2 ]
	grep -qx 'B plays differently; too few games to tell if that costs goals.' out
	grep -q '<h1>B plays differently' verdict/ab.html
	exits 2 "$ONETWO" ab old new --team "$TEAM" --all
	grep -q '^  neck_turn .*lower for No\. 6$' out
}

test_games_of_the_same_play_show_no_change_and_say_so() {
	two_nights
	night again 31 ''
	exits 2 "$ONETWO" ab old again --team "$TEAM" -o same
	grep -q '^No clear change' out
	[ "$(wc -l <same/changes.csv)" -eq 1 ]
}

test_a_player_who_vanishes_is_named() {
	two_nights
	night crashed 21 '/^\(show [1-9][0-9]{2} /s/(\(\(l 7\) [0-9]+) 0x[0-9a-f]+/\1 0x0/'
	exits 1 "$ONETWO" ab old crashed --team "$TEAM" -o crash
	grep -q "^1,7,crashes,\"No. 7 crashed, froze or never came in $GAMES of B's $GAMES games" crash/changes.csv
}

test_the_page_in_chromium() {
	local program
	for program in chromium chromedriver python3; do
		command -v $program >/dev/null || skip "$program is not installed"
	done
	two_nights
	exits 2 "$ONETWO" ab old new --team "$TEAM" -o verdict
	python3 -B "$ROOT/tests/report/ab_pages.py" chromium
}

run_tests
