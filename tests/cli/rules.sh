#!/usr/bin/env bash
# The game's rarer rules, on the edited logs in tests/faults.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

analyse() {
	local name logs=()
	for name; do logs+=("$ROOT/tests/faults/$name.rcg.gz"); done
	tables results --replace "${logs[@]}"
}

# cells TABLE COLUMN...: those columns of each row, with spaces between. No cell holds a comma.
cells() {
	awk -F, -v names="${*:2}" '
		NR == 1 { count = split(names, name, " "); for (i = 1; i <= NF; i++) column[$i] = i; next }
		{ for (i = 1; i <= count; i++) printf "%s%s", $(column[name[i]]), i < count ? " " : "\n" }
	' "results/$1.csv" | tr -d '"'
}

test_exchanging_the_ends_changes_no_flight_or_event() {
	local name
	for name in ends-as-played ends-exchanged; do
		analyse $name
		{
			cells flights frame team unum outcome next_unum steps
			cells events frame team unum event outcome receiver kicks attack_x attack_y
		} | sort >$name
	done
	[ "$(wc -l <ends-as-played)" -gt 300 ]
	diff ends-as-played ends-exchanged
}

test_through_passes_need_no_offside_rule() {
	local name
	for name in ends-as-played no-offside; do
		analyse $name
		[ "$(cells events through | grep -cx 1)" = 5 ]
	done
}

test_an_irregular_game_says_why() {
	analyse ends-as-played opponent-frozen three-of-eleven
	diff <(cells matches irregular) - <<-END

		HELIOS_base had 11 frozen players
		HELIOS_base had 3 players
	END
}

# without_counts: a text log as some tools write it, with only the count of kicks.
without_counts() {
	sed -E 's/\(c ([0-9]+)[ 0-9]*\)/(c \1 0 0 0 0 0 0 0 0 0 0 0)/g'
}

test_a_keeper_who_freezes_late_is_counted() {
	analyse ends-as-played silent-keeper
	[ "$(cells matches left_frozen right_frozen | xargs)" = '0 0 0 1' ]
	[[ $(cells matches irregular) == *' had 1 frozen player' ]]
	gzip -dc "$ROOT/tests/faults/ends-as-played.rcg.gz" | without_counts >a.rcg
	# Without counts he shows only by standing still while the ball is near.
	gzip -dc "$ROOT/tests/faults/opponent-frozen.rcg.gz" | without_counts >b.rcg
	tables results --replace a.rcg
	[ "$(cells matches left_frozen right_frozen)" = '0 0' ]
	tables results --replace b.rcg
	[ "$(cells matches left_frozen right_frozen)" = '0 11' ]
}

test_late_commands_are_holes_and_clashes() {
	analyse late-commands
	[ "$(cells players side unum holes clashes | grep -v ' 0 0$')" = 'l 4 11 11' ]
	[ "$(cells teams holes clashes | xargs)" = '11 11 0 0' ]
	analyse own-goal
	[ -z "$(cells players holes clashes | xargs)" ]
}

test_only_commands_that_want_the_same_leg_clash() {
	cp "$ROOT/tests/faults/late-commands.rcg.gz" a.rcg.gz
	gzip -dc "$ROOT/tests/faults/late-commands.rcl.gz" | sed -E '
		s/^(30,0.Recv HELIOS_base_2: ).*/\1(turn_neck 5)(turn 10)(dash 50)/
		s/^(30,0.Recv HELIOS_base_3: ).*/\1(dash (l 50 0))(dash (r 20 0))/
		s/^(30,0.Recv HELIOS_base_4: ).*/\1(dash 50)(say "(dash 1)")/
		s/^(30,0.Recv HELIOS_base_5: ).*/\1(dash (l 50 0))(dash (l 20 0))/' >a.rcl
	tables results a.rcg.gz
	[ "$(cells players side unum clashes | grep '^r.* 1$' | xargs)" = 'r 2 1 r 5 1' ]
}

