#!/usr/bin/env bash
# The verdict of onetwo ab, on made-up result folders.
# shellcheck source=tests/support/scores.sh
. "$(dirname "$0")/../support/scores.sh"

test_only_a_gate_that_is_worse_exits_1() {
	night a Us 4 4-0 5-1 3-0 6-1 4-1 5-0
	night b Next 4 0-1 1-1 0-0 1-0 0-1 1-1
	exits 1 "$ONETWO" ab a b --team Us --team-b Next --all
	grep -q '^Goal difference: worse, -4.17 ' out
	grep -Eq '^  passes +45.0 +5.0 +-40.0 ' out
	exits 0 "$ONETWO" ab a b --team Us --team-b Next --gate goals_against=1
	exits 1 "$ONETWO" ab a b --team Us --team-b Next --gate goals_against=1 --gate win_rate=0.1
}

test_a_far_better_build_passes_at_once() {
	night a Us 2 "${BAD[@]}"
	night b Us 1 "${SOUND[@]}"
	exits 0 "$ONETWO" ab a b --team Us
	grep -q '^Adjusted goal difference: better, +3.00 ' out
	[ "$(tail -n 1 out)" = 'B is better than A.' ]
}

test_too_few_games_exit_2_until_those_asked_for_are_played() {
	night a Us 2 1-0 0-1 0-2 2-0
	night b Us 2 1-0 0-1 0-2 2-0
	exits 2 "$ONETWO" ab a b --team Us -o report
	grep -q '^Goal difference: not clearly different, +0.00 ' out
	local more
	more=$(sed -n 's/^Play about \([0-9]*\) more games in each run.$/\1/p' out)
	grep -q "^goal_difference,1,open,8,8,.*,$more,0.75," report/ab.csv
	night a Us $((more / 8)) 1-0 0-1 0-2 2-0
	night b Us $((more / 8)) 1-0 0-1 0-2 2-0
	exits 2 "$ONETWO" ab a b --team Us
	night a Us $((more / 8 + 1)) 1-0 0-1 0-2 2-0
	night b Us $((more / 8 + 1)) 1-0 0-1 0-2 2-0
	exits 0 "$ONETWO" ab a b --team Us
	grep -q '^No regression' out
}

test_a_large_baseline_needs_only_more_games_of_b() {
	night a Us 40 1-0 0-1 1-2 2-1
	night b Us 1 1-0 0-1 1-2 2-1
	exits 2 "$ONETWO" ab a b --team Us
	grep -Eq '^Play about [0-9]+ more games of B' out
}

test_a_likely_loss_asks_only_for_the_games_that_would_confirm_it() {
	night a Us 3 "${SOUND[@]}"
	night b Us 1 2-1:-0.7 1-1:-0.8 1-2:-1.7 1-1:-1.6
	exits 2 "$ONETWO" ab a b --team Us
	grep -q '^Adjusted goal difference: probably worse, -1.20 ' out
	grep -Eq '^Play about [1-5] more games? of B' out
}

test_a_gain_is_confirmed_or_ruled_out() {
	night a Us 10 "${SOUND[@]}"
	night same Us 5 "${SOUND[@]}"
	night better Us 5 3-1:1.5 2-1:1.4 2-2:0.5 2-1:0.6
	exits 0 "$ONETWO" ab a same --team Us
	exits 1 "$ONETWO" ab a same --team Us --gain 1
	grep -q 'which rules out a gain of 1\.$' out
	exits 0 "$ONETWO" ab a better --team Us --gain 1
	[ "$(tail -n 1 out)" = 'B is better than A.' ]
	exits 2 "$ONETWO" ab a same --team Us --gain 0.1
}

test_either_goal_difference_fails_a_build_and_both_are_printed() {
	night a Us 10 "${SOUND[@]}"
	night lucky Us 4 2-1:-1 1-1:-1.1 1-2:-2 1-1:-1.9
	exits 1 "$ONETWO" ab a lucky --team Us
	grep -q '^Adjusted goal difference: worse, -1.50' out
	grep -q '^Goal difference: not clearly different, +0.0' out
	# One more goal is let in after the same build-up, of which the adjusted figure sees a third.
	night leaky Us 4 2-2:0.2 1-2:0.1 1-3:-0.8 1-2:-0.7
	exits 1 "$ONETWO" ab a leaky --team Us
	grep -q '^Goal difference: worse, -1.0' out
}

