#!/usr/bin/env bash
# A folder's earlier matches are kept or counted, and a folder that has lost rows is refused.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

test_replacing_says_how_many_matches_go() {
	make_logs 3
	tables season logs
	tables season logs
	[ ! -s err ]
	tables season logs/g2.rcg.gz
	grep -q 'season: dropped 2 earlier matches; --add' err
	tables other "$TINY"
	exits 0 "$ONETWO" merge --no-plots -o season other
	grep -q 'season: dropped 1 earlier match;' err
}

test_the_folder_stays_if_no_log_can_be_read() {
	echo 'not a log' >bad.rcg
	for _ in 1 2; do
		exits 3 "$ONETWO" analyze --no-plots -o failed bad.rcg
	done
	tables season "$TINY"
	cp -r season before
	exits 2 "$ONETWO" analyze -o season bad.rcg
	grep -q 'bad.rcg: not a game log' err
	grep -q 'season is unchanged' err
	exits 2 "$ONETWO" merge -o season failed
	same_results before season
}

test_adding_gives_the_folder_of_one_run() {
	make_logs 5
	tables whole logs
	tables season --add logs/g[24].rcg.gz
	tables season --add logs/g[345].rcg.gz
	grep -q '4 logs: 4 ok; 1 unchanged' out
	tables season --add logs/g1.rcg.gz
	[ ! -s err ]
	diff -r whole season
}

test_adding_needs_neither_the_earlier_logs_nor_the_index() {
	make_logs 2
	tables whole logs
	tables season logs/g2.rcg.gz
	rm logs/g2.rcg.gz season/.onetwo/index
	tables season --add logs
	same_results whole season
}

test_adding_with_other_options_is_refused() {
	tables season "$TINY"
	exits 2 "$ONETWO" analyze --add --rule classic -o season "$SHORT"
	grep -q -- '--rule search and classic' err
}

test_a_log_that_has_grown_replaces_its_match_and_no_other_does() {
	gzip -dc "$SHORT" >whole.rcg
	head -n 100 whole.rcg >x.rcg
	tables season x.rcg
	cp whole.rcg x.rcg
	tables season --add x.rcg
	tables fresh x.rcg
	same_results fresh season
	for make in "gzip -dc $TINY" 'head -n 100 whole.rcg' 'echo junk'; do
		$make >x.rcg
		exits 3 "$ONETWO" analyze --no-plots --add -o season x.rcg
		grep -q 'x: not added' err
		same_results fresh season
	done
}

# refused FOLDER MESSAGE
refused() {
	exits 2 "$ONETWO" merge --no-plots -o all "$1"
	grep -q "$2" err
	exits 2 "$ONETWO" ab "$1" "$1" --team HELIOS_base
	grep -q "$2" err
	exits 2 "$ONETWO" analyze --no-plots --add -o "$1" "$TINY"
	grep -q "$2" err
}

test_a_missing_or_cut_table_is_refused() {
	make_logs 3
	tables whole logs
	for table in matches teams events; do
		for harm in rm 'truncate -s 0' 'truncate -s -2' 'truncate -s -30' "sed -i \$d" 'sed -i 1q'; do
			rm -rf r
			cp -r whole r
			$harm r/$table.csv
			refused r "$table.csv"
		done
	done
}

test_so_it_is_in_a_released_folder() {
	cp -r "$ROOT/tests/released/81f658d/results" r
	chmod -R u+w r
	truncate -s -30 r/stamina.csv
	refused r 'stamina.csv: line .* middle of a row'
	rm r/events.csv
	refused r 'events.csv: is missing'
	sed -i '$d' r/teams.csv
	refused r 'teams.csv: is cut short'
}

test_a_folder_that_was_edited_on_purpose_is_accepted() {
	make_logs 3
	tables r logs
	truncate -s -1 r/events.csv
	sed -i 's/$/\r/' r/flights.csv
	exits 0 "$ONETWO" merge --no-plots -o all r
	sed -i '/^g3,/d' r/*.csv
	sed -i '/^g1,/d' r/matches.csv
	exits 0 "$ONETWO" merge --no-plots -o all r
	grep -q '1 log: 1 ok' out
	exits 0 "$ONETWO" merge --no-plots -o all "$ROOT/tests/baseline"
}

test_a_log_that_runs_out_of_memory_fails_alone() {
	(ulimit -v 250000 && "$ONETWO" --version) || skip 'a sanitizer needs more address space'
	make_logs 1
	{ echo ULG5 && seq -f '(show %.0f ((b) 0 0 0 0))' 200000; } >logs/endless.rcg
	ulimit -v 250000
	exits 3 "$ONETWO" analyze --no-plots -j 1 -o r logs
	grep -q 'endless.rcg: out of memory' err
	grep -q '2 logs: 1 ok, 1 failed' out
}

run_tests
