#!/usr/bin/env bash
# onetwo play against a stand-in server: how teams are started, and each way for a game to fail.
# shellcheck source=tests/support/server.sh
. "$(dirname "$0")/../support/server.sh"

# script FILE LINE...
script() {
	mkdir -p "$(dirname "$1")"
	printf '%s\n' '#!/bin/sh' "${@:2}" >"$1"
	chmod +x "$1"
}

test_a_script_runs_in_its_own_folder_unless_it_needs_this_one() {
	local command start
	prepare_stand_in
	start=$(team Reds 1)
	start=${start/'{port}'/6000}
	script 'my team/start.sh' 'test -e formations || exit 1' "$start"
	touch 'my team/formations' here.conf
	# shellcheck disable=SC2016
	script tools/start.sh 'pwd >>"$NOTES/folders"' 'test -e here.conf || exit 1' "$start"
	for command in 'my team' "'my team/start.sh' -t Reds" 'tools/start.sh -c here.conf' tools/start.sh; do
		play 0 --build "mine=$command" --games 1 --replace
	done
	[ "$(xargs <notes/folders)" = "$PWD $PWD/tools $PWD" ]
	mkdir empty
	play 2 --build mine=empty --replace
	mentions 'empty: this folder has no script called start or start.sh' err
	[ "$(games night/mine)" -eq 1 ]
}

test_a_competition_script_starts_each_agent_and_a_new_program_is_noticed() {
	prepare_stand_in
	# shellcheck disable=SC2016
	script reds/start '[ "$1 $2" = "127.0.0.1 $PWD" ] || exit 1' \
		"./player 600 & $PYTHON '$STAND_IN' agent Reds \$3"
	# It stands for the players' program: eleven run it, and it is the largest that so many do.
	cp "$(command -v sleep)" reds/player
	truncate -s 30M reds/player
	play 0 --build mine=reds/start --games 1
	[ "$(xargs <notes/agents)" = "$(seq 12 | xargs)" ]
	[ "$(column night/mine/matches.csv left_players)" = 11 ]
	nothing_is_left
	echo rebuilt >>reds/player
	play 2 --build mine=reds/start --games 1 --add
	mentions 'reds/player has changed since the build .mine. played its first game' err
}

test_a_build_that_turns_into_another_team_stops_the_run() {
	prepare_stand_in
	# shellcheck disable=SC2016
	play 2 --build "mine=name=Greens; mkdir once && name=Reds; $(team '$name' 0)" --games 3
	mentions "the build 'mine' now plays as Greens, and in its first game as Reds" err
	[ "$(games night/mine)" -eq 1 ]
}

test_a_team_that_cannot_play_at_all_stops_the_run() {
	prepare_stand_in
	play 2 --build 'mine=./nowhere -p {port}'
	mentions "the build 'mine' did not connect: 0 of 11 .* status 127; its last words: .*nowhere" err
	play 2 --build 'mine=flock -s notes/alive sleep 600' --wait 1
	mentions 'brought no more in 1 s' err
	play 2 --build "mine=$(team Blues)"
	mentions 'the opponent did not connect: .* called Blues too.* different names' err
	play 2 --build "mine=$(team Reds mute)" --set half_time=100
	mentions "the build 'mine' never send (done).* server::synch_mode=false" err
	FAULT=options play 2 --build "mine=$(team Reds)"
	mentions 'rcssserver has ended, with status 1; its last words: no such option' err
	[ "$(games night/mine)" -eq 0 ]
	play 0 --build "mine=$(team Reds mute)" --set synch_mode=false --games 1
	nothing_is_left
}

test_a_hung_game_counts_against_the_team_that_hung_it() {
	prepare_stand_in
	play 3 --build "mine=$(team Reds hanging)" --games 2 --set half_time=1000
	mentions "mine, game 2: the build 'mine' hung at cycle [0-9]*, where its No. 7 kept" err
	[ "$(column night/mine/matches.csv left_disconnected)" = '11 0' ]
	[ "$(column night/mine/matches.csv right_disconnected)" = '0 11' ]
	[ "$(column night/mine/matches.csv status)" = 'ok ok' ]
	ls night/mine/logs/*-0002.txt
	mentions -x 'mine,Reds,2,2,-3.000,.*' night/builds.csv

	exits 3 "$ONETWO" play -o other --no-plots --build "mine=$(team Reds 0)" --games 1 \
		--against "$(team Blues hanging)" --set half_time=1000
	mentions 'the opponent hung' err
	[ "$(column other/mine/matches.csv left_disconnected)" = 0 ]
	[ "$(column other/mine/matches.csv right_disconnected)" = 11 ]
	mentions -x 'mine,Reds,0,0,.*' other/builds.csv
	nothing_is_left
}

test_a_team_that_dies_or_stays_away_later_has_broken_down() {
	prepare_stand_in
	play 3 --build "mine=mkdir once || exit 1; $(team Reds 0)" --games 3
	mentions "mine, game 3: the build 'mine' did not connect" err
	[ "$(column night/mine/matches.csv left_team)" = 'Reds Blues Blues' ]
	mentions -x 'mine,Reds,3,2,.*' night/builds.csv
	play 3 --build "mine=$(team Reds dying)" --games 1 --set half_time=100000 --replace
	mentions "all the programs of the build 'mine' have ended; its last words: out of memory" err
	mentions 'out of memory' night/mine/logs/*-0001.txt
	[ "$(column night/mine/matches.csv left_disconnected)" = 11 ]
}

test_a_game_that_the_server_loses_is_played_again() {
	prepare_stand_in
	FAULT=crash play 0 --build "mine=$(team Reds 0)" --games 2
	mentions 'mine, game 1 is lost: rcssserver has ended, .* the roof fell in' err
	[ "$(column night/mine/matches.csv finished)" = '1 1' ]
	FAULT=crashes play 2 --build "mine=$(team Reds 0)" --games 3 --add
	mentions 'three games on end were lost' err
	mentions 'night keeps 2 games' err
	nothing_is_left
}

test_each_server_has_its_own_network_or_the_run_is_refused() {
	local options
	prepare_stand_in
	options=(play -o night --no-plots --replace --games 2 -j 2 --against "$(team Blues 0)"
		--build "mine=readlink /proc/self/ns/pid >>pids; tail -n +3 /proc/net/dev >>devices; $(team Reds 0)")
	# As an ordinary user, whoever runs the test.
	exits 0 unshare --map-user 1234 --map-group 1234 "$ONETWO" "${options[@]}"
	exits 1 grep -Fx -e "$(readlink /proc/self/ns/net)" -e "$(readlink /proc/self/ns/pid)" \
		notes/networks pids
	[ "$(grep -c ' lo:' devices)" -eq 2 ]

	# A user namespace of the test's own stands for a system that allows no others.
	script forbid 'echo 0 | tee /proc/sys/user/max_net_namespaces >/proc/sys/user/max_user_namespaces' \
		'exec "$@"'
	exits 2 unshare -r ./forbid "$ONETWO" "${options[@]}"
	mentions -e 'does not let onetwo give rcssserver a network of its own.*--host-network' err
	[ "$(games night/mine)" -eq 2 ]
	exits 0 unshare -r ./forbid "$ONETWO" "${options[@]}" --host-network
	[ "$(tail -n 1 notes/networks)" = "$(readlink /proc/self/ns/net)" ]
	nothing_is_left
}

run_tests
