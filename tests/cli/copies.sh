#!/usr/bin/env bash
# A game is known by its content, and counts once.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

test_a_copy_counts_once_and_is_named() {
	make_logs 2
	tables once logs
	mkdir logs/backup
	cp logs/g1.rcg.gz logs/backup
	cp logs/g1.rcg.gz logs/a-renamed.rcg.gz
	gzip -dc logs/g2.rcg.gz >logs/unpacked.rcg
	tables r logs
	grep -q '^onetwo: a-renamed: a copy of g1; counted once' err
	grep -q '^onetwo: backup/g1: a copy of g1; counted once' err
	grep -q '^onetwo: unpacked: a copy of g2; counted once' err
	same_results once r
	for shard in 1 2 3; do
		tables s$shard --shard $shard/3 logs
	done
	exits 0 "$ONETWO" merge --no-plots -o merged s3 s2 s1
	same_results once merged
}

test_so_does_one_in_two_archives() {
	make_logs 2
	tar cf monday.tar -C logs g1.rcg.gz
	tar cf week.tar -C logs g1.rcg.gz g2.rcg.gz
	tables r monday.tar week.tar
	grep -q 'a copy of .*g1; counted once' err
	grep -q '^2 logs: 2 ok' out
}

test_a_game_that_is_added_again_keeps_its_first_name() {
	make_logs 2
	tables season logs
	cp -r season before
	mv logs/g1.rcg.gz logs/a.rcg.gz
	tables season --add logs
	grep -q '^onetwo: a: a copy of g1; counted once' err
	same_results before season
	tables night logs
	exits 0 "$ONETWO" merge --no-plots -o season night season
	grep -q '^onetwo: a in night: a copy of g1; counted once' err
	same_results before season
}

test_the_copy_with_commands_and_without_damage_stays() {
	mkdir logs
	cp "$TINY" logs/a.rcg.gz
	head -c -4 "$TINY" >logs/b.rcg.gz
	cp "$TINY" logs/whole.rcg.gz
	cp "${TINY/.rcg/.rcl}" logs/whole.rcl.gz
	tables r logs
	[ "$(names r)" = whole ]
	cp -r r before
	rm logs/whole.rcl.gz
	tables r --add logs
	same_results before r
}

test_intercept_scores_a_copy_once() {
	cp "$SHORT" a.rcg.gz
	cp "$SHORT" b.rcg.gz
	exits 0 "$ONETWO" intercept --no-plots -o once a.rcg.gz
	exits 0 "$ONETWO" intercept --no-plots -o twice a.rcg.gz b.rcg.gz
	grep -q 'b.rcg.gz: a copy of a; counted once' err
	cmp once/accuracy.csv twice/accuracy.csv
}

test_predictions_may_name_any_copy_and_count_once() {
	cp "$SHORT" a.rcg.gz
	cp "$SHORT" b.rcg.gz
	tables r a.rcg.gz
	exits 0 "$ONETWO" intercept --no-plots -o once --predictions r/flights.csv a.rcg.gz
	sed 's/^a,/b,/' r/flights.csv >second.csv
	cat r/flights.csv <(tail -n +2 second.csv) >both.csv
	for file in second both; do
		exits 0 "$ONETWO" intercept --no-plots -o $file --predictions $file.csv ./?.rcg.gz
		cmp once/accuracy.csv $file/accuracy.csv
	done
	grep -q 'b.rcg.gz: a copy of a; counted once' err
}

