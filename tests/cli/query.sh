#!/usr/bin/env bash
# onetwo query, and the recipes of its manual page.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

make_run() {
	[ -d ../analysed ] || tables ../analysed "$GAME.rcg.gz" "$TINY"
	cp -r ../analysed run
}

# answers SQL WORDS: the rows, without the header and in one line.
answers() {
	exits 0 "$ONETWO" query run "$1"
	[ "$(tail -n +2 out | paste -sd ' ')" = "$2" ]
}

# tally TABLE CONDITION: as awk counts the rows; c["name"] is a cell.
tally() {
	awk -F, 'NR == 1 { split($0, names); next }
		{ for (i = 1; i <= NF; i++) c[names[i]] = $i }
		'"$2"' { count++ } END { print count + 0 }' "run/$1.csv"
}

recipe() {
	awk -v wanted="$1" '/^```$/ { on = 0 } on && count == wanted; /^```sql/ { on = 1; count++ }' \
		"$ROOT/docs/query.md"
}

test_every_recipe_finds_something() {
	make_run
	# The sample game has no such loss by no. 7, so the nearest thing to one becomes it.
	line=$(awk -F, '$4 == "r" && $6 == "pass" && $8 == "lost" { print NR; exit }' run/events.csv)
	set_cell run/events.csv "$line" unum 7
	set_cell run/events.csv "$line" attack_x -30
	set_cell run/events.csv "$line" pressure 1
	[ -z "$(recipe 11)" ]
	for number in {1..10}; do
		exits 0 "$ONETWO" query run "$(recipe "$number")"
		[ "$(wc -l <out)" -gt 1 ]
		cp out "rows$number"
		! grep -q '^match,frame,' out || exits 0 "$ONETWO" query run "$(recipe "$number")" -o list.html
	done
	[ $(($(wc -l <rows1) - 1)) -eq "$(tally events 'c["team"] == "HELIOS_base" && c["unum"] == 7 &&
		c["outcome"] == "lost" && c["attack_x"] < -25 && c["pressure"] < 3')" ]
	grep -qx 'Cyrus2DBase,1,0.0,-3.0' rows2
	grep -q '^three-against-two,"Three had 3 players' rows3
	[ "$(wc -l <rows4)" -eq 4 ]
}

test_numbers_are_numbers_and_empty_cells_are_null() {
	make_run
	answers "SELECT typeof(frame), typeof(x), typeof(side), typeof(xg) FROM events
		WHERE event = 'pass' LIMIT 1" 'integer,real,text,null'
	answers 'SELECT count(*) FROM events WHERE frame > 999' "$(tally events 'c["frame"] > 999')"
	answers "SELECT NULL UNION ALL SELECT '=1+1' UNION ALL SELECT -1 UNION ALL SELECT 'a,\"b'" \
		"\"\" '=1+1 -1 \"a,\"\"b\""
}

test_columns_that_a_statement_does_not_name_are_there_for_it() {
	make_run
	answers 'SELECT count(*) FROM flights JOIN teams USING (match, side)' "$(tally flights 1)"
	answers 'SELECT count(*) FROM flights a NATURAL JOIN (SELECT 2 AS frame, match FROM matches)' \
		"$(tally flights 'c["frame"] == 2')"
	exits 0 "$ONETWO" query run 'SELECT * FROM perceptions'
	diff run/perceptions.csv out
}

test_a_table_gives_the_same_whether_it_is_read_once_or_loaded() {
	make_run
	sed -i '1s/$/,mine/; 2s/$/,12/; 3s/$/,1.50/; 4s/$/,word/; 5,$s/$/,/' run/flights.csv
	exits 0 "$ONETWO" query run 'SELECT *, typeof(mine), typeof(x), typeof(frame) FROM flights'
	mv out once
	exits 0 "$ONETWO" query run 'SELECT *, typeof(mine), typeof(x), typeof(frame) FROM flights
		WHERE (SELECT count(*) FROM flights)'
	diff once out
	answers 'SELECT typeof(mine) FROM flights LIMIT 4' 'integer real text null'
}

test_a_table_saved_by_a_spreadsheet_gives_the_same_answer() {
	make_run
	exits 0 "$ONETWO" query run 'SELECT * FROM flights ORDER BY match, frame'
	mv out clean
	{
		printf '\357\273\277Flights\r\n\r\n'
		sed -n '1{s/,/;/g;s/_/ /g;s/.*/\U&\r/p}' run/flights.csv
		sed '1d; s/,/;/g; s/\./,/g; s/;l;/;L;/; s/$/\r/' run/flights.csv | sort -t';' -k5
	} >saved
	mv saved run/flights.csv
	exits 0 "$ONETWO" query run 'SELECT * FROM flights ORDER BY match, frame'
	diff clean out
}

test_it_cannot_write() {
	make_run
	for sql in 'DELETE FROM teams' 'DROP TABLE teams' "ATTACH 'x.db' AS x" "VACUUM INTO 'x.db'" \
		'SELECT 1; DELETE FROM teams' 'DELETE FROM teams RETURNING 1' ''; do
		exits 2 "$ONETWO" query run "$sql"
	done
	[ ! -e x.db ]
	diff -r ../analysed run
}

test_an_error_names_its_cause_and_spares_the_output() {
	make_run
	echo earlier >rows.csv
	exits 2 "$ONETWO" query run 'SELECT gaols FROM teams' -o rows.csv
	grep -q 'no such column: gaols' err
	exits 2 "$ONETWO" query run 'SELECT avg("gaols") FROM teams' -o rows.csv
	grep -q 'no such column: .*gaols.*single quotes' err
	exits 2 "$ONETWO" query run 'SELECT abs(-9223372036854775807 - (frame > 99)) FROM events' -o rows.csv
	grep -q overflow err
	for cell in - . -. 1.2.3 1-2 1234567x 12345678x; do
		set_cell run/events.csv 3 x $cell
		exits 2 "$ONETWO" query run 'SELECT x FROM events' -o rows.csv
		grep -qF "line 3: '$cell' in column x" err
	done
	set_cell run/events.csv 3 x '#REF!'
	exits 2 "$ONETWO" query run 'SELECT x FROM events' -o rows.csv
	grep -q "run/events.csv: line 3: '#REF!' in column x" err
	set_cell run/flights.csv 3 match ''
	exits 2 "$ONETWO" query run 'SELECT x FROM flights' -o rows.csv
	grep -q 'flights.csv: line 3: the row names no match' err
	grep -qx earlier rows.csv
}

test_rows_become_a_playlist_across_games() {
	make_run
	exits 0 "$ONETWO" query run "SELECT match, min(frame) AS frame, 'so' AS why FROM events
		GROUP BY match" -o firsts.html
	grep -q 'say=why:+so;game=0&.*;game=1&' firsts.html
	exits 2 "$ONETWO" query run 'SELECT match FROM events' -o bad.html
	exits 2 "$ONETWO" query run 'SELECT match, 99999 AS frame FROM matches' -o bad.html
	exits 2 "$ONETWO" query run 'SELECT a.match, a.frame FROM events a, events b' -o bad.html
	grep -q 'add a LIMIT' err
	[ ! -e bad.html ]
}

test_the_database_has_every_row() {
	command -v python3 || skip 'Python is not installed'
	make_run
	for _ in 1 2; do
		exits 0 "$ONETWO" query run -o run.db
	done
	[ "$(python3 -c 'import sqlite3
print(*sqlite3.connect("run.db").execute("SELECT count(x) FROM flights").fetchone())')" = \
		"$(tally flights 1)" ]
	exits 2 "$ONETWO" query run 'SELECT 1' -o run.db
	exits 2 "$ONETWO" query run 'SELECT 1' -o run.parquet
	exits 2 "$ONETWO" query run
}

test_the_database_is_not_mixed_with_the_journal_of_an_earlier_one() {
	command -v python3 || skip 'Python is not installed'
	make_run
	python3 -c 'import os, sqlite3
old = sqlite3.connect("run.db")
old.executescript("PRAGMA journal_mode = WAL; CREATE TABLE mine (x); INSERT INTO mine VALUES (1)")
os._exit(0)'
	[ -s run.db-wal ]
	exits 0 "$ONETWO" query run -o run.db
	[ "$(python3 -c 'import sqlite3
print(*sqlite3.connect("run.db").execute("SELECT count(*) FROM matches").fetchone())')" = 2 ]
}

run_tests
