#!/usr/bin/env bash
# onetwo rate and onetwo fit --trials, as a user runs them.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

PLAN=match,frame,side,passer,wall,wall_x,wall_y,give_speed,give_steps,run_wait,return_delay,return_x,return_y,return_speed,return_steps

# pick FILE NAMES: those columns of a file without quoted cells.
pick() {
	awk -F, -v names="$2" 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; n = split(names, name) }
		{ for (i = 1; i <= n; i++) printf "%s%s", $at[name[i]], i < n ? "," : "\n" }' "$1"
}

# The sample game's onetwos.csv; its missed rows as missed.csv; and their plans alone as plans.csv.
make_plans() {
	[ -d ../results ] || "$ONETWO" analyze --no-plots -o ../results "$GAME.rcg.gz" >/dev/null
	cp ../results/onetwos.csv .
	sed -n '1p; /,missed,/p' onetwos.csv >missed.csv
	pick missed.csv $PLAN >plans.csv
	[ "$(wc -l <plans.csv)" -gt 2 ]
}

test_rate_gives_the_chances_that_the_search_gave() {
	make_plans
	exits 0 "$ONETWO" rate --plans plans.csv "$GAME.rcg.gz"
	[ "$(head -n 1 out)" = $PLAN,p_give,p_return,p_success ]
	pick out $PLAN | cmp - plans.csv
	paste -d, <(pick out p_success) <(pick missed.csv p_success) |
		awk -F, 'NR > 1 && ($1 == "" || ($1 - $2) ^ 2 > 0.02 ^ 2) { exit 1 }'
}

test_rate_takes_onetwos_as_it_is_and_replaces_its_chances() {
	make_plans
	exits 0 "$ONETWO" rate --plans onetwos.csv "$SAMPLES/games"
	[ "$(head -n 1 out)" = "$(head -n 1 onetwos.csv)" ]
	pick out status,p_success >rated
	grep -q '^completed,0\.[0-9]\{4\}$' rated
	[ "$(grep -c '^missed,0' rated)" = "$(grep -c ^missed rated)" ]
}

test_rate_keeps_the_order_and_leaves_other_matches_empty() {
	make_plans
	"$ONETWO" rate --plans plans.csv "$GAME.rcg.gz" | tail -n +2 | tac >wanted
	{
		echo $PLAN
		sed -n '2s/^[^,]*/=other/p' plans.csv
		tail -n +2 plans.csv | tac
	} >mixed.csv
	exits 0 "$ONETWO" rate --plans mixed.csv "$GAME.rcg.gz"
	sed -n 2p out | mentions "^'=other,.*,,,$"
	tail -n +3 out | cmp - wanted
	grep -q 'mixed.csv: 1 of .* line 2 .*no log of its match' err
}

test_rate_reads_a_file_from_a_spreadsheet() {
	make_plans
	"$ONETWO" rate --plans plans.csv "$GAME.rcg.gz" >wanted
	{
		echo 'My plans'
		sed 's/,/;/g; s/\./,/g; s/$/\r/; 1s/.*/\U&/' plans.csv
	} >saved.csv
	exits 0 "$ONETWO" rate --plans saved.csv "$GAME.rcg.gz"
	cmp out wanted
}

test_speeds_follow_from_steps_and_steps_from_speeds() {
	local dropped
	make_plans
	"$ONETWO" rate --plans plans.csv "$GAME.rcg.gz" >whole
	for dropped in 8,14 9,15; do
		cut -d, --complement -f $dropped plans.csv >short.csv
		exits 0 "$ONETWO" rate --plans short.csv "$GAME.rcg.gz"
		paste -d, <(pick out p_success) <(pick whole p_success) |
			awk -F, 'NR > 1 && ($1 == "" || ($1 - $2) ^ 2 > 0.02 ^ 2) { exit 1 }'
	done
}

# spoil COLUMN VALUE: plans.csv with that cell of its first row changed, as bad.csv.
spoil() {
	awk -F, -v OFS=, -v column="$1" -v value="$2" 'NR == 2 { $column = value } 1' plans.csv >bad.csv
}

