#!/usr/bin/env bash
# Which actions export spadl makes of duels, tackles, restarts and runs.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# actions LOG: a line for each, with frame, team, player, type, result, metres, and the metres from
# the end of the one before.
actions() {
	"$ONETWO" export spadl "$1" | awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
		function cell(name) { return $(at[name]) }
		{
			printf "%s %s %s %s %s %d %d\n", cell("original_event_id"), cell("team_id"), cell("player_id"),
				cell("type_name"), cell("result_name"),
				sqrt((cell("end_x") - cell("start_x")) ^ 2 + (cell("end_y") - cell("start_y")) ^ 2),
				sqrt((cell("start_x") - x) ^ 2 + (cell("start_y") - y) ^ 2)
			x = cell("end_x")
			y = cell("end_y")
		}'
}

fault() {
	actions "$ROOT/tests/faults/$1.rcg.gz"
}

whole_game() {
	[ -e ../game ] || actions "$GAME.rcg.gz" >../game
	cat ../game
}

test_an_interception_comes_before_its_pass() {
	[ "$(fault interception-then-pass | grep '^2[56] ' | cut -d' ' -f1,3,4 | xargs)" = \
		'25 HELIOS_base_3 interception 26 HELIOS_base_3 pass' ]
}

test_a_tackle_alone_moves_the_ball() {
	[ "$(fault tackled-while-kicking | awk '($1 == 25 || $1 == 38) && $6 { print $4 }' | xargs)" = 'tackle tackle' ]
}

test_a_duel_is_no_dribble() {
	[ "$(fault duel-as-dribble | awk '$1 == 25 { print $4 }' | xargs)" = bad_touch ]
}

test_a_tackle_succeeds_only_if_its_side_gets_the_ball() {
	whole_game | awk 'won && $2 != won && !($4 == "tackle" && $5 == "fail") { exit 1 }
		{ won = $4 == "tackle" && $5 == "success" ? $2 : "" }'
	"$ONETWO" analyze --no-plots "$GAME.rcg.gz" >/dev/null
	"$ONETWO" query results "SELECT frame FROM events WHERE event = 'tackle' AND outcome = 'missed'" | tail -n +2 >missed
	[ -s missed ]
	[ -z "$(whole_game | awk '$4 == "tackle" && $5 == "fail" { print $1 }' | sort | comm -13 - <(sort missed))" ]
}

test_a_goal_kick_is_one_action() {
	[ "$(fault goal-kick-in-steps | grep -c goalkick)" -eq 1 ]
}

test_a_caught_cross_is_a_claim() {
	[ "$(fault cross-caught | awk '$4 ~ /^keeper/ { print $4 }')" = keeper_claim ]
}

test_a_gap_between_a_players_actions_is_a_dribble() {
	whole_game | awk '$3 == player && $7 >= 3 && $4 ~ /^(pass|cross|shot|clearance|bad_touch|take_on)$/ { print; exit 1 }
		{ player = $3 }'
}

run_tests
