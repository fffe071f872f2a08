#!/usr/bin/env bash
# onetwo compare, on copies of one small result folder.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

# Two equal folders, base and run.
make_pair() {
	if [ ! -d ../analysed ]; then
		make_logs 2
		tables ../analysed logs
	fi
	cp -r ../analysed base
	cp -r ../analysed run
}

compare() {
	exits "$1" "$ONETWO" compare base run "${@:2}"
}

test_one_changed_cell_is_named() {
	make_pair
	compare 0
	grep -q '^No differences in 2 matches' out
	set_cell base/flights.csv 3 steps 70
	set_cell run/flights.csv 3 steps 71
	compare 1 --junit result.xml
	grep -qx g1 out
	grep -Eqx '  flights.csv, cycle [0-9]+, frame [0-9]+: steps 70 -> 71' out
	grep -q '^1 difference, in 1 of 2 matches' out
	grep -q 'tests="3" failures="1"' result.xml
	grep -A1 'name="g1"' result.xml | mentions '<failure.*steps 70 -&#62; 71'
}

test_dropped_and_added_rows_and_matches_are_named() {
	make_pair
	sed -i 3d run/events.csv
	sed -i '/^g2,/d' run/*.csv
	compare 1
	grep -q '^  events.csv, cycle .*: row missing$' out
	grep -A1 -x g2 out | mentions 'match missing'
	grep -q '^2 differences' out
	exits 1 "$ONETWO" compare run base
	grep -q 'row added' out
	grep -q 'match added' out
}

test_tolerances_can_be_overridden() {
	make_pair
	set_cell base/teams.csv 2 possession 0.2000
	set_cell run/teams.csv 2 possession 0.2001
	compare 0
	compare 1 --tolerance '*=0'
	set_cell run/teams.csv 2 possession 0.3
	compare 1
	compare 0 --tolerance teams.possession=0.1
	compare 1 --tolerance possession=49%
	compare 0 --tolerance 'poss*=50%'
	compare 0 --ignore teams
	compare 2 --ignore posession
	grep -q "'posession' names no table or column" err
	set_cell run/teams.csv 2 possession ''
	compare 1 --tolerance possession=100
	grep -q 'possession 0.2000 -> (empty)' out
}

test_later_columns_and_tables_are_no_regression_but_lost_ones_are() {
	make_pair
	cut -d, -f1-6 run/teams.csv >base/teams.csv
	rm base/perceptions.csv base/datapackage.json
	compare 0
	grep -q 'teams.csv: not compared' err
	exits 1 "$ONETWO" compare run base
	grep -q '^teams.csv: column possession missing' out
	grep -q '^perceptions.csv: table missing' out
}

test_a_baseline_saved_by_a_spreadsheet_is_accepted() {
	make_pair
	sed -i 's/^g2,/007,/' run/*.csv
	sed -i 's/^g2,/7,/' base/*.csv
	set_cell base/matches.csv 2 date '12/26/26 6:47'
	for table in base/*.csv; do
		{
			printf '\357\273\277Our baseline\r\n\r\n'
			sed -n '1{s/,/;/g;s/.*/\U&\r/p}' "$table"
			sed -E '1d;s/,/;/g;s/(\.[0-9]*[1-9])0+(;|$)/\1\2/g;s/\./,/g;s/$/\r/' "$table" | sort -t';' -k3r
			printf ';;;\r\n'
		} >saved
		mv saved "$table"
	done
	compare 0
	set_cell run/teams.csv 2 possession 0.123
	compare 1
	grep -q '^1 difference' out
}

test_other_options_or_model_draw_a_warning() {
	make_pair
	sed -i 's/"search"/"classic"/; s/"model": "[^"]*"/"model": "1234"/' run/datapackage.json
	compare 0
	grep -q 'warning: .*--model .* and 1234, --rule search and classic' err
}

test_what_cannot_be_read_is_an_error_not_a_verdict() {
	make_pair
	set_cell run/teams.csv 3 goals '#REF!'
	compare 2
	grep -q "run/teams.csv: line 3: '#REF!' in column goals" err
	sed -i 's/"format": 1/"format": 99/' run/datapackage.json
	compare 2
	grep -q 'needs a later release' err
	exits 2 "$ONETWO" compare base nowhere
}

run_tests
