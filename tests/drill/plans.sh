#!/usr/bin/env bash
# onetwo drill --plans against a stand-in server: the protocol, and every way to fail.
# shellcheck source=tests/support/server.sh
. "$(dirname "$0")/../support/server.sh"

drill() {
	local status=$1 habit=$2
	shift 2
	exits "$status" "$ONETWO" drill --plans plans.csv --defenders "$(team Blues "$habit")" "$@" game.rcg
}

test_each_kind_of_plan_is_played_and_can_be_learned_from() {
	prepare_stand_in
	plans "$PASS" "$BLOCKED" "$ONETWO_PLAN" game,15,l,9,9,34,0,0.9,5,,,,,, \
		game,15,l,9,,52.5,5,2.4,14,,,,,, game,15,l,9,,52.5,0,2.4,14,,,,,, \
		game,15,l,9,10,34,8,1.7,6,0,1,31,-7,2.6,7
	drill 0 sound
	[ "$(head -n 1 out)" = "$PLAN_COLUMNS,defenders,outcome,steps,spoiler" ]
	[ "$(column out outcome)" = 'success give_lost success success success give_lost return_lost' ]
	[ "$(column out spoiler)" = ' 2    1 2' ]
	mentions -x "$PASS,Blues,success,[67]," out
	nothing_is_left
	# The agents answer at once, yet none may act before the trainer has set the frame up.
	[ ! -e notes/overruled ]
	[ "$(cat notes/networks)" != "$(readlink /proc/self/ns/net)" ]

	mv out plans.csv
	exits 0 "$ONETWO" rate --plans plans.csv game.rcg
	drill 0 weak --runs 2
	[ "$(head -n 1 out)" = "$PLAN_COLUMNS,defenders,outcome,steps,spoiler" ]
	[ "$(grep -c ',52.5,0,.*,success' out)" -eq 2 ]
}

test_only_the_numbers_of_known_rules_reach_the_server() {
	RULES='(team_l_start "touch hacked")(team_r_start 1)(game_log_dir 7)(port 6123)'
	RULES+='(ball_size "1 server::team_l_start=x")(kick_rand 1e-5)(include 1)(goal_width 1e300)'
	prepare_stand_in
	plans "$PASS"
	drill 0 sound
	mentions -x server::ball_decay=0.940000000 notes/arguments
	mentions -x server::kick_rand=0.000010000 notes/arguments
	mentions -x server::ball_rand=0 notes/arguments
	mentions -x player::random_seed=1798375109 notes/arguments
	exits 1 grep -E '_start|_dir=7|=6123|ball_size|include|goal_width' notes/arguments
	mentions "^$(realpath tmp)/onetwo-" notes/homes
}

test_on_the_hosts_network_ports_are_filled_in_and_differ_between_servers() {
	prepare_stand_in
	plans "$PASS"
	exits 0 "$ONETWO" drill --plans plans.csv --runs 22 -j 2 --host-network game.rcg \
		--defenders "echo {port} {coach_port} >>ports; $(team Blues)"
	[ "$(grep -c success out)" -eq 22 ]
	[ "$(wc -l <ports)" -eq 2 ]
	while read -r port coach; do
		mentions -x "server::port=$port" notes/arguments
		mentions -x "server::olcoach_port=$coach" notes/arguments
		[ "$coach" -eq $((port + 2)) ]
	done <ports
	nothing_is_left
}

test_agents_that_leave_their_group_are_paused_and_ended_too() {
	local network
	prepare_stand_in
	plans "$PASS"
	for network in --wait=60 --host-network; do
		exits 0 "$ONETWO" drill --plans plans.csv --runs 3 "$network" game.rcg \
			--defenders "setsid timeout 600 $(team Blues)"
		[ ! -e notes/overruled ]
		nothing_is_left
	done
}

test_rows_that_cannot_be_played_are_named() {
	prepare_stand_in
	plans "${PASS/game/other}" "${PASS/,15,/,99,}" "$PASS"
	drill 0 sound
	mentions '2 of 3 rows are left out, as line 3 is: the log ends before this frame' err
	plans "${PASS/game/other}"
	drill 2 sound
	mentions 'no log of its match was read' err
}

test_a_run_without_a_slow_agent_is_played_anew() {
	prepare_stand_in
	plans "$PASS"
	FAULT=late drill 0 sound
	[ "$(column out outcome)" = success ]
}

