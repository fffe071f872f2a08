#!/usr/bin/env bash
# onetwo explain and onetwo export scenario, as a user runs them.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

SHORT=$SAMPLES/formats/server19-v5.rcg.gz

# first_row STATUS COLUMN: from the sample game's onetwos.csv, which has no quoted cells.
first_row() {
	[ -d results ] || "$ONETWO" analyze --no-plots -o results "$GAME.rcg.gz" >/dev/null
	awk -F, -v status="$1" -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
		$at["status"] == status { print $at[name]; exit }' results/onetwos.csv
}

test_explain_agrees_with_the_table() {
	exits 0 "$ONETWO" explain "$GAME.rcg.gz" --frame "$(first_row missed frame)" --no-plots
	grep -q "^Verdict: missed.* with No. $(first_row missed wall) " out
	grep -q "Wall $(first_row missed wall): an opportunity.* gets past their No. " out
	grep -q '^  He chose .* worth .* goals' out
	[ "$(grep -c '^  [1-6]\. ' out)" = 6 ]
	exits 0 "$ONETWO" explain "$GAME.rcg.gz" --cycle "$(first_row completed cycle)" --no-plots
	grep -q "^Verdict: completed. His give to $(first_row completed wall) " out
	grep -q 'this is the frame before' out
}

