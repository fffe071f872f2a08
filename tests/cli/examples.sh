#!/usr/bin/env bash
# The examples of the manual print what they show.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

onetwo() {
	"$ONETWO" "$@"
}

# follow PAGE: run each command of its console blocks. The lines shown, but for "...", must be printed.
follow() {
	local line commands=0
	ln -s "$SAMPLES" sample-logs
	while IFS= read -r line; do
		if [[ $line == '$ '* ]]; then
			eval "${line#\$ }" >printed 2>&1 </dev/null
			commands=$((commands + 1))
		elif [ "$line" != ... ] && ! grep -qxF -e "$line" printed; then
			echo "not printed: $line"
			return 1
		fi
	done < <(awk '/^```$/ { on = 0 } on; /^```console/ { on = 1 }' "$ROOT/docs/$1.md")
	[ $commands -gt 0 ]
}

test_events() { follow events; }
test_export() { follow export; }
test_formations() { follow formations; }
test_logs() { follow logs; }
test_query() { follow query; }
test_results() { follow results; }
test_shape() { follow shape; }
test_walk_through() { follow walk-through; }

run_tests
