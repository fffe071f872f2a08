#!/usr/bin/env bash
# What each release stored, in tests/released, must open whole.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

RELEASE=$ROOT/tests/released/81f658d
LOGS=("$ROOT/tests/faults/ends-as-played.rcg.gz" "$SAMPLES/formats/server19-v5.rcg.gz")

# each_release FUNCTION [RELEASE...]: call it in a folder of its own, which has a copy of the release's results.
each_release() {
	local release releases=("${@:2}")
	[ $# -gt 1 ] || releases=(81f658d 108ccc8 c09085a)
	for release in "${releases[@]}"; do
		mkdir "$release"
		cd "$release"
		cp -r "$ROOT/tests/released/$release/results" results
		chmod -R u+w results
		cp -r results stored
		"$1"
		cd ..
	done
}

# keeps_every_cell FOLDER: as the queries of both give them, whatever columns are new.
keeps_every_cell() {
	local table sql
	for table in stored/*.csv; do
		sql="SELECT \"$(head -n 1 "$table" | sed 's/,/","/g')\" FROM $(basename "$table" .csv)
			WHERE match <> 'three-against-two'"
		"$ONETWO" query stored "$sql" >wanted
		[ "$(wc -l <wanted)" -eq "$(wc -l <"$table")" ]
		"$ONETWO" query "$1" "$sql" | cmp wanted -
	done
}

merges() {
	exits 0 "$ONETWO" merge -o merged results
	exits 0 "$ONETWO" compare results merged
	grep -q ends-as-played merged/report.html
	keeps_every_cell merged
	[ "$("$ONETWO" query results 'SELECT count(*) FROM events WHERE team IS NULL AND side NOT NULL' |
		tail -n 1)" -eq 0 ]
}

test_a_result_folder_merges_with_every_cell_and_gets_its_report() {
	each_release merges
}

grows() {
	tables new "$TINY"
	exits 0 "$ONETWO" merge --no-plots -o merged results new
	tables results --add "$TINY"
	grep -q 'not from this release' err
	same_results merged results
	keeps_every_cell results
	tables results --add "${LOGS[@]}"
	[[ $(<err) != *'not from this release'* ]]
	tables fresh "$TINY" "${LOGS[@]}"
	exits 0 "$ONETWO" compare -t '*=0' fresh results
}

test_a_result_folder_can_be_added_to_or_merged_with_a_new_one() {
	each_release grows
}

is_analysed_into() {
	exits 2 "$ONETWO" analyze --no-plots -o results "${LOGS[0]}"
	tables results "${LOGS[@]}"
	grep -q '^2 logs: 2 ok' out
	tables fresh "${LOGS[@]}"
	same_results fresh results
}

test_a_result_folder_can_be_analysed_into() {
	each_release is_analysed_into
}

knows_its_games() {
	cp "${LOGS[0]}" renamed.rcg.gz
	set_cell results/matches.csv 2 left_team Ours
	tables results --add renamed.rcg.gz
	grep -q 'a copy of .*; counted once' err
	# A match without an id gives way to the log, and one with an id keeps its name.
	local name=renamed
	! grep -q game_id stored/matches.csv || name=ends-as-played
	[ "$(names results)" = "$name server19-v5" ]
}

test_a_stored_game_is_known_under_another_name() {
	each_release knows_its_games
}

renews_a_running_game() {
	sed -i 's/^ends-as-played,/incomplete,/' results/*.csv
	tables results --add "$GAME.rcg.gz"
	[[ $(names results) != *incomplete* ]]
}

test_a_running_game_that_a_release_stored_gives_way_to_the_finished_one() {
	each_release renews_a_running_game c09085a
}

checks_the_model() {
	exits 2 "$ONETWO" analyze --no-plots --add --model "$RELEASE/fitted.model" -o results "$TINY"
	grep -q 'not analysed alike: --model' err
	tables results --add "$TINY"
	tables results --add "$SHORT"
	grep -q 'not from this release' err
	grep -qF "$(grep -o '"version": "[^"]*"' stored/datapackage.json)" results/datapackage.json
	sed -i 's/"model": "[^"]*"/"model": "01234567"/' stored/datapackage.json
	exits 2 "$ONETWO" analyze --no-plots --add -o stored "$TINY"
	grep -q 'not analysed alike: --model 01234567' err
}

test_adding_to_a_result_folder_checks_its_model_and_keeps_its_release() {
	each_release checks_the_model
}

leaves_a_copy_out() {
	set_cell results/matches.csv 2 finished 1
	sed -i '/^ends-as-played,/{p;s/^/backup-/}' results/*.csv
	sed -i 's/"matches": "[^"]*"/"matches": "0"/' results/datapackage.json
	exits 0 "$ONETWO" merge --no-plots -o merged results
	exits 0 "$ONETWO" query merged "SELECT match FROM left_out WHERE reason = 'a copy of another game'"
	[ "$(xargs <out)" = 'match backup-ends-as-played' ]
	[ "$(names merged)" = 'backup-ends-as-played ends-as-played server19-v5' ]
}

test_a_copy_that_a_release_stored_is_kept_and_does_not_count() {
	each_release leaves_a_copy_out 81f658d 108ccc8
}

test_frozen_players_and_tie_breaks_are_read_from_an_older_folder() {
	cp -r "$ROOT/tests/released/c09085a/results" results
	chmod -R u+w results
	set_cell results/matches.csv 2 irregular 'Cyrus2DBase had 9 players; Cyrus2DBase had 3 frozen players'
	set_cell results/matches.csv 3 left_penalties 4
	sed -i -E 's/^(ends-as-played,r,1,missing,[0-9]+),0.000/\1,0.200/' results/behaviour.csv
	sed -i -E 's/^(server19-v5,[lr],[0-9]+,[^,]*,[01]),[0-9]+/\1,8/' results/players.csv
	exits 0 "$ONETWO" query results 'SELECT left_frozen, right_frozen FROM matches'
	[ "$(tail -n +2 out | xargs)" = '3,1 0,0' ]
	exits 0 "$ONETWO" query results "SELECT match FROM left_out WHERE reason = 'a tie-break match'"
	[ "$(xargs <out)" = 'match server19-v5' ]
}

# Estimates change from release to release; these facts do not.
serves_as_a_baseline() {
	local facts=(--ignore '*' -t 'matches.*=0' -t teams.goals=0 -t teams.possession=0
		-t players.distance=0)
	tables run "${LOGS[@]}"
	exits 0 "$ONETWO" compare results run "${facts[@]}"
	set_cell results/teams.csv 2 goals 9
	exits 1 "$ONETWO" compare results run "${facts[@]}"
	grep -q 'goals 9 -> 1' out
	grep -q '^1 difference' out
}

test_a_result_folder_serves_as_a_baseline() {
	each_release serves_as_a_baseline
}

# Programs that read by position rely on that.
test_new_columns_come_after_the_released_ones() {
	tables run "$TINY"
	for table in "$ROOT"/tests/released/*/results/*.csv; do
		[ "${table##*/}" = clips.csv ] ||
			[[ "$(head -n 1 "run/${table##*/}")," == "$(head -n 1 "$table"),"* ]]
	done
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