test_without_the_adjusted_figure_plain_goals_are_the_gate() {
	night a Us 5 "${SOUND[@]}"
	night b Us 2 0-2 0-3 0-4 0-3
	exits 1 "$ONETWO" ab a b --team Us
	grep -q 'so plain goal difference is the gate' out
}

test_an_easier_schedule_is_not_progress() {
	play a Us Weak 20-0 18-0 19-0 19-0
	night a Us 2 0-1 1-1 0-2 1-0 0-1 0-0 1-2 0-3
	play b Us Weak 20-0 18-0 19-0 21-0 17-0 19-0 20-0 18-0 20-0 18-0 19-0 21-0 17-0 19-0
	play b Us Them 0-2 1-1 0-1 1-1
	exits 0 "$ONETWO" ab b a --team Us --gate goal_difference=6
	exits 1 "$ONETWO" ab b a --team Us --gate goal_difference=6 --pool
}

test_a_lone_rout_is_no_regression() {
	play a Us Weak 28-1
	play a Us Them 3-2 4-4 3-4 4-5 1-1 2-2
	play b Us Weak 17-0
	play b Us Them 2-2 3-4 1-2 2-3 0-1 4-4
	exits 2 "$ONETWO" ab a b --team Us
}

test_the_forest_plot_shows_each_metric() {
	command -v gnuplot || skip 'gnuplot is not installed'
	night a Us 3 4-0 5-1 3-0
	night b Us 3 0-1 1-1 0-0
	exits 1 "$ONETWO" ab a b --team Us -o report
	grep -q 'Goal difference (gate)' report/forest.svg
	grep -q 'Goals against' report/forest.svg
	grep -q 'href="forest.svg"' report/ab.html
}

test_a_folder_without_measures_gets_its_totals_told() {
	night a Us 3 4-0 5-0 3-0 4-0
	night b Us 3 0-0 1-0 0-0 0-0
	exits 1 "$ONETWO" ab a b --team Us -o report
	grep -q "^1. The team .* from 40 to 3)" out
	mv out printed
	exits 1 grep 'goal_difference\|win_rate\|goals_against' printed
}

test_one_game_each_gives_no_verdict() {
	play a Us Them 9-0
	play b Us Them 0-9
	exits 2 "$ONETWO" ab a b --team Us -o report
	[ ! -s err ]
	grep -q '^Too few games' out
	exits 1 grep -rw nan report/ab.csv report/ab.html
}

test_totals_of_two_releases_are_no_change() {
	night a Us 4 4-0 5-1 3-0 6-1 4-1 5-0
	night b Us 4 4-0 5-1 3-0 6-1 4-1 5-0
	sed -i '2,$s/0,$/00,/' b/teams.csv
	exits 0 "$ONETWO" ab a b --team Us --gate goal_difference=2
	grep -q '^1. The team ' out
	sed -i 's/,default,/,,/' a/matches.csv
	exits 0 "$ONETWO" ab a b --team Us --gate goal_difference=2
	grep -q '^No change can be named' out
}

test_what_cannot_be_judged_exits_2() {
	play a Us Them 1-0 2-0
	play b Us Others 1-0 2-0
	exits 2 "$ONETWO" ab a b
	exits 2 "$ONETWO" ab a b --team us
	grep -q "no game of 'us'; did you mean Us$" err
	exits 2 "$ONETWO" ab a b --team Us
	grep -q 'no game against Others from the left counts in the other run.*--pool' err
	exits 2 "$ONETWO" ab a b --team Us --gate luck
	exits 2 "$ONETWO" ab a b --team Us --pool --gate shots
	grep -q 'cannot gate on shots' err
	sed -i 's/,1,0,0,/,0,0,0,/' b/matches.csv
	exits 2 "$ONETWO" ab a b --team Us --pool
	grep -q '^No whole games can be compared' out
}

run_tests
