#!/usr/bin/env bash
# The columns that let games be pooled: team, half, attack_x and attack_y.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

# check_pooling DIR LAST_CYCLES: of each half, as a JSON list; empty if halves are unknown.
check_pooling() {
	python3 - "$@" <<'EOF'
import csv, glob, json, sys
folder, ends = sys.argv[1], json.loads(sys.argv[2])
matches = {row["match"]: row for row in csv.DictReader(open(folder + "/matches.csv"))}
halves, turned = set(), 0
# A retired table is carried along as it was stored.
for path in set(glob.glob(folder + "/*.csv")) - {folder + "/clips.csv"}:
    for row in csv.DictReader(open(path)):
        if "side" in row:
            name = {"l": "left_team", "r": "right_team"}.get(row["side"])
            assert row["team"] == matches[row["match"]].get(name, ""), (path, row)
        if row.get("cycle"):
            half = 1 + sum(int(row["cycle"]) > end for end in ends) if ends else ""
            assert row["half"] == str(half), (path, row)
            halves.add(half)
        if "attack_x" in row and row.get("x") and row["side"]:
            sign = -1 if row["side"] == "r" else 1
            assert all(float(row["attack_" + k]) == sign * float(row[k]) for k in "xy"), (path, row)
            turned += sign < 0
assert turned and len(halves) >= len(ends), (turned, halves)
EOF
}

test_every_table_names_the_team_and_the_half() {
	tables run "$GAME.rcg.gz"
	check_pooling run '[3000, 6000]'
}

test_halves_follow_the_servers_parameters_into_extra_time() {
	tables run "$ROOT/tests/faults/coin-toss.rcg.gz"
	check_pooling run '[30, 60, 80, 100]'
}

test_merging_fills_them_into_tables_that_lack_them() {
	tables run "$GAME.rcg.gz"
	cp -r run old
	sed -i -E 's/(,[^,]*){4}((,[^,]*){4})$/\2/' old/events.csv
	sed -i -E 's/(,[^,]*){2}$//' old/flights.csv
	exits 0 "$ONETWO" merge --no-plots -o merged old
	same_results run merged
}

test_merging_guesses_no_half_for_a_game_of_unknown_length() {
	exits 0 "$ONETWO" merge --no-plots -o merged "$ROOT/tests/released/81f658d/results"
	check_pooling merged '[]'
}

run_tests
