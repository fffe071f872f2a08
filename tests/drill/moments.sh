#!/usr/bin/env bash
# onetwo drill --moments against a stand-in server, and ab on two such drills.
# shellcheck source=tests/support/server.sh
. "$(dirname "$0")/../support/server.sh"

# drill STATUS DIR HABIT OPTION...: the right team has the habit.
drill() {
	local status=$1 folder=$2 habit=$3
	shift 3
	exits "$status" "$ONETWO" drill -o "$folder" --no-plots --moments moments.csv --steps 20 \
		--left "$(team Reds still)" --right "$(team Blues "$habit")" "$@" game.rcg
}

test_each_moment_is_a_match_with_its_runs() {
	prepare_stand_in
	printf '%s\n' 'Shots' 'Frame;Why;MATCH' '21;a corner;game.rcg' '20;a shot;game' '20;again;game' \
		'22;offside;game' >moments.csv
	drill 0 run sound --runs 2
	mentions '1 of 3 rows are left out, as line 6 is: the ball is dead' err
	mentions -x '4 runs with Reds attacking' out
	mentions -x '  caught  *2  *50%' out
	[ "$(column run/episodes.csv match)" = 'game@20 game@20 game@21 game@21' ]
	[ "$(column run/episodes.csv outcome)" = 'caught caught time time' ]
	[ "$(column run/episodes.csv attacking)" = 'l l l l' ]
	[ "$(column run/episodes.csv unum)" = '1 1  ' ]
	[ "$(column run/episodes.csv steps)" = '9 9 0 0' ]
	[ "$(column run/episodes.csv last_frame)" = '9 19 110 221' ]
	zcat run/logs/game@21.rcg.gz | mentions -x '(playmode 1 corner_kick_l)'
	zcat run/logs/game@21.rcg.gz | mentions -F '((r 3) 1 0x1 48.0000 20.0000 '
	nothing_is_left

	exits 0 "$ONETWO" analyze --no-plots -o again run/logs
	cmp run/episodes.csv again/episodes.csv
	exits 0 "$ONETWO" team run --team Reds
	mentions 'left out: a drill (2)' out
}

test_offences_of_a_kick_before_the_run_are_called() {
	prepare_stand_in
	python3 "$STAND_IN" scenes >game.rcg
	printf '%s\n' match,frame,fault,side game,12,offside,l game,24,Foul,r game,25,, >moments.csv
	exits 0 "$ONETWO" drill -o run --no-plots --moments moments.csv --runs 1 --steps 30 \
		--left "$(team Reds)" --right "$(team Blues)" game.rcg
	mentions 'line 4 is: the keeper holds the ball' err
	[ "$(column run/episodes.csv outcome)" = 'whistle whistle' ]
	[ "$(column run/episodes.csv recurred)" = '1 1' ]
	zcat run/logs/game@12.rcg.gz | mentions '^(playmode [0-9]* offside_l)'
	zcat run/logs/game@24.rcg.gz | mentions '^(playmode [0-9]* back_pass_r)'
	# A free kick in front of one's own goal is worse than one far up the pitch.
	column run/episodes.csv value | awk '{ exit !($2 < $1 && $2 < -0.02) }'
}

test_a_fault_is_looked_for_in_each_run() {
	prepare_stand_in
	python3 "$STAND_IN" scenes >scenes.rcg
	printf '%s\n' match,frame,side,unum,fault game,20,r,,goal_conceded game,15,l,9,lost_ball \
		game,21,l,9,stamina scenes,12,r,1,catch_not_tried >moments.csv
	drill 0 weak weak --runs 2 --steps 45 scenes.rcg
	mentions 'line 4: a drill cannot look for this fault' err
	mentions -x 'The fault catch_not_tried came back in 2 of 2 runs (100%), and at 1 of 1 moment.' out
	mentions -x 'The fault lost_ball came back in 0 of 2 runs (0%), and at 0 of 1 moment.' out
	[ "$(column weak/episodes.csv recurred)" = '0 0 1 1   1 1' ]
	column weak/episodes.csv value | awk '{ exit !($1 > 0.05 && $1 < 1 && $3 == 1) }'
	drill 0 sound sound --runs 1 --steps 45 scenes.rcg
	[ "$(column sound/episodes.csv recurred)" = '0 0  0' ]
	column sound/episodes.csv value | awk '{ exit !($2 < $1 / 2) }'
	exits 0 "$ONETWO" analyze --no-plots -o again weak/logs
	cmp weak/episodes.csv again/episodes.csv
}

test_advice_is_played_both_ways() {
	local options=(--no-plots --advice advice.csv --steps 25 game.rcg)
	prepare_stand_in
	# His own shot goes to the keeper, and the advised one into the corner.
	printf '%s\n' match,frame,side,unum,did_value,best,best_x,best_y,best_speed,best_value \
		game,19,l,9,0.1,shot,52.5,-5,2.7,0.7 game,18,l,9,0.1,onetwo,40,0,2,0.2 \
		game,17,l,9,0.1,pass,40,0,2,0.1 game,16,l,9,0.1,pass,40,0,2,0.2 >advice.csv
	exits 0 "$ONETWO" drill -o run "${options[@]}" --left "$(team Reds)" --right "$(team Blues)"
	mentions '1 row has no advice' err
	mentions '2 of 3 rows are left out, .* no kick of this player' err
	[ "$(column run/episodes.csv way)" = 'chosen advised chosen advised' ]
	[ "$(column run/episodes.csv outcome)" = 'time goal time goal' ]
	[ "$(column run/episodes.csv stated)" = '0.1000 0.7000 0.1000 0.7000' ]
	mentions -x 'Stated gain: 0.600 goals a moment' out
	mentions '^Real gain: 1.000 goals a moment' out
	# The log shows his kick in each run. His own is as logged, and each advised one has its noise.
	[ "$(column run/decisions.csv unum)" = '9 9 9 9' ]
	zcat run/logs/game@19.rcg.gz | grep -A1 '^(msg.*kick' | grep '^(show' | cut -d' ' -f4,5 >balls
	[ "$(grep -c '32.6000 1.5000' balls)" -eq 2 ]
	[ "$(sort -u balls | wc -l)" -eq 3 ]

	exits 0 "$ONETWO" drill -o turned "${options[@]}" --team Blues --runs 1 \
		--left "$(team Blues)" --right "$(team Reds)"
	[ "$(column turned/episodes.csv attacking) $(column turned/episodes.csv outcome)" = 'r r time goal' ]
	moments game,19
	exits 2 "$ONETWO" drill -o other --advice moments.csv --left a --right b game.rcg
	mentions "no column 'side'; --advice takes whole rows of decisions.csv" err
}

