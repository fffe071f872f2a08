#!/usr/bin/env bash
# The exports, against values that awk reads straight from the logs' text.
# shellcheck source=tests/support/results.sh
. "$(dirname "$0")/../support/results.sh"

SHORT="$SAMPLES/formats/server19-v5"
TABLES="tracking commands types scenes flights spadl"

# columns NAME...: those columns of the CSV on standard input, numbers in their shortest form.
# Only columns before the first quoted one can be asked for.
columns() {
	awk -F, -v wanted="$*" '
		NR == 1 { for (i = 1; i <= NF; i++) place[$i] = i; count = split(wanted, names, " "); next }
		{
			line = ""
			for (i = 1; i <= count; i++) {
				cell = $(place[names[i]])
				if (cell != "") line = line (line == "" ? "" : " ") (cell ~ /^-?[0-9]/ ? cell + 0 : cell)
			}
			print line
		}'
}

test_tracking_has_the_numbers_of_a_text_log() {
	gzip -dc "$SHORT.rcg.gz" | awk '
		function n(text) { return text == 0 ? 0 : text + 0 }
		/^\(playmode/ { mode = substr($3, 1, length($3) - 1) }
		/^\(show/ {
			count = split($0, objects, /\(\(/)
			for (i = 2; i <= count; i++) {
				gsub(/[()]/, "", objects[i])
				split(objects[i], f, " ")
				start = frame + 0 " " $2 " " mode
				if (i == 2) { print start, n(f[2]), n(f[3]), n(f[4]), n(f[5]); continue }
				if (f[4] == "0") { print start, f[1], f[2]; continue }
				for (v = 11; f[v] != "v"; v++);
				print start, f[1], f[2], n(f[5]), n(f[6]), n(f[7]), n(f[8]), n(f[9]), n(f[10]),
					f[v + 2], n(f[v + 4]), n(f[v + 5]), n(f[v + 6]), n(f[v + 7]), f[3]
			}
			frame++
		}' >wanted
	[ "$(wc -l <wanted)" -eq $((429 * 23)) ]
	exits 0 "$ONETWO" export tracking "$SHORT.rcg.gz"
	columns frame cycle mode side unum x y vx vy body neck view_width stamina effort recovery \
		capacity type <out | diff wanted - | head
}

test_tracking_has_the_numbers_of_both_json_layouts() {
	for log in "$SAMPLES"/formats/server1[89]-json.rcg.gz; do
		gzip -dc "$log" | grep '"ball"' | grep -o '"x":[^,]*,"y":[^,]*,"vx":[^,]*,"vy":[^,}]*' |
			awk -F'[:,]' '{ for (i = 2; i <= 8; i += 2) printf "%s%s", $i == 0 ? 0 : $i + 0, i < 8 ? " " : "\n" }' >wanted
		exits 0 "$ONETWO" export tracking "$log"
		# The last frame has players who have left.
		columns x y vx vy <out | sed -n '1,9000p' | diff <(sed -n '1,9000p' wanted) - | head
	done
}

test_tracking_leaves_out_what_a_log_does_not_say() {
	exits 0 "$ONETWO" export tracking "$SAMPLES/formats/server19-v2.rcg.gz"
	[ -z "$(columns stamina neck capacity tackles <out | sort -u)" ]
	exits 0 "$ONETWO" export tracking "$SAMPLES/odd/three-against-two.rcg.gz"
	[ "$(columns side unum <out | sort -u | xargs)" = "l 1 l 2 l 3 r 1 r 2" ]
}

test_commands_have_the_numbers_of_the_rcl_and_the_next_frame() {
	gzip -dc "$SHORT.rcg.gz" | awk '/^\(show/ { print $2 "," stood[$2]++ }' >stamps
	gzip -dc "$SHORT.rcl.gz" | awk '
		function n(text) { return text == 0 ? 0 : text + 0 }
		NR == FNR { after[$1] = NR; next }
		$2 == "Recv" && $3 !~ /Coach/ && $1 ~ /^[1-9]/ && $1 !~ /^(199|200|400),/ {
			unum = $3
			gsub(/.*_|:/, "", unum)
			sub(/\(say "[^"]*"\)/, "")
			count = split($0, commands, /[()]+/)
			for (i = 2; i < count; i++)
				if (split(commands[i], f, " ") && f[1] ~ /^(kick|dash|turn|turn_neck|move)$/)
					print after[$1], $3 ~ /^HELIOS/ ? "l" : "r", unum, f[1], n(f[2]) (3 in f ? " " n(f[3]) : "")
		}' stamps - >wanted
	[ "$(grep -c kick wanted)" -gt 20 ]
	exits 0 "$ONETWO" export commands "$SHORT.rcg.gz"
	columns cycle frame side unum command power direction moment x y <out |
		grep -E ' (kick|dash|turn|turn_neck|move) ' | grep -Ev '^(0|199|200|400) ' | cut -d' ' -f2- |
		diff wanted - | head
}

test_either_log_may_be_named_or_piped() {
	"$ONETWO" export commands -o named.csv "$SHORT.rcg.gz"
	"$ONETWO" export commands "$SHORT.rcl.gz" | cmp - named.csv
	gzip -dc "$SHORT.rcl.gz" | "$ONETWO" export commands --rcg "$SHORT.rcg.gz" - | cmp - named.csv
	"$ONETWO" export commands --rcl "$SHORT.rcl.gz" - <"$SHORT.rcg.gz" | cmp - named.csv
	exits 0 "$ONETWO" export commands - <"$SHORT.rcl.gz"
	grep -q 'frame and side stay empty' err
	[ "$(wc -l <out)" -eq "$(wc -l <named.csv)" ]
	gzip -dc "$SHORT.rcg.gz" | "$ONETWO" export tracking - | cut -d, -f2- >piped.csv
	"$ONETWO" export tracking "$SHORT.rcg.gz" | cut -d, -f2- | cmp - piped.csv
}

test_an_old_clients_tackle_is_a_power() {
	printf 'ULG4\n(team 1 A B 0 0)\n(show 1 ((b) 0 0 0 0))\n' >old.rcg
	printf '0\tRecv A_%s\n' '1: (init A (version 9))' '2: (init A (version 12.1))' \
		'1: (tackle 80)' '2: (tackle 80)(say "=1+1")' >old.rcl
	exits 0 "$ONETWO" export commands old.rcg
	[ "$(grep tackle out | cut -d, -f11,12 | xargs)" = "80.000000, ,80.000000" ]
	grep -q ",'=1+1," out
}

test_failures_leave_an_earlier_file_alone() {
	echo earlier >kept.csv
	cp "$SAMPLES/formats/server19-v4.rcg.gz" x.rcg.gz
	exits 2 "$ONETWO" export commands -o kept.csv x.rcg.gz
	grep -q 'no .rcl is beside it' err
	cp "$SHORT.rcl.gz" x.rcl.gz
	exits 2 "$ONETWO" export commands -o kept.csv x.rcg.gz
	grep -q 'another game' err
	exits 2 "$ONETWO" export tracking -o kept.csv missing.rcg
	exits 2 "$ONETWO" export tracking -o x.rcg.gz x.rcg.gz
	[ "$(cat kept.csv)" = earlier ]
	head -c 100000 x.rcg.gz >cut.rcg.gz
	exits 3 "$ONETWO" export tracking cut.rcg.gz
	[ "$(wc -l <out)" -gt 1000 ]
}

test_each_table_takes_many_logs_and_each_game_once() {
	mkdir logs
	cp "$SHORT".rc?.gz "$SAMPLES"/odd/three-against-two.rc?.gz logs
	cp "$SHORT.rcg.gz" logs/a-later-twin.rcg.gz
	cp "$SHORT.rcl.gz" logs/a-later-twin.rcl.gz
	echo junk >logs/broken.rcg
	for table in $TABLES; do
		exits 3 "$ONETWO" export "$table" -j 3 logs
		grep -q 'twin.rcg.gz: a copy of server19-v5' err
		grep -q broken.rcg err
		{
			"$ONETWO" export "$table" logs/server*.rcg.gz
			"$ONETWO" export "$table" logs/three*.rcg.gz | tail -n +2
		} | cmp - out
	done
}

# turned TABLE COLUMN...: with the right team named, these change their sign and the rows stay.
turned() {
	"$ONETWO" export "$1" "$SHORT.rcg.gz" | columns "${@:2}" >plain
	"$ONETWO" export "$1" --team "$right" "$SHORT.rcg.gz" | columns "${@:2}" | paste -d' ' - plain |
		awk '{ for (i = 1; i <= NF / 2; i++) { wrong += $i != -$(i + NF / 2); some += $i != 0 } }
			END { exit wrong || !some }'
}

test_a_named_team_attacks_to_the_right() {
	local left right
	read -r left right < <(gzip -dc "$SHORT.rcg.gz" | awk '/^\(team/ { names = $3 " " $4 } END { print names }')
	turned tracking x y vx vy
	turned flights ball_x ball_vy x y vx
	turned scenes ball_x ball_vy x y vx option_x did_y
	"$ONETWO" export tracking --team "$left" "$SHORT.rcg.gz" >left.csv
	"$ONETWO" export tracking "$SHORT.rcg.gz" | cmp - left.csv
	"$ONETWO" export tracking --team "$right" "$SHORT.rcg.gz" | columns body | paste - <(columns body <left.csv) |
		awk 'NF { wrong += (($1 - $2)^2 - 180^2)^2 > 1 || $1^2 > 180^2 } END { exit wrong }'
	"$ONETWO" export spadl --team "$right" "$SHORT.rcg.gz" | columns start_x start_y |
		paste - <("$ONETWO" export spadl "$SHORT.rcg.gz" | columns start_x start_y) |
		awk '{ wrong += ($1 + $3 - 105)^2 + ($2 + $4 - 68)^2 > 0.001 } END { exit wrong || NR < 10 }'
	"$ONETWO" export commands --team "$right" "$SHORT.rcg.gz" | columns command side unum x | grep '^move . 1 ' |
		awk '{ wrong += ($2 == "r") != ($4 < 0) } END { exit wrong || !NR }'
	"$ONETWO" export scenario --team "$right" --cycle 50 "$SHORT.rcg.gz" | mentions "^(move (player $right 1) -[45]"
	exits 2 "$ONETWO" export tracking --team Nobody "$SHORT.rcg.gz"
	grep -q "no team called 'Nobody'" err
}

# goals LOG: "TYPE RESULT TEAM" of each action that socceraction counts as one.
goals() {
	"$ONETWO" export spadl "$1" | columns type_name result_name team_id | grep -E '^shot.* (success|owngoal) ' | cut -d' ' -f2-
}

test_spadl_has_its_own_columns_and_the_goals() {
	exits 0 "$ONETWO" export spadl "$GAME.rcg.gz"
	[ "$(head -n 1 out | tr , '\n' | sort | xargs)" = "action_id bodypart_id bodypart_name end_x end_y game_id \
original_event_id period_id player_id result_id result_name start_x start_y team_id time_seconds type_id type_name" ]
	columns period_id time_seconds start_x end_x start_y end_y <out | awk '
		{ wrong += $1 == period && $2 < time; period = $1; time = $2
		  for (i = 3; i <= 6; i++) wrong += $i < 0 || $i > (i < 5 ? 105 : 68) }
		END { exit wrong || period != 2 || time < 290 }'
	columns type_id type_name <out | sort -un | grep -cxE '0 pass|2 throw_in|9 tackle|11 shot|21 dribble|22 goalkick' | mentions -x 6
	[ "$(goals "$GAME.rcg.gz" | uniq -c | xargs)" = '3 success Cyrus2DBase' ]
	goals "$ROOT/tests/faults/own-goal.rcg.gz" | mentions ^owngoal
	[ "$(goals "$ROOT/tests/faults/golden-goal.rcg.gz" | wc -l)" -eq 1 ]
}

test_kloppy_gets_the_frame_rate_the_score_and_a_change_of_ends() {
	exits 0 "$ONETWO" export kloppy -o k "$ROOT/tests/faults/step50.rcg.gz" "$SAMPLES"/odd/*.rcg.gz
	tables r "$ROOT/tests/faults/step50.rcg.gz" "$SAMPLES"/odd/*.rcg.gz
	python3 - <<'END'
import csv, json
for game in csv.DictReader(open("r/matches.csv")):
    meta = json.load(open(f"k/{game['match']}.json"))
    frames = [json.loads(line) for line in open(f"k/{game['match']}.jsonl")]
    assert [meta["homeScore"], meta["awayScore"]] == [int(game["left_goals"]), int(game["right_goals"])]
    assert [meta["homeOptaId"], meta["awayOptaId"]] == [game["left_team"], game["right_team"]]
    assert meta["fps"] == (20 if game["match"] == "step50" else 10)
    assert abs(frames[7]["gameClock"] - 7 / meta["fps"]) < 1e-6
    assert frames[-1]["period"] == len(meta["periods"]) and meta["description"].count("-") == 1
    if game["match"] == "step50":
        keeper = {(f["period"], f["homePlayers"][0]["xyz"][0] > 0) for f in frames if f["live"]}
        assert keeper == {(1, False), (2, True)}
END
}

test_a_scene_is_the_frame_before_the_kick() {
	tables r "$SHORT.rcg.gz"
	exits 0 "$ONETWO" export scenes "$SHORT.rcg.gz"
	columns frame kicker_side kicker_unum did did_unum did_p best <out | uniq |
		diff - <(columns frame side unum did did_unum did_p best <r/decisions.csv)
	"$ONETWO" export tracking "$SHORT.rcg.gz" | columns object frame x y vx vy | sed -n 's/^ball //p' | sort >balls
	[ -z "$(columns frame ball_x ball_y ball_vx ball_vy <out | sort -u | comm -23 - balls)" ]
	columns chosen kicker_side side unum did_unum <out | awk '$1 { n++; wrong += $2 != $3 || $4 != $5 } END { exit wrong || !n }'
	# Without the future, what he could have chosen is the same.
	local frame
	frame=$(columns did frame <out | awk '/pass/ { last = $2 } END { print last }')
	gzip -dc "$SHORT.rcg.gz" | awk -v last="$frame" '/^\(show/ && n++ > last + 1 { exit } 1' >cut.rcg || true
	"$ONETWO" export scenes cut.rcg | columns frame unum option option_x option_p option_value | grep "^$frame " |
		diff - <(columns frame unum option option_x option_p option_value <out | grep "^$frame ")
}

test_types_have_the_numbers_of_the_log() {
	gzip -dc "$SHORT.rcg.gz" | awk -F'[() ]+' '/^\(player_type/ {
		for (i = 3; i < NF; i += 2) value[$i] = $(i + 1) + 0
		print value["id"], value["player_decay"], value["kickable_margin"], value["unum_far_length"] }' >wanted
	"$ONETWO" export types "$SHORT.rcg.gz" | columns type player_decay kickable_margin unum_far_length | diff wanted -
	[ "$(wc -l <wanted)" -eq 18 ]
}

test_an_ending_that_is_not_written_is_refused() {
	for table in $TABLES; do
		exits 2 "$ONETWO" export "$table" -o t.parquet "$SHORT.rcg.gz"
		grep -q "duckdb -c .*TO 't.parquet'" err
	done
	for name in t.csv.gz t.JSON t.xlsx t.tsv; do
		exits 2 "$ONETWO" export types -o $name "$SHORT.rcg.gz"
	done
	exits 2 "$ONETWO" export scenario --cycle 50 -o t.csv "$SHORT.rcg.gz"
	[ -z "$(find . -name 't.*')" ]
	for name in T.CSV plain part.7 /dev/stdout; do
		exits 0 "$ONETWO" export types -o $name "$SHORT.rcg.gz"
	done
}

test_a_second_export_for_kloppy_keeps_the_first() {
	exits 0 "$ONETWO" export kloppy -o k "$SHORT.rcg.gz"
	cp -r k first
	exits 0 "$ONETWO" export kloppy -o k "$SAMPLES/odd/three-against-two.rcg.gz"
	for file in first/*; do
		cmp "$file" "k/${file#*/}"
	done
	[ -s k/three-against-two.jsonl ]
}

test_commands_are_exported_beside_a_game_log_without_frames() {
	mkdir logs
	gzip -dc "$SHORT.rcg.gz" | sed '/^(show/,$d' >logs/x.rcg
	cp "$SHORT.rcl.gz" logs/x.rcl.gz
	exits 0 "$ONETWO" export commands "$SHORT.rcg.gz" -o whole.csv
	for path in logs logs/x.rcl.gz; do
		exits 3 "$ONETWO" export commands $path
		grep -q 'holds no frame' err
		[ "$(wc -l <out)" -eq "$(wc -l <whole.csv)" ]
	done
}

test_an_interrupted_export_leaves_no_draft() {
	mkdir output
	cp "$SHORT.rcg.gz" a.rcg.gz
	# Nobody writes to it, so the export cannot end before the signal comes.
	mkfifo b.rcg
	"$ONETWO" export tracking a.rcg.gz b.rcg -o output/all.csv &
	for _ in {1..1200}; do
		[ -z "$(ls output)" ] || break
		sleep 0.05
	done
	kill -TERM $!
	exits 143 wait $!
	[ -z "$(ls output)" ]
}

run_tests
