#!/usr/bin/env bash
# onetwo drill against the real rcssserver, if it is on the PATH. The agents are stand-ins.
# shellcheck source=tests/support/server.sh
. "$(dirname "$0")/../support/server.sh"

test_plans() {
	prepare_real
	plans "$PASS" "$BLOCKED" "$ONETWO_PLAN" game,15,l,9,9,34,0,0.9,5,,,,,, \
		game,15,l,9,,52.5,5,2.4,14,,,,,,
	exits 0 "$ONETWO" drill --plans plans.csv --defenders "$(team Blues)" game.rcg
	[ "$(column out outcome)" = 'success give_lost success success success' ]
	[ "$(column out spoiler)" = ' 2   ' ]
	[ -z "$(ls -A home)" ]
	nothing_is_left
}

test_moments() {
	prepare_real
	moments game,15 game,20 game,21
	exits 0 "$ONETWO" drill -o run --no-plots --moments moments.csv --runs 2 --steps 20 \
		--left "$(team Reds still)" --right "$(team Blues still)" game.rcg
	[ "$(column run/episodes.csv outcome)" = 'time time goal goal time time' ]
	nothing_is_left
}

test_a_pass_in_flight_is_offside() {
	prepare_real
	python3 "$STAND_IN" scenes >game.rcg
	moments game,12
	exits 0 "$ONETWO" drill -o run --no-plots --moments moments.csv --runs 2 --steps 30 \
		--left "$(team Reds)" --right "$(team Blues)" game.rcg
	[ "$(column run/events.csv event)" = 'offside offside' ]
}

test_an_agent_that_dies() {
	prepare_real
	plans "$PASS"
	exits 3 "$ONETWO" drill --plans plans.csv --defenders "$(team Blues frail)" --runs 6 game.rcg
	mentions 'player 7 of Blues, on the right, has died' err
	[ "$(grep -c success out)" -eq 5 ]
	nothing_is_left
}

run_tests
