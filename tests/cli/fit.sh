#!/usr/bin/env bash
# onetwo fit, and the model files of every release.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

BUILT_IN=$ROOT/src/model/builtin.model
FORMAT_2=$ROOT/tests/released/108ccc8/model

# part NAME MODEL
part() {
	sed -En "/^(linear|network) $1 /,/^\$/p" "$2"
}

# agrees STORED.csv SQL: the query gives the stored value for nearly all of the stored frames.
agrees() {
	"$ONETWO" query run "$2" | awk -F, '
		NR == FNR { if (FNR > 1) { stored[$1] = $2; rows++ }; next }
		$1 in stored && ($2 - stored[$1]) ^ 2 < 0.002 ^ 2 { same++ }
		END { print same, "of", rows; exit same < 0.85 * rows }' "$1" -
}

test_a_fit_owes_nothing_to_threads_names_packing_or_the_model_before() {
	exits 0 "$ONETWO" fit -j 1 --only attacker -o one.model "$GAME.rcg.gz" "$SHORT"
	cp "$GAME.rcg.gz" z.rcg.gz
	cp "$GAME.rcg.gz" copy.rcg.gz
	tar cf logs.tar z.rcg.gz copy.rcg.gz
	exits 0 "$ONETWO" fit -j 3 --model "$ROOT/tests/released/81f658d/fitted.model" \
		-o two.model logs.tar <(cat "$SHORT")
	grep -q 'counted once' err
	for name in attacker defender; do
		cmp <(part $name one.model) <(part $name two.model)
		exits 1 cmp <(part $name one.model) <(part $name "$BUILT_IN")
	done
	cmp <(part threat one.model) <(part threat "$BUILT_IN")

	exits 0 "$ONETWO" intercept --no-plots --model one.model -o own "$GAME.rcg.gz"
	awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "brier") column = i }
		$2 == "all" { brier[$1] = $column }
		END { exit !(brier["calibrated"] < brier["kinematic"]) }' own/accuracy.csv
}

test_the_manifest_names_games_parts_and_the_model_as_result_folders_do() {
	exits 0 "$ONETWO" fit --only threat -o my.model "$SHORT"
	grep -q 'keeps its built-in weights: threat (. goals, 20 needed)' err
	cmp my.model "$BUILT_IN"
	tables run --model my.model "$SHORT"
	grep -qx 'game,server19-v4,[0-9a-f]\{16\},' my.model.manifest
	id=$(sed -n 's/^model,,\(.*\),$/\1/p' my.model.manifest)
	grep -q "\"model\": \"$id\"" run/datapackage.json
	grep -qx "part,threat,$id,kept" my.model.manifest
}

# trials COUNT: one plan of the sample game, lost so many times.
trials() {
	cut -d, -f1-15 "$FORMAT_2/plans.csv" | awk -v count="$1" 'NR == 1 { print $0 ",outcome" }
		NR == 2 { while (count--) print $0 ",give_lost" }'
}

test_the_manifest_tells_risk_that_was_adjusted_from_risk_that_was_fitted() {
	id=$(sed -n 's/^model,,\(.*\),$/\1/p' "$BUILT_IN.manifest")
	trials 1999 >few.csv
	exits 0 "$ONETWO" fit --only risk --trials few.csv -o few.model "$GAME.rcg.gz"
	grep -q 'only adjusts its built-in weights: risk' err
	grep -qx "part,risk,$id,adjusted" few.model.manifest
	trials 2000 >enough.csv
	exits 0 "$ONETWO" fit --only risk --trials enough.csv -o enough.model "$GAME.rcg.gz"
	exits 1 grep adjusts err
	grep -qx 'part,risk,,fitted' enough.model.manifest
}

# advice_runs COUNT OUTCOME GOALS: so many runs of the sample game's advised passes.
advice_runs() {
	"$ONETWO" query plain "WITH RECURSIVE times(n) AS (VALUES (1) UNION SELECT n + 1 FROM times
		WHERE n < $1) SELECT match, frame, side, unum AS passer, best_unum AS wall,
		best_x AS wall_x, best_y AS wall_y, best_speed AS give_speed, best_steps AS give_steps,
		'$2' AS outcome, $3 AS goals FROM times CROSS JOIN decisions
		WHERE fault = 'choice' AND best IN ('pass', 'space_pass') LIMIT $1"
}

