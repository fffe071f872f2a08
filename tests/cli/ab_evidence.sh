#!/usr/bin/env bash
# Which games onetwo ab takes for evidence, on made-up result folders.
# shellcheck source=tests/support/scores.sh
. "$(dirname "$0")/../support/scores.sh"

# A baseline in a, and enough games of the same build in b to pass it.
sound_runs() {
	night a Us 20 "${SOUND[@]}"
	night b Us 8 "${SOUND[@]}"
	exits 0 "$ONETWO" ab a b --team Us
}

test_games_that_both_runs_hold_are_no_evidence() {
	night a Us 50 "${SOUND[@]}"
	exits 2 "$ONETWO" ab a a --team Us
	grep -q 'the other run holds the same game' err
	cp -r a b
	night b Us 2 "${BAD[@]}"
	exits 1 "$ONETWO" ab a b --team Us
	grep -qx 'B: 8 games of Us in b, and 200 left out' out
}

test_a_season_that_has_taken_in_the_new_games_is_a_baseline_without_them() {
	night season Us 10 "${SOUND[@]}"
	night season Us 2 "${BAD[@]}"
	mkdir night
	sed '2,41d' season/matches.csv >night/matches.csv
	sed '2,81d' season/teams.csv >night/teams.csv
	exits 1 "$ONETWO" ab season night --team Us
	grep -qx 'A: 40 games of Us in season, and 8 left out' out
}

test_cut_logs_could_hide_a_loss() {
	sound_runs
	night b Us 8 "${BAD[@]}"
	set_cells b 33 48 status partial
	set_cells b 49 64 finished 0
	exits 2 "$ONETWO" ab a b --team Us -o report
	grep -q '^Of those left out, 32 could hide a loss' out
	[ "$(tail -n 2 out | head -n 1)" = 'B cannot be passed, since what was left out could hide a loss.' ]
	[ "$(grep -c ',1$' report/left_out.csv)" -eq 32 ]
}

test_one_cut_log_among_many_does_not_hold_a_build_up() {
	sound_runs
	set_cells b 1 1 status partial
	exits 0 "$ONETWO" ab a b --team Us
}

test_games_against_a_renamed_opponent_could_hide_a_loss() {
	sound_runs
	AGAINST=Them2 night b Us 4 "${BAD[@]}"
	exits 2 "$ONETWO" ab a b --team Us
	grep -q 'no game against Them2 from the left counts in the other run' out
	exits 1 "$ONETWO" ab a b --team Us --pool
}

test_games_under_another_name_of_ours_could_hide_a_loss() {
	sound_runs
	night b Us_new 4 "${BAD[@]}"
	exits 2 "$ONETWO" ab a b --team Us
	grep -q '^  B m33: neither team is called Us$' out
}

test_games_between_two_known_rivals_hide_nothing() {
	sound_runs
	play a Rival Them 1-0
	night b Rival 4 "${BAD[@]}"
	exits 0 "$ONETWO" ab a b --team Us
	grep -qx 'B: 32 games of Us in b, and 16 left out' out
}

test_drill_logs_among_the_games_do_not_take_their_place() {
	local run
	night a Us 10 "${SOUND[@]}"
	night b Us 10 "${BAD[@]}"
	for run in a b; do
		echo match,frame,last_frame,outcome,side,unum,kind,attacking,steps >$run/episodes.csv
		printf 'm%d,0,9,time,l,1,drill,l,9\n' 1 1 1 1 1 1 2 2 2 2 2 2 >>$run/episodes.csv
	done
	exits 1 "$ONETWO" ab a b --team Us
	grep -qx 'B: 38 games of Us in b, and 2 left out' out
	grep -q '^  A m1: a drill$' out
}

# drill DIR OPPONENT: six moments, of twenty runs each, in none of which anything happens.
drill() {
	END=l AGAINST=$2 night "$1" Us 6 0-0
	echo match,frame,last_frame,outcome,side,unum,kind,attacking,steps,value >"$1/episodes.csv"
	seq 0 119 | awk '{ printf "m%d,%d,%d,time,l,1,drill,l,9,0.0%d\n", 1 + $1 / 20, 10 * $1, 10 * $1 + 9, $1 % 10 }' \
		>>"$1/episodes.csv"
}

test_a_drill_in_which_our_players_crashed_or_met_others_is_not_passed() {
	drill a Them
	drill b Them
	exits 0 "$ONETWO" ab a b --team Us
	set_cells b 1 6 left_disconnected 3
	exits 1 "$ONETWO" ab a b --team Us
	grep -q "crashed, froze or never came in 6 of B's 6 moments" out
	drill others Weak
	exits 2 "$ONETWO" ab a others --team Us
	grep -q 'lacks this moment against Weak' err
}

