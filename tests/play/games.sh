#!/usr/bin/env bash
# onetwo play against a stand-in server: the schedule, the verdict, and resuming.
# shellcheck source=tests/support/server.sh
. "$(dirname "$0")/../support/server.sh"

# The stand-in's goals come from nowhere, so only their number says anything.
GATE=(--gate goal_difference=2)

test_builds_take_turns_against_each_opponent_from_both_ends() {
	prepare_stand_in
	play 2 --build "old=$(team Old 1)" --build "new=$(team New 1)" --against "$(team Greys 0)" \
		--games 4 --gate goal_difference=0.01 --alpha 0.0001 --set half_time=6 --set server::port=1
	[ "$(cut -d' ' -f2- notes/games | paste -sd,)" = \
		'Old Blues,New Blues,Blues Old,Blues New,Old Greys,New Greys,Greys Old,Greys New' ]
	# Each pair of games has its own player types.
	[ "$(cut -d' ' -f1 notes/games | uniq -c | awk '{ print $1 }' | paste -sd,)" = 2,2,2,2 ]
	[ "$(column night/new/matches.csv last_cycle)" = '12 12 12 12' ]
	[ "$(column night/new/matches.csv has_commands)" = '1 1 1 1' ]
	mentions -x server::nr_extra_halfs=0 notes/arguments
	mentions 'server::port=1 has no effect' err
	mentions '^onetwo: new, game 3: [12]-[01] against Greys$' err
	nothing_is_left
}

test_it_stops_when_ab_decides_and_answers_as_ab_does() {
	prepare_stand_in
	play 1 --build "old=$(team Reds 9)" --build "new=$(team Reds 0)" --games 40 "${GATE[@]}"
	[ "$(games night/new)" -lt 15 ]
	[ -s night/changes.csv ]
	grep -v '^Report: ' out >told
	exits 1 "$ONETWO" ab night/old night/new --team Reds "${GATE[@]}"
	cmp told out

	# A stored baseline, whose team has another name than the build's.
	play 1 --baseline night/old --build "other=$(team Other 0)" --replace --games 40 "${GATE[@]}"
	mentions 'of Reds in night/old' out
	mentions 'of Other in night/other' out
	play 2 --baseline night/old --team Greens --build "other=$(team Other 0)" --replace
	mentions "no game of a team called 'Greens'" err
	play 2 --baseline night/old --build "old=$(team Reds)" --replace
	mentions 'is both the baseline and' err
	[ "$(games night/old)" -gt 1 ]
}

test_no_verdict_comes_before_every_opponent_is_met() {
	local name opponents=()
	prepare_stand_in
	play 0 --build "old=$(team Reds 30)" --games 6
	for name in Greys Greens Whites; do
		opponents+=(--against "$(team $name 0)")
	done
	play 1 --baseline night/old --build "new=$(team Reds 0)" "${opponents[@]}" --pool "${GATE[@]}"
	mentions -x '[0-9]* Whites Reds' notes/games
}

test_three_builds_are_ranked_and_a_beaten_one_plays_no_more() {
	prepare_stand_in
	"$ONETWO" play -o night --no-plots -j 2 --against "$(team Blues 0)" --games 8 "${GATE[@]}" \
		--build "a=$(team Reds 30)" --build "b=$(team Reds 0)" --build "c=$(team Reds 30)" \
		>out 2>err || [ $? -eq 2 ]
	[ "$(games night/b)" -lt 8 ]
	mentions '^ 3\. b ' out
	mentions -x 'b,Reds,[0-9],0,.*,0' night/builds.csv
	mentions '^The best build is [ac]' out
}