test_a_bad_cell_is_refused_by_line_and_column() {
	make_plans
	spoil 4 12
	exits 2 "$ONETWO" rate --plans bad.csv "$GAME.rcg.gz"
	grep -q "bad.csv: line 2: passer is '12'" err
	spoil 6 ''
	exits 2 "$ONETWO" rate --plans bad.csv "$GAME.rcg.gz"
	grep -q 'bad.csv: line 2: wall_x is empty' err
	cut -d, -f1-4 plans.csv >bad.csv
	exits 2 "$ONETWO" rate --plans bad.csv "$GAME.rcg.gz"
	grep -q "no column 'wall'" err
	exits 2 "$ONETWO" rate "$GAME.rcg.gz"
}

test_a_kick_without_speed_is_not_rated() {
	local column
	make_plans
	for column in 8 14; do
		spoil $column 0
		exits 2 "$ONETWO" rate --plans bad.csv "$GAME.rcg.gz"
		grep -q "line 2: .*_speed is '0'; expected more than 0" err
		spoil $column 0.01
		exits 0 "$ONETWO" rate --plans bad.csv "$GAME.rcg.gz"
		grep -q 'line 2 is: a pass is too slow' err
	done
}

test_single_kicks_get_the_chances_that_the_search_gave() {
	make_plans
	pick ../results/decisions.csv match,frame,side,unum,best_unum,best_x,best_y,best_speed,best_steps,best_p,best,regret |
		awk -F, 'NR == 1 { print "match,frame,side,passer,wall,wall_x,wall_y,give_speed,give_steps,stated,kind,regret" }
			NR > 1 && $12 > 0 && $11 != "onetwo"' >kicks.csv
	grep -q ,carry, kicks.csv
	grep -q ,space_pass, kicks.csv
	exits 0 "$ONETWO" rate --plans kicks.csv "$GAME.rcg.gz"
	# A proposed pass is the less sure, since its receiver has not been told.
	pick out stated,p_success,p_return,kind | awk -F, 'NR > 1 &&
		($1 - $2 > 0.03 || $2 - $1 > ($4 ~ /pass/ ? 0.2 : 0.03) || $3 != "") { exit 1 }'
	sed '1s/$/,outcome/; 2,$s/$/,return_lost/' kicks.csv >trials.csv
	exits 2 "$ONETWO" fit -o my.model --trials trials.csv "$GAME.rcg.gz"
	grep -q 'line 2: outcome is return_lost, but the plan has no return' err
}

test_a_plan_that_does_not_fit_its_log_is_named_and_the_rest_are_rated() {
	make_plans
	spoil 2 99999
	exits 0 "$ONETWO" rate --plans bad.csv "$GAME.rcg.gz"
	grep -q 'line 2 is: the log ends before this frame' err
	[ "$(grep -c ',,,$' out)" = 1 ]
	spoil 8 9
	exits 0 "$ONETWO" rate --plans bad.csv "$GAME.rcg.gz"
	grep -q 'faster than the ball can go' err
}

test_trials_that_fail_lower_the_rating() {
	make_plans
	awk 'NR == 1 { print $0 ",outcome"; next } { for (i = 0; i < 100; i++) print $0 ",return_lost" }' \
		plans.csv >trials.csv
	exits 0 "$ONETWO" fit -o my.model --trials trials.csv "$GAME.rcg.gz"
	grep -q 'built-in weights:.* forecast' err
	exits 0 "$ONETWO" rate --model my.model --plans plans.csv "$GAME.rcg.gz"
	paste -d, <(pick out p_return) <(pick missed.csv p_return) |
		awk -F, 'NR > 1 && $1 >= $2 { exit 1 }'
	exits 2 "$ONETWO" fit -o my.model --trials plans.csv "$GAME.rcg.gz"
	grep -q "no column 'outcome'" err
	sed '2,$s/^/other/' trials.csv >foreign.csv
	exits 2 "$ONETWO" fit -o my.model --trials foreign.csv "$GAME.rcg.gz"
	grep -q 'no trial is from these logs' err
}

run_tests