test_explain_names_the_largest_regret_as_the_table_does() {
	local frame did best
	first_row missed frame >/dev/null
	IFS=, read -r frame did best < <("$ONETWO" query results "SELECT frame, did_p, best_unum
		FROM decisions WHERE counted AND fault = 'choice' AND best = 'pass' AND did_p BETWEEN 0.01 AND 0.99
		ORDER BY regret DESC LIMIT 1" | tail -n 1)
	exits 0 "$ONETWO" explain "$GAME.rcg.gz" --frame "$frame" --no-plots
	grep -q "^  He chose .* $(awk -v p="$did" 'BEGIN { printf "%.0f", 100 * p }')% of the time" out
	grep -q "^  Better was a .*pass to $best," out
}

test_explain_says_why_not() {
	exits 0 "$ONETWO" explain "$SHORT" --frame 0 --player l1 --no-plots
	grep -q 'starts in play_on' out
	exits 0 "$ONETWO" explain "$SHORT" --cycle 150 --player l1 --no-plots
	grep -q 'does not have the ball' out
	grep -q '2\. .*not asked' out
}

# ask SQL NAME...: read the first row of the answer into those variables.
ask() {
	IFS=, read -r "${@:2}" < <("$ONETWO" query results "$1" | sed -n 2p)
}

test_a_set_piece_is_explained_from_its_award_to_its_kick() {
	local cycle wait team unum cost at
	first_row missed frame >/dev/null
	ask "SELECT cycle, wait, team, unum, printf('%.3f', cost) FROM set_pieces
		WHERE kind = 'kick_in' AND delivery = 'long' AND outcome = 'lost'" cycle wait team unum cost
	for at in $((cycle - wait)) "$cycle"; do
		exits 0 "$ONETWO" explain results --cycle "$at" --no-plots
		grep -q "^A kick-in for $team " out
		grep -q "^  No. $unum took it in cycle $cycle " out
		grep -q '^  It was played long' out
		grep -qx "  His side lost the ball, which cost $cost goals." out
		[ "$(grep -ci one-two out || true)" -eq 0 ]
	done
	exits 0 "$ONETWO" explain results --cycle $((cycle - wait - 1)) --no-plots
	[ "$(grep -c kick-in out || true)" -eq 0 ]
}

test_a_foul_and_a_goal_are_explained_as_such() {
	local frame cycle team unum other when
	first_row missed frame >/dev/null
	ask "SELECT frame, f.cycle, f.team, f.unum, f.other_unum FROM events AS f JOIN events AS c USING (frame)
		WHERE f.event = 'foul' AND c.event = 'card'" frame cycle team unum other
	for when in "--cycle=$cycle" "--frame=$frame" "--frame=$((frame + 5))"; do
		exits 0 "$ONETWO" explain "$GAME.rcg.gz" "$when" --no-plots
		grep -q "^A foul by $team " out
		grep -q "^  In cycle $cycle, No. $unum fouled their No. $other " out
		grep -qx "  No. $unum got a yellow card." out
		grep -q '^  A.* free kick followed' out
		[ "$(grep -ci one-two out || true)" -eq 0 ]
	done
	ask "SELECT cycle, unum FROM events WHERE event = 'goal'" cycle unum
	exits 0 "$ONETWO" explain results --cycle "$cycle" --no-plots
	grep -q "^  No. $unum scored in cycle $cycle" out
}

test_a_match_of_a_folder_is_explained_as_its_log_is_with_the_folders_options() {
	local cycle
	mkdir logs elsewhere
	cp "$SHORT" logs/short.rcg.gz
	tar -cf logs/day.tar -C "$SAMPLES/odd" shoot-out.rcg.gz
	exits 0 "$ONETWO" analyze --no-plots --rule classic -o first logs/short.rcg.gz
	exits 0 "$ONETWO" analyze --no-plots --rule classic --add -o first logs/day.tar
	exits 0 "$ONETWO" merge --no-plots -o results first
	ask "SELECT cycle FROM decisions WHERE match = 'short'" cycle
	"$ONETWO" explain "$SHORT" --cycle "$cycle" --rule classic --no-plots >classic.txt
	"$ONETWO" explain "$SHORT" --cycle "$cycle" --no-plots >search.txt
	exits 1 cmp classic.txt search.txt
	cd elsewhere
	"$ONETWO" explain ../results --match short --cycle "$cycle" --no-plots | cmp - ../classic.txt
	"$ONETWO" explain ../results --match short.rcg.gz --cycle "$cycle" --rule search --no-plots | cmp - ../search.txt
	"$ONETWO" explain ../logs --match short --cycle "$cycle" --no-plots | cmp - ../search.txt
	exits 0 "$ONETWO" explain ../results --match shoot-out --frame 5 --no-plots
	[ ! -s err ]
	exits 2 "$ONETWO" explain ../results --cycle 1
	grep -q 'holds 2 matches; name one' err
	exits 2 "$ONETWO" explain ../results --match long --cycle 1
	grep -q "no match 'long'" err
}

test_a_folder_tells_of_no_home_and_finds_its_log_after_both_have_moved() {
	mkdir home
	cp "$SHORT" home/game.rcg.gz
	exits 0 "$ONETWO" analyze --no-plots -o home/results "$PWD/home/game.rcg.gz"
	exits 1 grep -r home home/results/.onetwo
	mv home away
	exits 0 "$ONETWO" explain away/results --cycle 5 --no-plots
	[ ! -s err ]
}

test_under_another_model_the_log_is_named_by_its_whole_path() {
	cp "$SHORT" game.rcg.gz
	exits 0 "$ONETWO" analyze --no-plots --model "$ROOT/tests/released/81f658d/fitted.model" game.rcg.gz
	exits 0 "$ONETWO" explain results --cycle 5 --no-plots
	grep -qF "another model, from $(pwd -P)/game.rcg.gz" err
}

test_without_its_log_a_match_is_explained_from_the_tables() {
	local cycle
	cp "$GAME.rcg.gz" game.rcg.gz
	exits 0 "$ONETWO" analyze --no-plots game.rcg.gz
	cycle=$(first_row missed cycle)
	"$ONETWO" explain results --cycle "$cycle" --no-plots >whole
	mkdir moved
	mv game.rcg.gz moved
	cp "$SHORT" game.rcg.gz
	exits 0 "$ONETWO" explain results --match game --cycle "$cycle"
	grep -q 'no longer at /.*/game.rcg.gz' err
	grep -q '^Verdict: missed' out
	grep -q '^  He chose' out
	[ "$(grep -vxFf whole out | cut -d' ' -f1)" = Player: ]
	exits 2 "$ONETWO" explain results --cycle "$cycle" -o why.svg
	grep -q 'why.svg: cannot be drawn without the log' err
	exits 2 "$ONETWO" explain results --cycle 99999
	grep -q 'no cycle 99999' err
	exits 0 "$ONETWO" analyze --no-plots --add moved
	"$ONETWO" explain results --cycle "$cycle" --no-plots | cmp - whole
}

test_a_folder_of_an_earlier_release_is_explained_by_its_own_figures() {
	local match cycle unused
	ln -s "$ROOT/tests/released/c09085a/results" results
	ask "SELECT match, cycle, printf('%.3f', unused) FROM onetwos WHERE status = 'missed'" match cycle unused
	exits 0 "$ONETWO" explain results --match "$match" --cycle "$cycle"
	grep -q "^Verdict: missed.* worth $unused goals more" out
	grep -q 'another model' err
}

test_explain_draws_a_picture() {
	command -v gnuplot >/dev/null || skip 'no gnuplot'
	exits 0 "$ONETWO" explain "$SHORT" --cycle 150
	grep -q 'Cycle .*, player' explain-150.svg
	exits 0 "$ONETWO" explain "$SHORT" --cycle 100
	grep -q 'Cycle .*: A kick-in for' explain-100.svg
	exits 1 grep 'spoils a wall' explain-100.svg
	exits 2 "$ONETWO" explain "$SHORT" --cycle 150 -o missing/why.png
	grep -q missing/why.png err
}

test_explain_without_gnuplot_still_answers() {
	exits 0 env PATH=/nowhere "$ONETWO" explain "$SHORT" --cycle 150
	grep -q Verdict out
	grep -q gnuplot err
}

test_a_moment_that_the_log_lacks_is_refused() {
	exits 2 "$ONETWO" explain "$SHORT" --cycle 99999
	grep -q 'v5.rcg.gz: no cycle 99999: the log runs from' err
	exits 2 "$ONETWO" export scenario "$SHORT" --frame 99999
	grep -q 'no frame 99999' err
	exits 2 "$ONETWO" explain "$SHORT"
	grep -q 'either --cycle or --frame' err
	exits 2 "$ONETWO" explain "$SHORT" --cycle 1 --player l12
	exits 2 "$ONETWO" explain "$SAMPLES/odd/three-against-two.rcg.gz" --cycle 1 --player l9
	grep -q 'l9 is not on the pitch' err
	exits 2 "$ONETWO" explain nothing.rcg --cycle 1
}

test_scenario_has_the_numbers_of_the_log() {
	exits 0 "$ONETWO" export scenario "$SHORT" --cycle 150 --left Us
	gzip -dc "$SHORT" | grep '^(show 150 ' | tr -d '()' >show
	awk '{ printf "(move (ball) %.4f %.4f 0.0000 %.4f %.4f)\n", $4, $5, $6, $7
		printf "(change_player_type Us 1 %d)\n", $10
		printf "(move (player Us 1) %.4f %.4f %.4f %.4f %.4f)\n", $12, $13, $16, $14, $15 }' show |
		sed 's/-0\.0000/0.0000/g' >wanted
	[ "$(grep -cFxf wanted out)" = 3 ]
	[ "$(grep -c '^(move (player' out)" = 22 ]
	[ "$(tail -n 1 out)" = '(change_mode play_on)' ]
	"$ONETWO" export scenario "$SHORT" --cycle 100 | tail -n 1 | mentions -x '(change_mode kick_in_r)'
	"$ONETWO" export scenario "$SHORT" --cycle 150 --left Us -o saved
	cmp out saved
}

test_scenario_refuses_a_name_that_would_break_a_command() {
	exits 2 "$ONETWO" export scenario "$SHORT" --cycle 150 --right 'A) (start'
	grep -q -- --right err
	[ ! -s out ]
}

test_scenario_does_not_write_over_a_log() {
	cp "$SHORT" game.rcg.gz
	exits 2 "$ONETWO" export scenario game.rcg.gz --cycle 150 -o game.rcg.gz
	cmp "$SHORT" game.rcg.gz
}

run_tests
