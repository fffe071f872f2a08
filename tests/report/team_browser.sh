#!/usr/bin/env bash
# A team's page and its scouting page, in headless Chromium. The steps are in team_pages.py.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

# Five games, and a sixth that is damaged and so left out.
test_in_chromium() {
	local i program
	for program in chromium chromedriver python3; do
		command -v "$program" >/dev/null || skip "$program is not installed"
	done
	mkdir logs
	for i in 1 2 3 4 5; do
		distinct_game "$GAME.rcg.gz" "$i" >"logs/g$i.rcg"
	done
	head -c 3000000 "$GAME.rcg.gz" >logs/cut.rcg.gz
	exits 3 "$ONETWO" analyze --no-plots -o tables logs
	# Nobody won a ball in the other half in that game, so in one copy the lost balls end there.
	awk -F, -v OFS=, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
		$1 == "g2" && $at["outcome"] == "lost" { $at["end_x"] *= -1 } 1' tables/events.csv >edited
	mv edited tables/events.csv
	exits 3 "$ONETWO" merge --match-plots none -o results tables
	python3 -B "$ROOT/tests/report/team_pages.py" chromium
}

run_tests
