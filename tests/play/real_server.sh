#!/usr/bin/env bash
# onetwo play against the real rcssserver, if it is on the PATH. The agents are stand-ins.
# shellcheck source=tests/support/server.sh
. "$(dirname "$0")/../support/server.sh"

test_whole_games() {
	prepare_real
	play 0 --build "mine=$(team Reds)" --games 2 -j 2 --set server::half_time=2
	[ "$(column night/mine/matches.csv last_cycle)" = '40 40' ]
	[ "$(column night/mine/matches.csv left_team | tr ' ' '\n' | sort | xargs)" = 'Blues Reds' ]
	[ "$(column night/mine/matches.csv has_commands)" = '1 1' ]
	[ -z "$(ls -A home)" ]
	play 2 --build "mine=$(team Reds)" --replace --set server::half_tim=2
	mentions "refuses an option: .*'half_tim'" err
	nothing_is_left
}

test_a_hung_game() {
	prepare_real
	play 3 --build "mine=$(team Reds tiring)" --games 1
	mentions "the build 'mine' hung at cycle [0-9]*, where its No. 7 kept" err
	[ "$(column night/mine/matches.csv left_disconnected)" = 11 ]
	[ "$(column night/mine/matches.csv right_disconnected)" = 0 ]
	[ "$(column night/mine/matches.csv status)" = ok ]
	nothing_is_left
}

test_a_command_that_the_server_cannot_parse() {
	prepare_real
	play 3 --build "mine=$(team Reds garbled)" --games 1 --set server::kick_off_wait=2
	mentions "the build 'mine' hung .* No. 7 .* could not parse (dash)" err
}

run_tests
