#!/usr/bin/env bash
# Adding a game writes little more than that game, and still gives the folder of one run.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

# report DIR ARGUMENT...: analyse with a report.
report() {
	exits 0 "$ONETWO" analyze --match-plots none -o "$@"
}

# hold FILE...: keep them open, so that no new file can get their numbers, and print those.
hold() {
	local file descriptor
	for file; do
		# shellcheck disable=SC2034 # only the opening matters
		exec {descriptor}<"$file"
	done
	stat -c %i "$@" >numbers
}

test_the_files_of_other_matches_stay_in_place() {
	local files=(r/events.csv r/tracks/g1.js r/report/g1.html r/report/g1.rows.js)
	make_logs 4
	report r logs/g[13].rcg.gz
	hold "${files[@]}"
	report r --add logs/g4.rcg.gz
	report r --add logs
	stat -c %i "${files[@]}" | cmp numbers -
	report whole logs
	diff -r whole r
}

# renamed TEAM NUMBER: a short game in which that team plays on the left.
renamed() {
	distinct_game "$SHORT" "$2" | sed -E "/^\(team /s/^(\(team [0-9]+) [^ ]+/\1 $1/" >"g$2.rcg"
}

test_only_the_pages_of_the_teams_that_played_are_drawn_again() {
	local files
	renamed Ants 1 && renamed Bees 2 && renamed Bees 3 && renamed Cats 4
	report r g[12].rcg
	files=(r/report/{team,scout}.{Ants,*.vs.Ants}.html)
	hold "${files[@]}"
	report r --add g3.rcg
	stat -c %i "${files[@]}" | cmp numbers -
	report r --add g4.rcg
	report whole g?.rcg
	diff -r whole r
}

test_the_team_pages_keep_the_standards_of_the_model() {
	local game
	sed -E 's/^(range [^ ]+ [^ ]+) .*/\1 900 901 5/' "$ROOT/src/model/builtin.model" >own.model
	for game in {1..6}; do
		renamed Ants "$game"
	done
	report r --model own.model g[1-5].rcg
	report r --model own.model --add g6.rcg
	report whole --model own.model g?.rcg
	diff -r whole r
	report built-in g?.rcg
	exits 1 cmp {built-in,r}/report/team.Ants.html
}

test_a_page_is_drawn_again_if_its_rows_or_options_change_or_it_is_gone() {
	make_logs 4
	report r logs/g1.rcg.gz
	touch -d '1 minute ago' r/.onetwo/index
	set_cell r/matches.csv 2 left_goals 7
	report r --add logs/g2.rcg.gz
	grep -q '7–0' r/report/g1.html
	rm r/report/g1.html
	report r --add logs/g3.rcg.gz
	[ -s r/report/g1.html ]
	command -v gnuplot || skip 'gnuplot is not installed'
	exits 0 "$ONETWO" analyze --add -o r logs/g4.rcg.gz
	[ -d r/plots/g1 ]
}

test_a_backup_made_of_links_is_left_as_it_was() {
	make_logs 2
	tables r logs/g1.rcg.gz
	cp -r r copied
	cp -al r linked
	tables r --add logs/g2.rcg.gz
	same_results copied linked
}

test_a_table_that_was_sorted_keeps_its_rows() {
	make_logs 3
	tables r logs/g[13].rcg.gz
	{ head -n 1 r/flights.csv && tail -n +2 r/flights.csv | sort -t, -k3,3n; } >sorted
	touch -r r/flights.csv sorted
	mv sorted r/flights.csv
	tables r --add logs/g2.rcg.gz
	tables whole logs
	diff <(sort whole/flights.csv) <(sort r/flights.csv)
}

test_a_size_limit_stops_it_before_any_table_changes() {
	make_logs 9
	tables r logs/g[1-8].rcg.gz
	cp -r r before
	(
		ulimit -f $(($(stat -c %s r/*.csv | sort -n | tail -n 1) / 1024))
		exits 2 "$ONETWO" analyze --no-plots --add -o r logs/g9.rcg.gz
	)
	grep -q 'File too large' err
	same_results before r
}

run_tests
