#!/usr/bin/env bash
# onetwo clip. tests/report/browser.sh plays the page.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

SHORT=$SAMPLES/formats/server19-v5.rcg.gz

test_a_gif_has_a_picture_for_each_frame_and_rests_on_the_last() {
	command -v gnuplot >/dev/null || skip 'gnuplot is not installed'
	exits 0 "$ONETWO" clip --cycles 21-30 -o a.GIF "$SHORT"
	[ "$(head -c 6 a.GIF)" = GIF89a ]
	# Each picture has a control block, with its delay of 10 hundredths.
	[ "$(od -An -v -tx1 a.GIF | tr -d '\n' | grep -o '21 f9 04 .. 0a 00' | wc -l)" -eq 20 ]
}

test_a_page_needs_no_other_file_and_no_gnuplot() {
	exits 0 env PATH=/nowhere "$ONETWO" clip --cycles 21-30 -o a.html "$SHORT"
	grep -q '"count":10,' a.html
	exits 1 grep -E '<(script|img)[^>]* src=|rel="stylesheet"' a.html
	exits 2 env PATH=/nowhere "$ONETWO" clip --cycles 21-30 -o a.gif "$SHORT"
	grep -q gnuplot-nox err
}

test_bad_requests_are_refused_by_name() {
	local cycles
	for cycles in 30-21 21 21- -5-3 a-b 1-2x 1-99999999999; do
		exits 2 "$ONETWO" clip --cycles "$cycles" -o a.html "$SHORT"
		grep -q -- --cycles err
	done
	exits 2 "$ONETWO" clip -o a.html "$SHORT"
	exits 2 "$ONETWO" clip --cycles 1-5 -o a.mp4 "$SHORT"
	grep -q 'html or .gif' err
	exits 2 "$ONETWO" clip --cycles 9000-9100 -o a.html "$SHORT"
	grep -q 'the log runs from' err
	[ ! -e a.html ]
	command -v gnuplot >/dev/null || return 0
	exits 2 "$ONETWO" clip --cycles 1-6000 -o a.gif "$GAME.rcg.gz"
	grep -q 'at most 600' err
}

run_tests