# Or their rows could not be joined to the folder's.
test_an_export_keeps_the_copy_that_analyze_keeps() {
	mkdir -p logs/backup
	head -c -4 "$SHORT" >logs/a.rcg.gz
	cp "$SHORT" logs/backup/g.rcg.gz
	gzip -dc "$SHORT" >logs/g.rcg
	cp "$TINY" logs/b.rcg.gz
	cp "$TINY" logs/whole.rcg.gz
	cp "${TINY/.rcg/.rcl}" logs/whole.rcl.gz
	tables r logs
	[ "$(names r)" = 'g whole' ]
	exits 0 "$ONETWO" export spadl -o kept.csv logs/g.rcg logs/whole.rcg.gz
	exits 0 "$ONETWO" export spadl logs
	cmp out kept.csv
	exits 0 "$ONETWO" intercept --no-plots -o scores logs/backup logs/g.rcg
	grep -q 'backup/g.rcg.gz: a copy of g; counted once' err
	grep -q 'define HAVE_LIBARCHIVE' "$(dirname "$ONETWO")/config.h" || return 0
	tar czf logs.tgz logs
	exits 0 "$ONETWO" export spadl logs.tgz
	cmp out kept.csv
}

test_a_converted_log_counts_once_and_the_fullest_format_stays() {
	local log converted=("$ROOT"/tests/faults/converted-*.rcg.gz)
	tables r "${converted[@]}"
	[ "$(names r)" = converted-v6 ]
	for log in "${converted[@]}"; do
		tables one --replace "$log"
		"$ONETWO" query one 'SELECT game_id FROM matches' | tail -n 1
	done | uniq >ids
	[ "$(wc -l <ids)" -eq 1 ]
	exits 0 "$ONETWO" export types "${converted[@]}"
	[ "$(cut -d, -f1 out | uniq | xargs)" = 'match converted-v6' ]
}

test_a_cut_or_damaged_copy_counts_in_no_command() {
	local command
	mkdir logs
	cp "$SHORT" logs/whole-game.rcg.gz
	head -c 150000 "$SHORT" >logs/a.rcg.gz
	gzip -dc "$SHORT" | sed -n 1,50p >logs/b.rcg
	gzip -dc "$SHORT" | sed '60s/(b)/(?)/' >logs/c.rcg
	cp logs/b.rcg logs/b2.rcg
	exits 3 "$ONETWO" analyze --no-plots -o r logs
	[ "$(names r)" = 'a b c whole-game' ]
	exits 0 "$ONETWO" query r "SELECT reason FROM left_out WHERE match = 'b'"
	grep -q 'a copy of another game' out
	for command in 'export spadl' 'formation learn --team HELIOS_base -o /dev/stdout'; do
		# shellcheck disable=SC2086 # several words
		"$ONETWO" $command logs >all.txt || [ $? -eq 3 ]
		# shellcheck disable=SC2086
		"$ONETWO" $command logs/whole-game.rcg.gz >once.txt
		cmp all.txt once.txt
	done
	exits 0 "$ONETWO" intercept --no-plots -o once logs/whole-game.rcg.gz
	"$ONETWO" intercept --no-plots -o all logs >/dev/null || [ $? -eq 3 ]
	cmp once/accuracy.csv all/accuracy.csv
}

test_two_games_that_begin_alike_both_count() {
	gzip -dc "$SHORT" >a.rcg
	sed -E '/^\(show 390 /s/\(\(b\) [-0-9.]+/((b) 1.5/' a.rcg >b.rcg
	tables r ./?.rcg
	[ "$(names r)" = 'a b' ]
}

test_renaming_a_team_in_the_table_lets_no_copy_in() {
	cp "$SHORT" a.rcg.gz
	cp "$SHORT" b.rcg.gz
	tables r a.rcg.gz
	set_cell r/matches.csv 2 left_team Ours
	tables r --add b.rcg.gz
	[ "$(names r)" = a ]
}

# Stored folders hold these.
test_an_id_never_changes() {
	tables r "$SHORT" "$SAMPLES"/formats/server19-{json,v1}.rcg.gz
	exits 0 "$ONETWO" query r 'SELECT game_id FROM matches'
	[ "$(xargs <out)" = 'game_id g084c643331ae3c10 gd6c23b52772c1003 g58029127cd35addf' ]
	grep -q ,f5802b02b9c960f4157bfa5b261095a13f5df68940aa8bfa9abe5a53ba543718706eef82059cda70cf18d4e2ed9ab, r/matches.csv
}

run_tests
