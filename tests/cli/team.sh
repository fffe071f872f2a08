#!/usr/bin/env bash
# onetwo team, onetwo scout, and the teams' pages.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

RELEASED="$ROOT/tests/released/81f658d/results"

# Five copies of a game in which HELIOS_base loses all 5 of its long kick-ins, and one game cut short.
# The tests share the folder.
season() {
	local i
	if [ ! -d ../season ]; then
		mkdir logs
		for i in 1 2 3 4 5; do
			distinct_game "$GAME.rcg.gz" "$i" >"logs/g$i.rcg"
		done
		head -c 300000 "$GAME.rcg.gz" >logs/cut.rcg.gz
		exits 3 "$ONETWO" analyze --match-plots none -o ../season logs
	fi
	cp -r ../season run
}

sentences_on() {
	sed -n "s/&#39;/'/g; s/.*<p class=\"finding\">\([^<]*\)<\/p>.*/\1/p" "$1"
}

# ask SQL: its one value.
ask() {
	"$ONETWO" query run "$1" | tail -n 1 | tr -d '\r"'
}

# pass_up_shots SEEN: all kicks get one threat, and the right team's in the final third a shot worth
# 0.1 more.
pass_up_shots() {
	awk -F, -v OFS=, -v seen="$1" '
		NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; print; next }
		{ $at["threat"] = "0.1500"; $at["best"] = "shot"; $at["seen"] = seen }
		{ $at["counted"] = 1; $at["fault"] = "choice" }
		{ $at["regret"] = $at["side"] == "r" && $at["attack_x"] > 17.5 ? "0.1000" : "0.0000" } 1
	' ../season/decisions.csv >run/decisions.csv
}

test_findings_count_what_the_tables_hold_and_the_page_has_the_same() {
	season
	exits 0 "$ONETWO" team run --team HELIOS_base
	grep -qx 'HELIOS_base. 5 games: 0 won, 0 drawn, 5 lost; goals 0-15.' out
	grep -qx '1 game left out: the log is damaged (1).' out
	[ "$(grep -c '^g.*,r,[0-9]*,corner,long,lost,' run/set_pieces.csv)" -eq 15 ]
	grep -q 'We lost the ball from 15 of 15 corners (100%), against at most [0-9]*% of them' out
	grep -q 'corners .* Of the 15, all were played long' out
	grep -q '^ *cycle *[0-9]* of g1$' out
	sed -n 's/^[1-7]\. [^:]* ([^)]*): //p' out >printed
	sentences_on run/report/team.HELIOS_base.html | diff - printed
	grep -q '1 game left out' run/report/team.HELIOS_base.html
	grep -q 'title=HELIOS_base[^&]*15+of+15+corners' run/report/team.HELIOS_base.lists.js
	grep -q 'href="g1.html#moment=set_piece-[0-9]*-r' run/report/team.HELIOS_base.html
}

test_habits_count_what_the_tables_hold_and_the_page_has_the_same() {
	season
	exits 0 "$ONETWO" scout run --team Cyrus2DBase
	grep -qx 'Cyrus2DBase. 5 games: 5 won, 0 drawn, 0 lost; goals 15-0.' out
	grep -q "end of a half: $(ask "SELECT count(*) FROM fatigue JOIN fair_matches USING (match)
		WHERE side = 'l' AND cause = 'capacity' AND (6000 - cycle) % 3000 >= 200") times" out
	sed -n 's/^[0-9]*\. [^:]*: //p' out >printed
	[ "$(wc -l <printed)" -eq 10 ]
	sentences_on run/report/scout.Cyrus2DBase.html | diff - printed
	[ "$(grep -c 'class="watch playlist"' run/report/scout.Cyrus2DBase.html)" -eq 9 ]
	grep -q "Pressing: .* $(ask "SELECT sum(pressed) || ' of ' || sum(receptions) FROM space
		JOIN fair_matches USING (match) WHERE side = 'l' AND third = 'middle'") passes" out
}

test_a_finding_or_habit_gives_its_moments_as_they_were_before_the_kick() {
	local number
	season
	"$ONETWO" team run --team HELIOS_base >findings
	number=$(sed -n 's/^\([1-7]\)\. .*15 of 15 corners.*/\1/p' findings)
	exits 0 "$ONETWO" team run --team HELIOS_base --moments "$number"
	"$ONETWO" query run "SELECT match, frame - 1 AS frame, side, unum FROM set_pieces
		JOIN fair_matches USING (match) WHERE side = 'r' AND kind = 'corner'" | tr -d '\r' | sort >wanted
	cut -d, -f1-4 out | sort | diff wanted -
	[ "$(grep -c ',lost_restart$' out)" -eq 15 ]
	exits 0 "$ONETWO" scout run --team HELIOS_base --moments 1
	grep -q '^g1,[0-9]*,[lr],' out
	exits 2 "$ONETWO" team run --team HELIOS_base --moments 8
	grep -q 'HELIOS_base has [1-7] findings' err
	[ ! -s out ]
}

