#!/usr/bin/env bash
# Which pages and plots a result folder gets.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"
# shellcheck source=tests/support/results.sh
. "$ROOT/tests/support/results.sh"

SHORT=$SAMPLES/formats/server19-v5.rcg.gz

need_gnuplot() {
	command -v gnuplot >/dev/null || skip 'gnuplot is not installed'
}

# standing TEAM PLAYED WON DRAWN LOST
standing() {
	grep -q ">$1<.*<td>$2<td>$3<td>$4<td>$5<td>" results/report.html
}

test_odd_games_get_their_pages_and_every_plot_is_on_one() {
	local plot
	need_gnuplot
	gzip -dc "$SHORT" | sed '/^(show/q' >one-frame.rcg || true
	exits 0 "$ONETWO" analyze one-frame.rcg "$SAMPLES"/odd/{shoot-out,three-against-two}.rcg.gz "$GAME.rcg.gz"
	cd results
	for plot in plots/*.svg plots/*/*.svg; do
		grep -q '</svg>' "$plot"
		grep -Fq "$plot" report.html report/*.html
	done
	grep -q 'on penalties' report/shoot-out.html
	exits 1 grep -E '<section id="(onetwos|formation|defence|stamina)"' report/one-frame.html
}

test_the_report_does_not_depend_on_the_thread_count() {
	need_gnuplot
	exits 0 "$ONETWO" analyze -j 1 -o one "$SHORT" "$GAME.rcg.gz"
	exits 0 "$ONETWO" analyze -j 4 -o four "$SHORT" "$GAME.rcg.gz"
	diff -r one/plots four/plots
	diff -r one/report four/report
	cmp one/report.html four/report.html
}

test_a_large_batch_gets_batch_plots_and_a_page_for_each_match() {
	need_gnuplot
	mkdir logs
	for i in $(seq 21); do
		distinct_game "$SHORT" "$i" >"logs/g$i.rcg"
	done
	exits 0 "$ONETWO" analyze --plot-format png logs
	[ "$(head -c 4 results/plots/batch_margins.png | tail -c 3)" = PNG ]
	[ ! -e results/plots/g1 ]
	[ "$(find results/report -name 'g*.html' | wc -l)" -eq 21 ]
	standing HELIOS_base 21 0 21 0
}

test_unfair_games_are_left_out_of_standings_and_means() {
	mkdir logs
	for i in $(seq 10); do
		distinct_game "$SHORT" "$i" >"logs/g$i.rcg"
	done
	head -c 200000 "$SHORT" >logs/cut.rcg.gz
	cp "$ROOT/tests/faults/own-goal.rcg.gz" "$SAMPLES/odd/three-against-two.rcg.gz" logs
	exits 3 env PATH=/nowhere "$ONETWO" analyze logs
	grep -Eq '^HELIOS_base +10 ' out
	grep -q 'or irregular: 3 of 13 games' out
	standing HELIOS_base 10 0 10 0
	standing Three 0 0 0 0
	grep -q 'or irregular: 3 of 13 games' results/report.html
	grep -q '2 of 13 logs are of irregular or unfinished games' results/report.html
	grep -q 'left out of standings and means:</b> Three had 3' results/report/three-against-two.html
}

test_damaged_logs_are_named_and_pages_need_no_gnuplot() {
	echo 'not a log' >bad.rcg
	head -c 200000 "$SHORT" >cut.rcg.gz
	exits 3 env PATH=/nowhere "$ONETWO" analyze bad.rcg cut.rcg.gz
	[ "$(grep -c 'gnuplot-nox' err)" -eq 1 ]
	grep -q '2 of 2 logs could not be read in full' results/report.html
	grep -q 'failed</span> bad.rcg' results/report.html
	grep -q 'This log is damaged' results/report/cut.html
	[ ! -e results/report/bad.html ]
	[ ! -e results/plots ]
	exits 1 grep '<img' results/report.html results/report/cut.html
}

test_a_gnuplot_that_fails_is_said_and_holds_back_nothing_else() {
	local status
	mkdir bin
	for status in 127 1 0; do
		printf '#!/bin/sh\necho "libgd is gone" >&2\nexit %d\n' $status >bin/gnuplot
		chmod +x bin/gnuplot
		exits 2 env PATH="$PWD/bin" "$ONETWO" analyze "$SHORT"
		[ "$(grep -c "gnuplot failed .* status $status: libgd is gone" err)" -eq 1 ]
		[ -s results/events.csv ]
		exits 1 grep '<img' results/report.html results/report/server19-v5.html
		exits 2 env PATH="$PWD/bin" "$ONETWO" explain --cycle 50 "$SHORT"
		grep -q "status $status: libgd is gone" err
	done
}

test_a_coin_toss_names_its_winner() {
	exits 0 env PATH=/nowhere "$ONETWO" analyze "$ROOT/tests/faults/coin-toss.rcg.gz"
	grep -q "($(awk -F, '$5 == "win" { print $3 }' results/teams.csv) won the coin toss)" results/report.html
}

test_merge_makes_the_same_pages_without_the_logs() {
	exits 0 "$ONETWO" analyze --no-plots -o tables "$GAME.rcg.gz"
	exits 0 env PATH=/nowhere "$ONETWO" analyze -o direct "$GAME.rcg.gz"
	exits 0 env PATH=/nowhere "$ONETWO" merge -o merged tables
	grep -q -e '--match-plots all' direct/report/2026*.html
	diff -r direct/report merged/report
	diff -r direct/tracks merged/tracks
	[ "$(cat merged/tracks/*.js | wc -c)" -le 500000 ]
}

test_a_folder_from_a_release_with_fewer_tables_gets_a_report() {
	need_gnuplot
	exits 0 "$ONETWO" analyze --no-plots -o old "$GAME.rcg.gz"
	find old -maxdepth 1 -name '*.csv' ! -name matches.csv ! -name teams.csv ! -name players.csv ! -name onetwos.csv -delete
	rm old/datapackage.json
	exits 0 "$ONETWO" merge -o merged old
	grep -q ',completed,' merged/report/*.rows.js
}

run_tests
