#!/usr/bin/env bash
# The report as a user meets it, in headless Chromium and Firefox. The steps are in pages.py
# and viewer.py.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"
# shellcheck source=tests/support/results.sh
. "$ROOT/tests/support/results.sh"

need() {
	local program
	for program; do
		command -v "$program" >/dev/null || skip "$program is not installed"
	done
}

# shellcheck disable=SC2016 # the backticks are the point
write_awkward_names() {
	local name='a"b,c #?%41 `>ran`'
	mkdir -p 'logs/<' 'logs/=1+1'
	gzip -dc "$SAMPLES/formats/server19-v5.rcg.gz" |
		LEFT='</script><img>`>ran`' RIGHT="=1+1,a'b&amp;%s@x\\n" \
			awk '/^\(team/ { $3 = ENVIRON["LEFT"]; $4 = ENVIRON["RIGHT"] } 1' >"logs/</$name.rcg"
	distinct_game "logs/</$name.rcg" 1 >"logs/=1+1/$name.rcg"
	exits 0 "$ONETWO" analyze -o '|names `>ran`' logs
	exits 0 "$ONETWO" clip --cycles 1-5 -o names.html "logs/</$name.rcg"
	[ -z "$(find . -name ran)" ]
}

# A trainer puts the ball back four times. It rolls into the goal, or every other time wide of it.
training_log() {
	printf 'ULG5\n(server_param (coach 1))\n(playmode 1 play_on)\n(team 1 Lab null 0 0)\n'
	awk 'BEGIN { for (i = 0; i < 120; i++) {
		y = int(i / 30) % 2 * 20; step = i % 30
		printf "(show %d ((b) %.1f %d %.1f 0) ((l 9) 0 0x%d 39.3 %d 0 0 0 0 (v h 90) (s 8000 1 1 130600)",
			i + 1, 40 + step / 2, y, step ? 0.5 : 0, step == 1 ? 3 : 1, y
		printf " (c %d 0 0 0 0 0 0 0 0 0 0)))\n", int((i + 29) / 30) } }'
}

# Both browsers get the same pages.
write_pages() {
	mkdir -p ../pages
	cd ../pages
	[ ! -e names.html ] || return 0
	ln -sf "$GAME.rcg.gz" whole.rcg.gz
	echo 'not a log' >bad.rcg
	training_log >training.rcg
	exits 3 "$ONETWO" analyze whole.rcg.gz bad.rcg training.rcg "$SAMPLES/odd/shoot-out.rcg.gz" \
		"$ROOT/tests/faults/three-of-eleven.rcg.gz"
	exits 0 "$ONETWO" analyze --no-plots -o tables whole.rcg.gz "$ROOT/tests/faults/three-of-eleven.rcg.gz"
	mkdir far
	exits 0 "$ONETWO" query tables -o far/goals.html \
		"select match, frame, side, unum, event, '<b>' || cycle as note from events where event = 'goal' order by match, frame"
	exits 0 "$ONETWO" query tables -o far/kick-ins.html \
		"select * from set_pieces where kind = 'kick_in' and match = 'whole'"
	rm -r tables
	exits 0 "$ONETWO" export tracking -o tracking.csv whole.rcg.gz
	exits 0 "$ONETWO" clip --cycles 1000-1020 -o clip.html whole.rcg.gz
	exits 0 "$ONETWO" merge --match-plots none -o older "$ROOT/tests/released/81f658d/results"
	# A map needs more cases than one game has.
	distinct_game whole.rcg.gz 1 >again.rcg
	exits 0 "$ONETWO" analyze --match-plots none -o twice whole.rcg.gz again.rcg
	write_awkward_names
}

test_in_chromium() {
	need chromium chromedriver python3 gnuplot
	write_pages
	python3 -B "$ROOT/tests/report/pages.py" chromium
	python3 -B "$ROOT/tests/report/viewer.py" chromium
}

# Only what depends on the engine: layout, input and history.
test_in_firefox() {
	need firefox-esr python3 gnuplot
	write_pages
	python3 -B "$ROOT/tests/report/pages.py" firefox-esr check_every_page_fits_a_phone \
		check_back_keeps_a_filter_and_its_effect check_a_phone_uncovers_what_is_sorted_or_focused
	python3 -B "$ROOT/tests/report/viewer.py" firefox-esr check_keys_play_step_and_go_to_a_cycle \
		check_buttons_and_touch_step_and_scrub check_filters_and_moments_survive_back_forward_and_reload \
		check_a_report_plays_moments_of_several_games_and_leads_back
}

run_tests