test_every_link_names_a_row_of_its_game() {
	season
	pass_up_shots 1
	exits 3 "$ONETWO" merge --match-plots none -o merged run
	cat merged/report/{team,scout}.*.html | sed 's/game=\(g[1-5]\)&amp;/\1.html#/g' |
		grep -o 'g[1-5].html#moment=[a-z_]*-[0-9]*-[lr]' | sort -u >links
	grep -q '=decision-' links
	awk -F, 'FNR == 1 { table = FILENAME; gsub(/.*\/|s\.csv/, "", table)
			for (side = 1; $side != "side"; side++) continue
			next }
		{ print $1 ".html#moment=" (table == "event" ? $6 : table) "-" $2 "-" $side }' \
		run/{events,chains,set_pieces,decisions}.csv | sort -u >rows
	[ -z "$(grep -v '=frame-' links | comm -23 - rows)" ]
}

test_the_goals_on_a_page_add_up_to_the_score() {
	season
	sed -n '/How we concede/,/<\/table>/p' run/report/team.HELIOS_base.html |
		sed -n 's/^<tr><td class=text>[^<]*<td>\([0-9]*\)<.*/\1/p' >goals
	[ "$(awk '{ sum += $1 } END { print sum }' goals)" -eq 15 ]
}

test_better_options_count_only_if_seen() {
	local seen
	season
	for seen in 0 1; do
		pass_up_shots $seen
		"$ONETWO" team run --team HELIOS_base >"seen$seen"
	done
	exits 1 grep 'passed up' seen0
	grep -Eq 'better shot in ([0-9]+) of \1 kicks in their third' seen1
	"$ONETWO" team run --team HELIOS_base --moments 1 | mentions '^g1,[0-9]*,r,[0-9]*,.*,choice$'
}

test_the_order_of_rows_does_not_matter() {
	local table
	season
	"$ONETWO" team run --team HELIOS_base >before
	for table in run/{events,chains,set_pieces,decisions}.csv; do
		{ head -n 1 "$table" && tail -n +2 "$table" | sort -t, -k2,2nr; } >sorted
		mv sorted "$table"
	done
	"$ONETWO" team run --team HELIOS_base | diff before -
}

test_a_table_whose_match_numbers_lost_their_zeros_is_read_whole() {
	season
	sed -i 's/^g/00/; s/^cut/009/' run/*.csv
	"$ONETWO" team run --team HELIOS_base >before
	grep -q 'long kick-ins' before
	sed -i 's/^00//' run/set_pieces.csv
	"$ONETWO" team run --team HELIOS_base | diff before -
}

test_a_bad_cell_is_named() {
	season
	set_cell run/set_pieces.csv "$(wc -l <run/set_pieces.csv)" frame soon
	exits 2 "$ONETWO" team run --team HELIOS_base
	grep -q "set_pieces.csv: line [0-9]*: .*'soon'" err
}

test_an_unknown_team_or_opponent_gets_the_names_there_are() {
	season
	exits 2 "$ONETWO" team run --team helios
	grep -q "no game of 'helios'; did you mean HELIOS_base$" err
	exits 2 "$ONETWO" team run --team Nobody
	grep -q 'there are games of Cyrus2DBase, HELIOS_base$' err
	exits 2 "$ONETWO" team run --team HELIOS_base --against HELIOS_base
	grep -q "against 'HELIOS_base'; there are games of Cyrus2DBase$" err
	exits 2 "$ONETWO" team run
	grep -q 'expected --team NAME' err
}

test_odd_names_stay_text_and_each_opponent_has_a_page() {
	local page
	season
	set_cell run/matches.csv 3 left_team '../<i>'
	set_cell run/matches.csv 4 left_team '..?<i>'
	exits 3 "$ONETWO" merge --match-plots none -o merged run
	page=merged/report/team.HELIOS_base.html
	exits 1 grep '<i>' "$page"
	grep -o 'team\.[^"]*\.vs\.[^"]*' "$page" | sort -u >narrowed
	[ "$(wc -l <narrowed)" -eq 3 ]
	(cd merged/report && xargs ls <../../narrowed)
	grep -q '<p>3 games: ' merged/report/team.HELIOS_base.vs.Cyrus2DBase.html
	exits 0 "$ONETWO" team merged --team HELIOS_base --against '../<i>'
	grep -q '^HELIOS_base against ../<i>. 1 game: ' out
	grep -q 'needs at least three games' out
}

test_a_folder_without_the_newer_tables_says_what_is_lacking() {
	season
	rm run/{fatigue,behaviour}.csv
	cp "$RELEASED/datapackage.json" run
	exits 0 "$ONETWO" team run --team HELIOS_base
	grep -q 'behaviour are lacking in 5 games of an older release' out
	grep -q 'long kick-ins' out
	exits 0 "$ONETWO" scout run --team HELIOS_base
}

test_games_of_the_released_version_are_left_out_with_the_remedy() {
	season
	rm run/{chains,set_pieces,decisions}.csv
	cp "$RELEASED/datapackage.json" run
	exits 0 "$ONETWO" team run --team HELIOS_base
	grep -q 'analyse it again (5)' out
	exits 0 "$ONETWO" team "$RELEASED" --team "$(awk -F, 'NR == 2 { print $3 }' "$RELEASED/teams.csv")"
	grep -q 'No game counts' out
}

run_tests
