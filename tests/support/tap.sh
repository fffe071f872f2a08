# shellcheck shell=bash
# Sourced by the shell tests. Each function named test_* is one test: it runs under `set -e` in an
# empty folder of its own. The script ends with run_tests.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export ROOT SAMPLES="$ROOT/sample-logs"
export GAME="$SAMPLES/games/20261226064714-Cyrus2DBase_3-vs-HELIOS_base_0"
: "${ONETWO:?set it to the program under test}"

# exits STATUS COMMAND...: run it, with its output in the files out and err, and demand that status.
exits() {
	local wanted=$1 status=0
	shift
	"$@" >out 2>err || status=$?
	[ "$status" -eq "$wanted" ] && return
	echo "exit status $status, not $wanted: $*"
	cat out err
	return 1
}

# mentions GREP_ARGUMENT...: grep -q for the end of a pipe. That one leaves at the first match, and
# under pipefail the test then fails whenever the writer has more to write.
mentions() {
	grep "$@" >/dev/null
}

# skip REASON: for a test that needs a program which is not installed.
skip() {
	echo "$1"
	exit 77
}

run_tests() {
	local name count=0
	SCRATCH=$(mktemp -d)
	trap 'chmod -R u+w "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
	for name in $(compgen -A function test_); do
		count=$((count + 1))
		mkdir "$SCRATCH/$name"
		(
			set -eEu -o pipefail
			trap 'echo "line $LINENO: $BASH_COMMAND"' ERR
			cd "$SCRATCH/$name"
			"$name"
		) >"$SCRATCH/log" 2>&1
		case $? in
		0) echo "ok $count - $name" ;;
		77) echo "ok $count - $name # SKIP $(tail -n 1 "$SCRATCH/log")" ;;
		*) echo "not ok $count - $name" && sed 's/^/# /' "$SCRATCH/log" ;;
		esac
	done
	echo "1..$count"
}