test_another_mix_of_ends_is_no_regression() {
	END=l night a Us 9 3-0 4-0 2-0 3-0
	END=r night a Us 2 0-0 1-0 0-1 0-0
	END=l night b Us 2 3-0 4-0 2-0 3-0
	END=r night b Us 9 0-0 1-0 0-1 0-0
	exits 0 "$ONETWO" ab a b --team Us --gate goal_difference=1
	grep -q '^Goal difference: not clearly different, +0.0' out
}

test_other_settings_are_refused_unless_they_are_what_is_tested() {
	night a Us 4 "${SOUND[@]}"
	SETTINGS='half_time=10 stamina_max=4000' night b Us 4 "${BAD[@]}"
	exits 2 "$ONETWO" ab a b --team Us
	grep -q 'different server settings: half_time is .* and 10, stamina_max' err
	exits 2 "$ONETWO" ab a b --team Us --testing half_time
	grep -q 'settings: stamina_max' err
	exits 1 "$ONETWO" ab a b --team Us --testing half_time --testing server::stamina_max=4000
}

test_another_model_is_refused_unless_it_is_what_is_tested() {
	make_logs 4
	tables a logs/g1.rcg.gz
	tables b logs/g3.rcg.gz
	sed -i -E 's/("model": ")[0-9a-f]{8}/\10badf00d/' b/datapackage.json
	local team
	team=$(awk -F, 'NR == 2 { print $3 }' a/teams.csv)
	exits 2 "$ONETWO" ab a b --team "$team"
	grep -q 'different models (.* and 0badf00d)' err
	exits 2 "$ONETWO" ab a b --team "$team" --testing model
	grep -q '^B: 1 game' out
}

test_unfair_games_are_left_out_and_listed() {
	play a Us Them 1-0 2-0 0-1
	play b Us Them 1-0 2-0 0-1 0-9 0-9 0-9
	play b Us '</td>=New' 0-9
	play b Us Us 0-9
	echo 'm9,failed,,,,,,,,,' >>b/matches.csv
	set_cells b 4 4 status partial
	set_cells b 5 5 finished 0
	set_cells b 6 6 left_disconnected 2
	exits 2 "$ONETWO" ab a b --team Us -o report --all
	grep -q '^B: 3 games of Us' out
	grep -q 'B m6: a team lost players' out
	[ "$(cut -d, -f2 report/left_out.csv | sort | xargs)" = 'm4 m5 m6 m7 m8 m9 match' ]
	grep -qF 'no game against &#60;/td&#62;=New' report/ab.html
}

test_one_chance_crash_is_told_and_fails_nothing() {
	sound_runs
	set_cells b 1 1 left_disconnected 1
	exits 0 "$ONETWO" ab a b --team Us
	grep -qx "Crashes and freezes: not clearly different, in 1 of B's 32 games, and 0 of A's 80." out
}

test_our_own_crashes_and_freezes_are_a_regression() {
	local run
	END=r night a Us 5 "${SOUND[@]}"
	END=r night b Us 2 "${SOUND[@]}"
	sed -i '1s/$/,right_frozen,right_players/; 2,$s/$/,0,11/' b/matches.csv
	for run in lost frozen short absent theirs; do
		cp -r b $run
	done
	set_cells lost 1 6 right_disconnected 1
	set_cells frozen 1 6 right_frozen 1
	set_cells short 1 6 right_players 3
	set_cells absent 1 6 right_team ''
	set_cells theirs 1 6 left_disconnected 1
	for run in lost frozen short absent; do
		exits 1 "$ONETWO" ab a $run --team Us --gate goals -o report
		grep -q "^1. Players crashed, froze or never came in 6 of B's 8 games, and 0 of A's 20" out
		grep -q '^1,,crashes,' report/changes.csv
	done
	exits 2 "$ONETWO" ab a theirs --team Us
	mv out printed
	exits 1 grep -i crash printed
}

test_a_build_that_crashes_in_every_game_is_a_regression() {
	END=l night a Us 3 "${SOUND[@]}"
	END=l play b Us Them 0-9 0-9 0-9
	set_cells b 1 3 left_disconnected 11
	exits 1 "$ONETWO" ab a b --team Us -o report --all
	mv out printed
	exits 1 grep -w nan printed report/ab.csv report/changes.csv report/ab.html
}

test_two_teams_that_met_are_not_the_same_games() {
	END=l play a Us Them 1-0
	END=l play a Us Other 1-0
	END=l play a Them Other 2-0
	exits 2 "$ONETWO" ab a a --team Us --team-b Them
	grep -qx 'A: 1 game of Us in a, and 2 left out' out
	grep -qx 'B: 1 game of Them in a, and 2 left out' out
}

run_tests