advised_passes() {
	"$ONETWO" query "$1" "SELECT count(*) FROM decisions
		WHERE fault = 'choice' AND best IN ('pass', 'space_pass')" | tail -n 1
}

test_passes_are_advised_only_as_far_as_runs_of_advice_bear_them_out() {
	tables plain "$GAME.rcg.gz"
	advice_runs 299 give_lost 0 >few.csv
	exits 0 "$ONETWO" fit --only proposal_chance --trials few.csv -o few.model "$GAME.rcg.gz"
	grep -q '299 runs of advice, 300 needed' err
	advice_runs 300 give_lost 0 >lost.csv
	advice_runs 300 success 1 >scored.csv
	for runs in lost scored; do
		exits 0 "$ONETWO" fit --only proposal_chance --trials $runs.csv -o $runs.model "$GAME.rcg.gz"
		tables $runs --model $runs.model "$GAME.rcg.gz"
	done
	[ "$(advised_passes lost)" -eq 0 ]
	[ "$(advised_passes scored)" -gt "$(advised_passes plain)" ]
}

test_the_built_in_model_is_the_one_in_its_manifest_with_no_part_kept() {
	tables run "$SHORT"
	id=$(sed -n 's/^model,,\(.*\),$/\1/p' "$BUILT_IN.manifest")
	grep -q "\"model\": \"$id\"" run/datapackage.json
	exits 1 grep -E ',(kept|adjusted)$' "$BUILT_IN.manifest"
}

test_enough_goals_give_a_threat_that_rises_to_the_goal_and_xg_that_adds_up() {
	for i in 1 2 3 4 5 6 7; do
		distinct_game "$GAME.rcg.gz" "$i" >"g$i.rcg"
	done
	exits 0 "$ONETWO" fit --only threat --only xg -o my.model g?.rcg
	grep -qx 'part,threat,,fitted' my.model.manifest
	part threat my.model | mentions '^root_distance -'
	tables run --model my.model g1.rcg
	"$ONETWO" query run "SELECT abs(sum(xg) - sum(outcome = 'goal')) < 0.2 FROM events
		WHERE event = 'shot'" | mentions -x 1
}

test_too_few_flights_or_an_unknown_part_give_no_model() {
	exits 2 "$ONETWO" fit -o few.model "$SHORT"
	grep -q 'a fit needs at least' err
	exits 2 "$ONETWO" fit --only luck -o few.model "$SHORT"
	[ ! -e few.model ] && [ ! -e few.model.manifest ]
}

test_a_model_survives_crlf_but_a_cut_or_newer_one_is_refused() {
	sed 's/$/\r/' "$BUILT_IN" >crlf.model
	tables crlf --model crlf.model "$SHORT"
	tables built-in "$SHORT"
	cmp crlf/flights.csv built-in/flights.csv
	head -n 20 "$BUILT_IN" >cut.model
	exits 2 "$ONETWO" intercept --model cut.model "$SHORT"
	grep -q 'cut.model: line 21: the model is cut short' err
	sed '1s/4/5/' "$BUILT_IN" >newer.model
	exits 2 "$ONETWO" intercept --model newer.model "$SHORT"
	grep -q 'needs a newer onetwo' err
}

# answers_as_it_did FOLDER: it holds a release's model, and the values that the release gave with it.
# Corrected physics, and roles that are read from places, move a few.
answers_as_it_did() {
	gzip -dc "$1/fitted.model.gz" >old.model
	tables run --model old.model "$GAME.rcg.gz"
	exits 1 grep 'no use for' err
	agrees "$1/p_lost.csv" 'SELECT frame, p_lost FROM flights'
	agrees "$1/threat.csv" 'SELECT frame, threat FROM decisions'
	agrees "$1/xg.csv" "SELECT frame, xg FROM events WHERE event = 'shot'"
	exits 0 "$ONETWO" rate --model old.model --plans "$1/plans.csv" "$GAME.rcg.gz"
	paste -d, <(cut -d, -f16 out) <(cut -d, -f16 "$1/plans.csv") |
		awk -F, 'NR > 1 && ($1 - $2) ^ 2 > 0.03 ^ 2 { exit 1 }'
}

test_a_model_of_format_2_answers_as_it_did() {
	answers_as_it_did "$FORMAT_2"
}

test_a_model_of_format_3_answers_as_it_did() {
	answers_as_it_did "$ROOT/tests/released/c09085a/model"
}

run_tests