test_last_nights_games_are_never_taken_for_tonights() {
	local build
	prepare_stand_in
	build="mine=$(team Reds 1)"
	play 0 --build "$build" --games 2
	mentions -x 'mine,Reds,2,0,.*' night/builds.csv
	ls night/mine/logs >first
	play 2 --build "$build" --games 2
	mentions 'night/mine: already holds games' err
	play 2 --build "other=$(team Reds 1)"
	mentions 'night/mine: already holds games' err
	play 2 --build "mine=$(team Reds 2)" --add
	mentions "were played with --build 'mine=.* 1 &' where this run has .* 2 &'" err
	play 2 --build "$build" --add --set half_time=3
	mentions 'played with nothing where this run has --set server::half_time=3' err
	play 0 --build "$build" --games 2 --add
	mentions 'no game was needed' err

	# A run that fails leaves no old tables to be judged, and loses no log.
	echo mine >night/mine/notes.txt
	play 2 --build mine=false --replace
	[ ! -e night/mine/matches.csv ]
	[ ! -e night/builds.csv ]
	mentions 'earlier logs still lie in night/mine/.onetwo/play/replaced' err
	find night/mine/.onetwo/play/replaced -type f -printf '%f\n' | sort | cmp - first
	play 0 --build "mine=$(team Reds 5)" --games 1 --replace
	[[ $(column night/mine/matches.csv left_goals) == [56] ]]
	[ ! -e night/mine/.onetwo/play/replaced ]
	[ -e night/mine/notes.txt ]
	[ "$(cut -d' ' -f1 notes/games | sort -u | wc -l)" -eq 3 ]
}

has_games() {
	[ "$(games night/mine)" -ge "$1" ]
}

test_a_signal_loses_only_the_games_in_progress() {
	local signal pid status kept=0
	prepare_stand_in
	for signal in INT:2 KILL:137; do
		env --default-signal "$ONETWO" play -o night --no-plots --add -j 2 --games 1000 \
			--build "mine=$(team Reds 1)" --against "$(team Blues 0)" >out 2>err &
		pid=$! status=0
		eventually has_games $((kept + 1))
		kill -s "${signal%:*}" "$pid"
		wait "$pid" || status=$?
		[ "$status" -eq "${signal#*:}" ]
		all_have_ended
		kept=$(games night/mine)
		[ "$status" -eq 137 ] || mentions "night keeps $kept games\?, and --add goes on" err
	done
	ls night/mine/logs >before
	play 0 --build "mine=$(team Reds 1)" --add --games $((kept + 3))
	[ "$(column night/mine/matches.csv match | tr ' ' '\n' | sed 's/.*-0*//' | sort -n | xargs)" = \
		"$(seq $((kept + 3)) | xargs)" ]
	(cd night/mine/logs && xargs ls <../../../before)
}

test_shards_share_one_folder() {
	local shard options
	prepare_stand_in
	options=(-o night --no-plots -j 1 --build "mine=$(team Reds 1)" --against "$(team Blues 0)")
	exits 2 "$ONETWO" play "${options[@]}" --shard 1/2
	mentions 'not ready for shards' err
	exits 0 "$ONETWO" play "${options[@]}" --games 0
	for shard in 1 2; do
		"$ONETWO" play "${options[@]}" --games 4 --shard $shard/2 2>err$shard &
	done
	wait -n && wait -n
	[ "$(grep -o 'game [0-9]' err2 | xargs)" = 'game 2 game 4' ]
	exits 0 "$ONETWO" play "${options[@]}" --games 4 --add
	mentions -x 'mine,Reds,4,0,.*' night/builds.csv
	[ "$(wc -l <notes/games)" -eq 4 ]
}

test_many_hosts_stop_at_the_verdict() {
	local options
	command -v parallel >/dev/null || skip 'needs GNU parallel'
	prepare_stand_in
	export PARALLEL='--will-cite -j 2' PARALLEL_HOME=$PWD
	options=(--no-plots --build "old=$(team Reds 9)" --build "new=$(team Reds 0)"
		--against "$(team Blues 0)" --games 60 "${GATE[@]}")
	exits 1 "$ROOT/scripts/cluster" play parallel night 2 "${options[@]}"
	mentions 'of Reds in .*/night/new' out
	[ "$(games night/new)" -lt 30 ]
	exits 2 "$ROOT/scripts/cluster" play parallel night 2 "${options[@]}"
	mentions 'already holds games' err
}

test_usage() {
	exits 2 "$ONETWO" play --build a=b --against c
	mentions -e '-o DIR' err
	exits 2 "$ONETWO" play -o night --build ./start.sh --against c
	mentions -e '--build takes NAME=COMMAND' err
	exits 2 "$ONETWO" play -o night --build ../a=b --against c
	exits 2 "$ONETWO" play -o night --build a=b --build a=c --against c
	mentions "two builds are called 'a'" err
	exits 2 "$ONETWO" play -o night --build a=b --against c --add --replace
	[ ! -e night ]
}

run_tests
