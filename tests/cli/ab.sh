#!/usr/bin/env bash
# onetwo ab, on made-up result folders.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

# play DIR TEAM OPPONENT SCORE...: add games, on alternating sides. Each goal takes ten passes.
play() {
	local dir=$1 team=$2 opponent=$3 score ours theirs
	mkdir -p "$dir"
	if [ ! -e "$dir/matches.csv" ]; then
		echo match,status,left_team,right_team,left_goals,right_goals,finished,left_disconnected,right_disconnected >"$dir/matches.csv"
		echo match,side,goals,goals_against,passes >"$dir/teams.csv"
	fi
	for score in "${@:4}"; do
		local id sides=(l r)
		id=$(wc -l <"$dir/matches.csv") ours=${score%-*} theirs=${score#*-}
		if ((id % 2)); then
			echo "m$id,ok,$team,$opponent,$ours,$theirs,1,0,0"
		else
			sides=(r l)
			echo "m$id,ok,$opponent,$team,$theirs,$ours,1,0,0"
		fi >>"$dir/matches.csv"
		echo "m$id,${sides[0]},$ours,$theirs,${ours}0" >>"$dir/teams.csv"
		echo "m$id,${sides[1]},$theirs,$ours,${theirs}0" >>"$dir/teams.csv"
	done
}

test_only_a_gate_that_is_worse_exits_1() {
	play a Us Them 4-0 5-1 3-0 6-1 4-1 5-0
	play b Next Them 0-1 1-1 0-0 1-0 0-1 1-1
	exits 1 "$ONETWO" ab a b --team Us --team-b Next
	grep -q '^Goal difference: worse, -4.17 ' out
	grep -Eq '^  Passes +45.0 +5.0 +-40.0 ' out
	exits 0 "$ONETWO" ab b a --team Next --team-b Us
	grep -q '^B is better than A' out
	exits 0 "$ONETWO" ab a b --team Us --team-b Next --gate goals_against
	exits 1 "$ONETWO" ab a b --team Us --team-b Next --gate goals_against --gate win_rate=0.1
}

test_an_open_question_says_how_many_games_it_needs() {
	play a Us Them 1-0 0-0 0-2 3-0 1-0 0-0 2-0 0-1
	play b Us Them 3-0 1-0 4-0 0-0 6-0 2-0
	exits 0 "$ONETWO" ab a b --team Us -o report
	grep -q '^Goal difference: not clearly different, +2.17 (-0.21 to +4.54), p 0.069' out
	grep -Eq 'about [0-9]+ more games in each run' out
	grep -q '^goal_difference,1,open,8,6,0.5,2.66666667,2.16666667,-0.20908420' report/ab.csv
}

test_an_easier_schedule_is_not_progress() {
	play a Us Weak 20-0 18-0
	play a Us Strong 0-1 1-1 0-2 1-0 0-1 0-0 1-2 0-3
	play b Us Weak 20-0 18-0 19-0 21-0 17-0 19-0 20-0 18-0
	play b Us Strong 0-2 1-1
	exits 0 "$ONETWO" ab b a --team Us
	exits 1 "$ONETWO" ab b a --team Us --pool
}

test_a_lone_rout_is_no_regression() {
	play a Us Weak 28-1
	play a Us Them 3-2 4-4 3-4 4-5 1-1 2-2
	play b Us Weak 17-0
	play b Us Them 2-2 3-4 1-2 2-3 0-1 4-4
	exits 0 "$ONETWO" ab a b --team Us
}

test_unfair_games_are_left_out_and_listed() {
	play a Us Them 1-0 2-0 0-1
	play b Us Them 1-0 2-0 0-1 0-9 0-9 0-9
	play b Us '</td>=New' 0-9
	play b Us Us 0-9
	echo 'm9,failed,,,,,,,' >>b/matches.csv
	set_cell b/matches.csv 5 status partial
	set_cell b/matches.csv 6 finished 0
	set_cell b/matches.csv 7 right_disconnected 2
	exits 0 "$ONETWO" ab a b --team Us -o report
	grep -q '^B: 3 games of Us' out
	grep -q 'B m6: a team lost players' out
	[ "$(cut -d, -f2 report/left_out.csv | sort | xargs)" = 'm4 m5 m6 m7 m8 m9 match' ]
	grep -qF 'no game against &#60;/td&#62;=New' report/ab.html
}

test_the_forest_plot_shows_each_metric() {
	command -v gnuplot || skip 'gnuplot is not installed'
	play a Us Them 4-0 5-1 3-0
	play b Us Them 0-1 1-1 0-0
	exits 1 "$ONETWO" ab a b --team Us -o report
	grep -q 'Goal difference (gate)' report/forest.svg
	grep -q 'Goals against' report/forest.svg
	grep -q 'src="forest.svg"' report/ab.html
}

test_measures_have_readable_names_and_one_count() {
	command -v gnuplot || skip 'gnuplot is not installed'
	play a Us Them 4-0 5-0 3-0 4-0
	play b Us Them 0-0 1-0 0-0 0-0
	exits 1 "$ONETWO" ab a b --team Us -o report --gate 'games won (%)=0.1' --gate goals
	grep -Eq '^  Games won \(%\) +100.0 +25.0 +-75.0 ' out
	grep -q 'catch a worsening by 10 with' out
	grep -q '^Of 5 measures: 0 better, 2 worse, 1 just different, 2 open' out
	grep -q 'All 5 measures' report/ab.html
	grep -q 'of 5 measures' report/forest.svg
	[ "$(wc -l <report/ab.csv)" -eq 6 ]
	mv out printed
	exits 1 grep 'goal_difference\|win_rate\|goals_against' printed report/ab.html report/forest.svg
}

test_one_game_each_gives_no_verdict() {
	play a Us Them 9-0
	play b Us Them 0-9
	exits 2 "$ONETWO" ab a b --team Us -o report
	grep -q 'too few games' err
	grep -q '^Too few games' out
	exits 1 grep -rw nan report/ab.csv report/ab.html
}

test_what_cannot_be_judged_exits_2() {
	play a Us Them 1-0 2-0
	play b Us Others 1-0 2-0
	exits 2 "$ONETWO" ab a b
	exits 2 "$ONETWO" ab a b --team us
	grep -q "no game of 'us'; its teams include Us, Them$" err
	exits 2 "$ONETWO" ab a b --team Us
	grep -q 'no opponent in common' err
	exits 2 "$ONETWO" ab a a --team Us --gate luck
	exits 2 "$ONETWO" ab a a --team Us --gate shots
	grep -q 'cannot gate on shots' err
	set_cell a/matches.csv 2 status fine
	exits 2 "$ONETWO" ab a a --team Us
	grep -q "line 2: the status 'fine'" err
	set_cell a/matches.csv 2 status ok
	sed -i 's/,1,0,0$/,0,0,0/' b/matches.csv
	exits 2 "$ONETWO" ab a b --team Us
	grep -q 'no game of Us counts (m2: ended early)' err
}

test_irregular_games_are_left_out_also_of_older_folders() {
	play a Us Them 1-0 2-0 0-1
	play b Us Them 1-0 2-0 0-1 0-9
	cp -r b older
	sed -i '1s/$/,irregular/; 2,4s/$/,/; 5s/$/,Us had 10 frozen players/' b/matches.csv
	exits 0 "$ONETWO" ab a b --team Us
	grep -q 'B m4: Us had 10 frozen players' out
	sed -i '1s/$/,left_players/; 2,4s/$/,11/; 5s/$/,3/' older/matches.csv
	exits 0 "$ONETWO" ab a older --team Us
	grep -q 'B m4: a team had fewer than 11 players' out
}

run_tests
