#!/usr/bin/env bash
# Both exports, against values that awk reads straight from the logs' text.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

SHORT="$SAMPLES/formats/server19-v5"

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

run_tests
