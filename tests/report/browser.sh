#!/usr/bin/env bash
# The report as a user meets it, in headless Chromium. The steps are in pages.py.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

need_browser() {
	local program
	for program in chromium python3 gnuplot; do
		command -v "$program" >/dev/null || skip "$program is not installed"
	done
}

browse() {
	python3 -B "$ROOT/tests/report/pages.py" "$@"
}

test_tables_sort_and_clips_play_without_a_console_error() {
	need_browser
	ln -s "$GAME.rcg.gz" whole.rcg.gz
	echo 'not a log' >bad.rcg
	exits 3 "$ONETWO" analyze --min-success 0.3 whole.rcg.gz bad.rcg
	browse every_page,tables,playing results
}

# shellcheck disable=SC2016 # the backticks are the point
test_names_stay_plain_text_in_pages_and_plots() {
	local left='</script><img>`>ran`' right="=1+1,a'b&amp;%s@x\\n" name='a"b,c #?%41 `>ran`'
	need_browser
	mkdir -p 'logs/<' 'logs/=1+1'
	gzip -dc "$SAMPLES/formats/server19-v5.rcg.gz" |
		LEFT=$left RIGHT=$right awk '/^\(team/ { $3 = ENVIRON["LEFT"]; $4 = ENVIRON["RIGHT"] } 1' \
			>"logs/</$name.rcg"
	cp "logs/</$name.rcg" 'logs/=1+1'
	exits 0 "$ONETWO" analyze -o '|out `>ran`' logs
	browse every_page,names '|out `>ran`' "$left" "$right" "</$name" "=1+1/$name"
	[ -z "$(find . -name ran)" ]
}

run_tests
