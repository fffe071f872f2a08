#!/usr/bin/env bash
# A folder's earlier matches are kept or counted, and a folder that has lost rows is refused.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

test_a_run_that_would_drop_a_match_is_refused() {
	make_logs 3
	tables season logs
	tables season logs
	[ ! -s err ]
	cp -r season before
	exits 2 "$ONETWO" analyze --no-plots -o season logs/g2.rcg.gz
	grep -q "would drop 2 of its matches, such as 'g1': give --add" err
	tables other "$TINY"
	exits 2 "$ONETWO" merge --no-plots -o season other
	grep -q 'would drop 3 of its matches' err
	exits 2 "$ONETWO" analyze --add --replace -o season logs
	same_results before season
	tables season --replace logs/g2.rcg.gz
	grep -q 'season: dropped 2 earlier matches' err
	exits 0 "$ONETWO" merge --no-plots --replace -o season other
	same_results other season
}

test_a_name_does_not_stand_in_for_its_game() {
	make_logs 2
	tables season logs
	mv logs/g1.rcg.gz renamed.rcg.gz
	for make in 'distinct_game renamed.rcg.gz 9' 'head -c 50000 renamed.rcg.gz' 'echo junk'; do
		$make >logs/g1.rcg.gz
		exits 2 "$ONETWO" analyze --no-plots -o season logs
		grep -q "would drop 1 of its matches, such as 'g1'" err
	done
	tables season logs/g2.rcg.gz renamed.rcg.gz
	[ "$(names season)" = 'g2 renamed' ]
}

test_a_damaged_folder_is_mended_from_all_its_logs_only() {
	make_logs 2
	tables season logs
	cp -r season before
	truncate -s 0 season/flights.csv
	exits 2 "$ONETWO" analyze --no-plots -o season logs/g1.rcg.gz
	tables season logs
	same_results before season
	rm season/matches.csv
	exits 2 "$ONETWO" analyze --no-plots -o season logs/g1.rcg.gz
	tables season --replace logs
	same_results before season
}

test_a_damaged_match_gives_way_to_its_own_game_only() {
	gzip -dc "$SHORT" >whole.rcg
	head -c 400000 whole.rcg >x.rcg
	exits 3 "$ONETWO" analyze --no-plots -o season x.rcg
	cp -r season before
	gzip -dc "$SAMPLES/formats/server19-v5.rcg.gz" >x.rcg
	tables other x.rcg
	[ "$(cut -d, -f5,6 other/matches.csv)" = "$(cut -d, -f5,6 <(tables w whole.rcg && cat w/matches.csv))" ]
	exits 3 "$ONETWO" analyze --no-plots --add -o season x.rcg
	grep -q 'x: not added: season has another game' err
	same_results before season
	cp whole.rcg x.rcg
	tables season --add x.rcg
}

test_a_damaged_match_without_kicks_gives_way_only_if_it_ended_before_play() {
	gzip -dc "$SHORT" >whole.rcg
	mkdir early idle
	sed '/^(show/q' whole.rcg >early/x.rcg
	cp early/x.rcg idle
	for cycle in {2..100}; do
		tail -n 1 early/x.rcg | sed "s/^(show 1 /(show $cycle /"
	done >>idle/x.rcg
	cp whole.rcg x.rcg
	for kind in early idle; do
		printf '(show 1 ((b' >>$kind/x.rcg
		exits 3 "$ONETWO" analyze --no-plots -o r.$kind $kind
		[ "$(wc -l <r.$kind/flights.csv)" -eq 1 ]
	done
	tables r.early --add x.rcg
	exits 3 "$ONETWO" analyze --no-plots --add -o r.idle x.rcg
	grep -q 'x: not added: r.idle has another game' err
}

test_a_date_that_a_spreadsheet_rewrote_makes_no_other_game() {
	tables season "$TINY"
	cp -r season before
	set_cell season/matches.csv 2 date '12/26/26 6:47'
	tables season --add "$TINY"
	same_results before season
}

test_a_failed_row_stays_until_its_cause_has_gone() {
	make_logs 3
	mkdir night
	echo junk >night/junk.rcg
	tar cf whole.tar -C logs g1.rcg.gz
	head -c 300 whole.tar | gzip | head -c 40 >night/games.tar.gz
	exits 3 "$ONETWO" analyze --no-plots -o season night logs/g2.rcg.gz
	exits 3 "$ONETWO" analyze --no-plots --add -o season logs/g3.rcg.gz
	grep -q '2 ok, 2 failed' out
	gzip <whole.tar >night/games.tar.gz
	exits 3 "$ONETWO" analyze --no-plots --add -o season night/games.tar.gz
	grep -q '3 ok, 1 failed' out
	rm night/junk.rcg
	tables season --add logs/g3.rcg.gz
	[ "$(names season)" = 'g1 g2 g3' ]
}

test_the_logs_that_a_drill_recorded_stay() {
	tables r "$TINY"
	mkdir r/logs
	cp "$SHORT" r/logs/run.rcg.gz
	printf 'logs/run.rcg.gz\0' >>r/.onetwo/results/files
	tables r --replace r/logs
	exits 0 "$ONETWO" merge --no-plots -o r r
	cmp "$SHORT" r/logs/run.rcg.gz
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
	exits 2 "$ONETWO" merge --replace -o season failed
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
			[ "$table $harm" != "matches sed -i \$d" ] || continue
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
	truncate -s -1 r/events.csv r/matches.csv
	sed -i '$s/"//g' r/matches.csv
	sed -i 's/$/\r/' r/flights.csv
	exits 0 "$ONETWO" merge --no-plots -o all r
	sed -i '/^g3,/d' r/*.csv
	sed -i '/^g1,/d' r/matches.csv
	exits 0 "$ONETWO" merge --no-plots --replace -o all r
	grep -q '1 log: 1 ok' out
	exits 0 "$ONETWO" merge --no-plots --replace -o all "$ROOT/tests/baseline"
}

test_the_last_match_may_be_taken_out() {
	make_logs 3
	tables r logs
	sed -i '$d' r/matches.csv
	exits 0 "$ONETWO" query r 'SELECT DISTINCT match FROM events'
	[ "$(xargs <out)" = 'match g1 g2' ]
	tables r --add logs/g1.rcg.gz
	tables two logs/g[12].rcg.gz
	same_results two r
}

# running LOG LINES: what the server has written of it so far.
running() {
	gzip -dc "$1" | sed -n "1,$2p" >logs/incomplete.rcg
}

test_a_running_game_gives_way_to_the_finished_one_and_to_the_next() {
	local mode lines
	for mode in --no-plots --add; do
		for lines in 26 200; do
			rm -rf logs r fresh
			mkdir logs
			running "$SHORT" $lines
			tables r logs
			cp "$SHORT" logs/first.rcg.gz
			running "$TINY" $lines
			tables r $mode logs
			[ "$(names r)" = 'first incomplete' ]
			rm logs/incomplete.rcg
			cp "$TINY" logs/second.rcg.gz
			tables r $mode logs
			tables fresh logs
			same_results fresh r
		done
	done
}

test_the_game_of_a_killed_server_stays_until_its_name_is_needed() {
	mkdir logs
	running "$SHORT" 200
	tables r logs
	rm logs/incomplete.rcg
	tables r --add "$TINY"
	[ "$(names r)" = 'incomplete three-against-two' ]
	running "$SAMPLES/formats/server19-v5.rcg.gz" 100
	tables r --add logs
	grep -q 'incomplete in r: dropped' err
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