test_the_settings_that_affect_play_are_listed() {
	gzip -dc "$SHORT" | sed -E 's/\(half_time [0-9]+/(half_time 300/; s/\(nr_extra_halfs 0/(nr_extra_halfs 2/
		s/\(penalty_shoot_outs 0/(penalty_shoot_outs 1/' >a.rcg
	distinct_game "$TINY" 1 | sed 's/(pt_max 1/(pt_max 3/; s/(ball_rand 0.05/(ball_rand 0.025/' >b.rcg
	tables results a.rcg b.rcg "$SAMPLES"/formats/server19-v[13].rcg.gz
	diff <(cells matches settings) - <<-END
		default
		ball_rand=0.025 half_time=20 nr_extra_halfs=0 penalty_shoot_outs=0 pt_max=3

		half_time=20 others=unknown
	END
}

test_a_tie_break_counts_in_no_mean() {
	gzip -dc "$SAMPLES/odd/shoot-out.rcg.gz" | sed 's/(half_time 3)/(half_time 1)/' >tie-break.rcg
	tables results tie-break.rcg
	[ "$("$ONETWO" query results 'SELECT reason FROM left_out' | xargs)" = 'reason a tie-break match' ]
	tables results --replace "$SAMPLES/odd/shoot-out.rcg.gz"
	[ "$("$ONETWO" query results 'SELECT count(*) FROM fair_matches' | tail -n 1)" = 1 ]
}

test_a_corner_driven_along_the_goal_line_is_no_short_pass() {
	tables results "$GAME.rcg.gz"
	[ "$(cells set_pieces frame kind delivery played | grep '^1063 ')" = '1063 corner long clear' ]
}

test_a_golden_goal_ends_its_attack() {
	analyse golden-goal
	[ "$(cells attacks outcome | tail -n 1)" = goal ]
}

test_the_kick_of_an_own_goal_is_no_pass() {
	analyse own-goal
	[ "$(cells events cycle event outcome | grep '^118 ')" = '118 clear own_goal' ]
}

test_the_deciding_kick_of_a_shoot_out_has_a_row() {
	analyse shoot-out-last-kick
	[ "$(cells events event outcome | grep ^shoot_out | sort | uniq -c | xargs)" = '5 shoot_out missed 9 shoot_out scored' ]
}

test_a_coin_toss_has_a_winner() {
	analyse coin-toss
	[ "$(cells teams team result | xargs)" = 'HELIOS_base loss Base_B win' ]
	cp -r results again
	set_cell again/matches.csv 2 game_id g0123456789abcdef
	set_cell again/matches.csv 2 fingerprint ''
	exits 2 "$ONETWO" ab results again --team Base_B -o verdict
	grep -q '^win_rate,0,untested,1,1,1,1,' verdict/ab.csv
}

test_a_teams_decision_totals_are_those_of_its_rows() {
	analyse ends-as-played
	cells decisions side regret counted spell seen | awk '
		{ count[$1]++; spells[$1] += !met[$1, $4]++; faulted[$1] += $3; sum[$1] += $2 * $3; seen[$1] += $2 * $3 * $5 }
		END { for (side in count) print side, count[side], 1 - faulted[side] / spells[side], sum[side], seen[side] }
	' | sort >summed
	cells teams side decisions best_choice_share regret regret_seen | join - summed | awk '
		$2 < 10 || $2 != $6 || ($3 - $7) ^ 2 > 1e-6 || ($4 - $8) ^ 2 > 1e-6 || ($5 - $9) ^ 2 > 1e-6 { print; bad = 1 }
		END { exit bad || NR != 2 }'
}

# expect_events LOG CONDITION WANTED: "cycle unum event outcome receiver" of the events that meet it.
expect_events() {
	analyse "$1"
	"$ONETWO" query results "SELECT cycle, unum, event, outcome, receiver FROM events WHERE $2" |
		tail -n +2 | tr -d '"' | diff - <(printf '%s\n' "${@:3}")
}

test_an_indirect_free_kick_is_no_shot() {
	expect_events indirect-free-kick "cycle = 5047 AND kicks > 0" 5047,7,pass,completed,9
}

test_a_cross_along_the_goal_line_is_no_shot() {
	expect_events pass-called-shot "cycle = 866" 866,9,pass,completed,11
}

test_a_shot_that_he_strikes_again_is_one_chance() {
	expect_events self-blocked "event = 'shot'" 2372,10,shot,goal,
	[ "$("$ONETWO" query results "SELECT max(xg) <= 1 FROM teams" | tail -n 1)" = 1 ]
}

test_a_parry_is_a_save_and_no_more() {
	expect_events parry-to-opponent "event <> 'box_entry' AND cycle < 119 OR event = 'interception'" 104,9,shot,saved,
}

test_an_offside_touch_enters_no_box() {
	expect_events offside-touch-in-box "cycle = 5973 AND event <> 'substitution'" 5973,9,offside,,
}

run_tests
