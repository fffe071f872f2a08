#!/usr/bin/env bash
# What each release stored, in tests/released, must open whole.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

RELEASE=$ROOT/tests/released/81f658d
LOGS=("$ROOT/tests/faults/ends-as-played.rcg.gz" "$SAMPLES/formats/server19-v5.rcg.gz")

test_a_result_folder_merges_with_every_cell_and_gets_its_report() {
	exits 0 "$ONETWO" merge -o merged "$RELEASE/results"
	exits 0 "$ONETWO" compare "$RELEASE/results" merged
	grep -q ends-as-played merged/report.html
	for table in "$RELEASE"/results/*.csv; do
		[ "$(wc -l <"$table")" -eq "$(wc -l <"merged/${table##*/}")" ]
	done
}

test_a_result_folder_can_be_added_to_or_merged_with_a_new_one() {
	cp -r "$RELEASE/results" results
	chmod -R u+w results
	tables new "$TINY"
	exits 0 "$ONETWO" merge --no-plots -o merged results new
	tables results --add "$TINY"
	grep -q 'not from this release' err
	same_results merged results
	[ "$(grep -c ,ok, results/matches.csv)" -eq 3 ]
	tables results --add "${LOGS[@]}"
	tables fresh "$TINY" "${LOGS[@]}"
	same_results fresh results
}

test_a_result_folder_can_be_analysed_into() {
	cp -r "$RELEASE/results" results
	chmod -R u+w results
	tables results "${LOGS[@]}"
	grep -qx '2 logs: 2 ok' out
	tables fresh "${LOGS[@]}"
	same_results fresh results
}

test_a_baseline_finds_no_table_or_column_missing() {
	tables run "${LOGS[@]}"
	for table in "$RELEASE"/results/*.csv; do
		# Programs that read by position rely on new columns coming last.
		[[ "$(head -n 1 "run/${table##*/}")," == "$(head -n 1 "$table"),"* ]]
	done
	"$ONETWO" compare "$RELEASE/results" run >out 2>err || [ $? -eq 1 ]
	cp -r "$RELEASE/results" changed
	chmod -R u+w changed
	set_cell changed/teams.csv 2 goals 9
	exits 1 "$ONETWO" compare changed run
	grep -q 'goals 9 -> 1' out
}

# Physics that has been corrected since moves a few flights.
test_a_model_predicts_as_it_did() {
	tables run --model "$RELEASE/fitted.model" "${LOGS[0]}"
	cut -d, -f2,10 run/flights.csv | awk -F, '
		NR == FNR { stored[$1] = $2; rows++; next }
		$1 in stored && ($2 - stored[$1]) ^ 2 < 0.001 ^ 2 { same++ }
		END { print same, "of", rows; exit same < 0.85 * rows }' "$RELEASE/fitted-p_lost.csv" -
}

run_tests
