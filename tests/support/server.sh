# shellcheck shell=bash
# Sourced by the tests of `drill` and `play`, in place of tap.sh.
# shellcheck source=tests/support/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"

# Without a version manager's wrapper and the site packages, it starts several times as fast.
PYTHON=$(python3 -c 'import sys; print(sys.executable, "-S")' 2>/dev/null)
STAND_IN=$ROOT/tests/support/stand_in.py
PLAN_COLUMNS=match,frame,side,passer,wall,wall_x,wall_y,give_speed,give_steps
PLAN_COLUMNS+=,run_wait,return_delay,return_x,return_y,return_speed,return_steps
export PASS=game,15,l,9,10,34,8,1.7,6,,,,,, BLOCKED=game,15,l,9,11,34,-8,1.7,6,,,,,,
export ONETWO_PLAN=game,15,l,9,10,34,8,1.7,6,0,1,33,0,1.7,6

# Make game.rcg, with any $RULES, and a folder each for the stand-ins' notes and temporary files.
prepare() {
	command -v python3 >/dev/null || skip 'needs python3'
	unshare -rnp true 2>/dev/null || skip 'needs user namespaces'
	mkdir notes tmp
	export NOTES=$PWD/notes TMPDIR=$PWD/tmp
	python3 "$STAND_IN" log "${RULES:-}" >game.rcg
}

# The same, with the stand-in as rcssserver.
prepare_stand_in() {
	prepare
	mkdir bin
	printf '#!/bin/sh\nexec %s "%s" server "$@"\n' "$PYTHON" "$STAND_IN" >bin/rcssserver
	chmod +x bin/rcssserver
	PATH=$PWD/bin:$PATH
}

# Or with the real one, and a log without noise.
prepare_real() {
	command -v rcssserver >/dev/null || skip 'needs rcssserver'
	RULES='(kick_rand 0)(player_rand 0)(use_offside 1)' prepare
	mkdir home
	export HOME=$PWD/home
}

# team NAME [HABIT]: a start command that, like a real one, returns at once.
team() {
	printf "%s '%s' team {port} %s %s &" "$PYTHON" "$STAND_IN" "$1" "${2:-sound}"
}

# play STATUS OPTION...: one game at a time against Blues, into the folder night.
play() {
	exits "$1" "$ONETWO" play -o night --no-plots -j 1 --against "$(team Blues 0)" "${@:2}"
}

# games FOLDER: how many logs it has.
games() {
	{ find "$1/logs" -name '*.rcg.gz' 2>/dev/null || true; } | wc -l
}

plans() {
	printf '%s\n' "$PLAN_COLUMNS" "$@" >plans.csv
}

moments() {
	printf '%s\n' match,frame "$@" >moments.csv
}

# eventually COMMAND...: wait for it to succeed.
eventually() {
	local i
	for ((i = 0; i < 1200; i++)); do
		"$@" && return
		sleep 0.1
	done
	return 1
}

all_have_ended() {
	flock --timeout 120 notes/alive true
}

nothing_is_left() {
	all_have_ended
	[ -z "$(ls -A tmp)" ]
}

# column FILE NAME: its cells on one line. No cell may hold a comma.
column() {
	awk -F, -v name="$2" 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) c = i; next }
		{ printf "%s%s", (NR > 2 ? " " : ""), $c }' "$1"
}