test_agents_without_synchronous_mode_are_explained() {
	prepare_stand_in
	plans "$PASS"
	FAULT=mute drill 2 sound
	mentions 'waited in vain .* lacks the synchronous mode' err
}

test_rules_for_one_side_follow_their_team() {
	RULES='(fullstate_l 1)(fullstate_r 0)(prand_factor_l 2)(prand_factor_r 1)(team_actuator_noise 1)'
	prepare_stand_in
	moments game,20
	exits 0 "$ONETWO" drill -o run --no-plots --moments moments.csv --runs 1 --steps 1 --team Blues \
		--left "$(team Blues)" --right "$(team Reds)" game.rcg
	[ "$(grep -E 'fullstate|factor|actuator' notes/arguments | sort | xargs)" = \
		"$(printf 'server::%s\n' fullstate_{l=0,r=1} prand_factor_{l=1,r=2} team_actuator_noise=1 | xargs)" ]
	python3 "$STAND_IN" log '(slowness_on_top_for_left_team 2)' >game.rcg
	exits 2 "$ONETWO" drill -o other --moments moments.csv --team Blues --left a --right b game.rcg
	mentions 'slowness_on_top.* cannot change ends' err
}

test_a_missing_server_is_named() {
	prepare
	plans "$PASS"
	exits 2 env PATH="$PWD/tmp" "$ONETWO" drill --plans plans.csv --defenders true game.rcg
	mentions 'rcssserver is not on the PATH' err
	[ ! -s out ]
	[ -z "$(ls -A tmp)" ]
}

test_a_server_that_will_not_start_is_quoted_and_a_taken_port_is_no_matter() {
	prepare_stand_in
	plans "$PASS"
	FAULT=options drill 2 sound
	mentions 'rcssserver has ended, with status 1; its last words: no such option' err
	FAULT=port drill 0 sound --host-network
	nothing_is_left
}

test_a_team_that_does_not_connect_is_named() {
	prepare_stand_in
	plans "$PASS"
	exits 2 "$ONETWO" drill --plans plans.csv --defenders './nowhere {port}' game.rcg
	mentions 'the defenders did not connect: 0 of 11 .* status 127; its last words: .*nowhere' err
	exits 2 "$ONETWO" drill --plans plans.csv --wait 1 game.rcg \
		--defenders 'flock -s notes/alive sleep 600 &'
	mentions 'brought no more in 1 s' err
	nothing_is_left
}

test_play_goes_on_after_an_agent_or_the_server_dies() {
	prepare_stand_in
	plans "$PASS"
	drill 3 frail --runs 6
	mentions 'game, frame 15: a run is lost: player 7 of Blues, on the right, has died' err
	mentions '5 of 6 runs were finished, and are kept' err
	[ "$(grep -c success out)" -eq 5 ]
	FAULT=crash drill 3 sound --runs 4
	mentions 'a run is lost: rcssserver has ended, .* the roof fell in' err
	[ "$(grep -c success out)" -eq 3 ]
	nothing_is_left
}

test_a_signal_keeps_the_finished_runs_and_ends_only_what_was_started() {
	local signal pid status bystander
	prepare_stand_in
	plans "$PASS"
	sleep 600 &
	bystander=$!
	for signal in INT:2 TERM:2 KILL:137; do
		rm -f out
		env --default-signal "$ONETWO" drill --plans plans.csv --defenders "$(team Blues)" \
			--runs 1000 game.rcg >out 2>err &
		pid=$! status=0
		eventually grep -qs success out
		kill -s "${signal%:*}" "$pid"
		wait "$pid" || status=$?
		[ "$status" -eq "${signal#*:}" ]
		nothing_is_left
		[ "$status" -eq 137 ] && continue
		mentions "^onetwo: $(grep -c success out) of 1000 runs were finished" err
	done
	kill "$bystander"
}

test_usage() {
	exits 2 "$ONETWO" drill game.rcg
	mentions -e '--moments FILE or --plans FILE' err
	exits 2 "$ONETWO" drill --plans p.csv game.rcg
	mentions -e --defenders err
	exits 2 "$ONETWO" drill --moments m.csv --left a --right b game.rcg
	mentions -e '-o DIR' err
}

run_tests
