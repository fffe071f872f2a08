#!/usr/bin/env bash
# A rerun analyses only what is new or changed, whatever ended the run before.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

# reused COUNT: as the last summary says.
reused() {
	[ "$(sed -n 's/.*; \([0-9]*\) unchanged.*/\1/p' out)" = "${1#0}" ]
}

test_changed_logs_and_commands_are_noticed() {
	make_logs 2
	cp "$TINY" logs/own.rcg.gz
	tables r logs
	touch logs/own.rcg.gz
	tables r "$PWD/logs"
	reused 3
	cp "${TINY/.rcg/.rcl}" logs/own.rcl.gz
	tables r logs
	reused 2
	gzip -dc "${TINY/.rcg/.rcl}" | sed '$d' | gzip >logs/own.rcl.gz
	tables r logs
	reused 2
	rm logs/g1.rcg.gz logs/own.rcl.gz
	cp -f "$SHORT" logs/own.rcg.gz
	cp "$TINY" logs/added.rcg.gz
	tables r --replace logs
	reused 1
	tables fresh logs
	diff -r r fresh
}

test_other_options_or_another_build_start_afresh() {
	tables r "$TINY"
	tables r --min-advance 3.5 "$TINY"
	reused 0
	grep -q '"min-advance": "3.5"' r/datapackage.json
	tables r --min-advance 3.5 -j 2 "$TINY"
	reused 1
	cp "$ONETWO" rebuilt
	echo >>rebuilt
	ONETWO=./rebuilt tables r --min-advance 3.5 "$TINY"
	reused 0
}

test_an_edited_table_is_not_trusted() {
	make_logs 2
	tables r logs
	cp -r r before
	set_cell r/teams.csv 5 side l
	tables r logs
	reused 1
	diff -r r before
}

test_a_killed_run_keeps_the_old_result_and_goes_on() {
	make_logs 6
	tables r "$TINY"
	cp -r r before
	# Nobody writes to it, so the run cannot end before it is killed.
	mkfifo logs/last.rcg
	"$ONETWO" analyze --no-plots -j 1 -o r logs/* &
	for _ in {1..1200}; do
		[ "$(find r -path '*/journal/*' | wc -l)" -lt 3 ] || break
		sleep 0.05
	done
	kill -9 $!
	exits 137 wait $!
	rm logs/last.rcg
	same_results r before
	tables r --replace logs
	grep -q unchanged out
	tables fresh logs
	diff -r r fresh
}

test_a_full_disk_keeps_the_old_result_and_goes_on() {
	make_logs 20
	tables fresh logs
	tables r "$TINY"
	cp -r r before
	(
		ulimit -f $(($(stat -c %s fresh/*.csv | sort -n | tail -n 1) * 3 / 4 / 1024))
		exits 2 "$ONETWO" analyze --no-plots --replace -o r logs
	)
	grep -q 'r: cannot write: File too large' err
	same_results r before
	tables r --replace logs
	grep -q unchanged out
	diff -r r fresh
}

# The tiniest of games, since each kill takes two runs.
test_a_merge_keeps_every_match_after_a_kill_at_any_step_of_the_swap() {
	local call step status
	strace -o /dev/null true || skip 'strace is not installed, or may not trace'
	gzip -dc "$TINY" | sed '/^(show 5 /,$d' >start
	for game in 1 2 3 4; do
		distinct_game start $game >g$game.rcg
	done
	tables season g[13].rcg
	tables night g4.rcg
	tables without g[134].rcg
	tables with g?.rcg
	for call in /^rename fsync /^ftruncate; do
		for ((step = 1; ; step++)); do
			rm -rf w
			cp -r season w
			status=0
			ASAN_OPTIONS=detect_leaks=0 strace -o /dev/null -e trace=$call \
				-e inject=$call:signal=KILL:when=$step \
				"$ONETWO" analyze --no-plots --add -o w g2.rcg >out 2>&1 || status=$?
			exits 0 "$ONETWO" merge --no-plots -o w w night
			[ $status -eq 137 ] || break
			same_results with w >/dev/null || same_results without w
		done 2>/dev/null
		[ $status -eq 0 ]
		[ $step -gt 5 ]
		same_results with w
	done
}

test_a_swap_that_was_cut_short_is_finished() {
	tables r "$TINY"
	cp -r r whole
	mkdir r/.onetwo/results/stage
	mv r/matches.csv r/teams.csv r/.onetwo/results/stage
	mv r/.onetwo/results/{files,next}
	exits 2 "$ONETWO" compare whole r
	grep -q 'not a finished result folder' err
	tables r "$TINY"
	reused 1
	diff -r r whole
}

run_tests
