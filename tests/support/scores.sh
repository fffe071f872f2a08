# shellcheck shell=bash
# Sourced by the tests of `ab` that make up result folders, in place of results.sh.
# shellcheck source=tests/support/results.sh
. "$(dirname "${BASH_SOURCE[0]}")/results.sh"

# play DIR TEAM OPPONENT SCORE...: add games. A SCORE is OURS-THEIRS, and may go on with :ADJUSTED.
# Each goal takes ten passes. The team changes ends after each game, unless $END is l or r.
play() {
	mkdir -p "$1"
	if [ ! -e "$1/matches.csv" ]; then
		echo match,status,left_team,right_team,left_goals,right_goals,finished,left_disconnected,right_disconnected,settings,game_id >"$1/matches.csv"
		echo match,side,goals,goals_against,passes,adjusted_goal_difference >"$1/teams.csv"
	fi
	printf '%s\n' "${@:4}" | awk -v dir="$1" -v team="$2" -v other="$3" -v end="${END-}" \
		-v settings="${SETTINGS-default}" -v id="$(wc -l <"$1/matches.csv")" \
		-v seed="$(cksum <<<"$1" | cut -d' ' -f1)" -v OFS=, '{
		split($0, parts, ":"); split(parts[1], goals, "-")
		is_left = end ? end == "l" : id % 2
		print "m" id, "ok", is_left ? team OFS other : other OFS team, goals[2 - is_left], goals[1 + is_left],
			1, 0, 0, settings, sprintf("g%08x%08x", seed % 2^31, id) >>(dir "/matches.csv")
		print "m" id, is_left ? "l" : "r", goals[1], goals[2], 10 * goals[1], parts[2] >>(dir "/teams.csv")
		print "m" id, is_left ? "r" : "l", goals[2], goals[1], 10 * goals[2],
			parts[2] == "" ? "" : -parts[2] >>(dir "/teams.csv")
		id++
	}'
}

# night DIR TEAM N SCORE...: so many times those scores, against $AGAINST or else Them.
night() {
	local i scores=()
	for ((i = 0; i < $3; i++)); do
		scores+=("${@:4}")
	done
	play "$1" "$2" "${AGAINST-Them}" "${scores[@]}"
}

# Four games of a sound build, and four of one that is three goals worse.
export SOUND=(2-1:0.5 1-1:0.4 1-2:-0.5 1-1:-0.4) BAD=(0-2:-2.5 0-3:-2.6 0-4:-3.5 0-3:-3.4)

# set_cells DIR FIRST LAST COLUMN VALUE, in those games of matches.csv, counted from 1.
set_cells() {
	local game
	for ((game = $2; game <= $3; game++)); do
		set_cell "$1/matches.csv" $((game + 1)) "$4" "$5"
	done
}