test_a_team_is_followed_to_either_end() {
	prepare_stand_in
	moments game,20
	drill 0 run sound --runs 1 --team Blues
	[ "$(column run/episodes.csv attacking)" = r ]
	[ "$(column run/episodes.csv outcome)" = goal ]
	[ "$(column run/episodes.csv unum)" = 9 ]
	[ "$(column run/matches.csv right_goals)" = 1 ]
	drill 2 other sound --team Greens
	mentions -e 'the team that --team names is not in this match' err
}

test_an_earlier_result_is_safe() {
	prepare_stand_in
	moments game,20
	drill 0 run sound --runs 1
	cp -r run before
	rm notes/arguments
	drill 2 run weak --runs 1
	mentions -e --replace err
	[ ! -e notes/arguments ]
	FAULT=options drill 2 run weak --replace
	exits 2 "$ONETWO" drill -o run --replace --moments run/episodes.csv --left a --right b run/logs
	mentions run/episodes.csv err
	diff -r --exclude .onetwo before run
	drill 0 run weak --runs 1 --replace
	[ "$(column run/episodes.csv outcome)" = goal ]
}

has_logged() {
	[ -n "$(find "$1" -name '*.rcg.gz')" ]
}

test_finished_runs_are_kept() {
	local pid status=0
	prepare_stand_in
	moments game,20
	drill 3 run frail --runs 5
	[ "$(grep -c caught run/episodes.csv)" -eq 4 ]

	"$ONETWO" drill -o cut --no-plots --moments moments.csv --runs 1000 \
		--left "$(team Reds still)" --right "$(team Blues)" game.rcg >out 2>err &
	pid=$!
	eventually has_logged cut
	kill "$pid"
	wait "$pid" || status=$?
	[ "$status" -eq 2 ]
	mentions "^onetwo: $(grep -c caught cut/episodes.csv) of 1000 runs were finished" err
	nothing_is_left
}

has_a_whole_run() {
	[ "$(zcat "$1"/*.rcg.gz 2>/dev/null | grep -c '^(msg ')" -ge 2 ]
}

test_finished_runs_outlive_a_kill() {
	local pid runs=cut/.onetwo/results/runs
	prepare_stand_in
	moments game,20
	"$ONETWO" drill -o cut --no-plots --moments moments.csv --runs 1000 \
		--left "$(team Reds still)" --right "$(team Blues)" game.rcg >out 2>err &
	pid=$!
	eventually has_a_whole_run "$runs"
	kill -KILL "$pid"
	wait "$pid" || true
	drill 2 cut sound --runs 1
	mentions -F "$runs holds the runs" err
	"$ONETWO" analyze --no-plots -o cut "$runs" >out 2>err || [ $? -eq 3 ]
	mentions caught cut/episodes.csv
	drill 0 cut weak --runs 1 --replace
	[ "$(column cut/episodes.csv outcome)" = goal ]
	[ ! -e "$runs" ]
}

test_two_teams_of_one_name_are_explained() {
	prepare_stand_in
	moments game,20
	exits 2 "$ONETWO" drill -o run --moments moments.csv game.rcg \
		--left "$(team Reds)" --right "$(team Reds) wait \$!"
	mentions 'the right team did not connect: .* different names' err
	nothing_is_left
}

test_bad_rows_are_named() {
	prepare
	moments game,20 game,2.5
	drill 2 run sound
	mentions "moments.csv: line 3: frame is '2.5'" err
	printf 'match,cycle\ngame,3\n' >moments.csv
	drill 2 run sound
	mentions "no column 'frame'" err
}

test_ab_pairs_two_drills() {
	prepare_stand_in
	moments game,20
	drill 0 sound sound --runs 6
	moments game,20 game,21
	drill 0 weak weak --runs 6
	exits 1 "$ONETWO" ab sound weak --team Blues -o report
	mentions '^Worth of a run in goals: worse, .* to -1.000.$' out
	mentions 'Left out: 1 moment' out
	mentions -x 'Regression: B is worse than A.' out
	mentions -x 'game@20,6,6,-0.[0-9]*,-1.000' report/moments.csv
	exits 0 "$ONETWO" ab sound weak --team Reds
	mentions 'B is better than A' out
	exits 2 "$ONETWO" ab sound sound --team Blues
	mentions 'the other run holds the same game' err

	exits 2 "$ONETWO" ab sound weak --team Greens
	mentions "no game of 'Greens'" err
	exits 0 "$ONETWO" analyze --no-plots -o game game.rcg
	exits 2 "$ONETWO" ab game weak --team Blues
	mentions 'weak is a drill and game is not' err
	drill 0 short sound --runs 1 --steps 5
	exits 2 "$ONETWO" ab short weak --team Blues
	mentions -e 'the same --steps' err
}

run_tests
