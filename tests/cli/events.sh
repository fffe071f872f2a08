#!/usr/bin/env bash
# The events, teams and players tables agree with each other and with the score.
# shellcheck disable=SC2016 # the quoted programs are awk's
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# by_name PROGRAM TABLE...: run awk with `table` set and cell("name") at hand. Quoted text is
# reduced to its letters and digits, so that commas only separate cells.
by_name() {
	local program=$1 table
	shift
	for table in "$@"; do
		echo "=$table"
		awk -F '"' -v OFS= '{ for (i = 2; i <= NF; i += 2) gsub(/[^[:alnum:]]/, "", $i); $1 = $1 } 1' \
			"results/$table.csv"
	done | awk -F , '
		function cell(name) { return $(column[name]) }
		function team() { return cell("match") " " cell("side") }
		function differ(what, a, b) { if ((a - b) ^ 2 > 0.5) { print what ": " a " and " b; bad = 1 } }
		/^=/ { table = substr($0, 2); getline; split("", column); for (i = 1; i <= NF; i++) column[$i] = i; next }
		'"$program"
}

analyze_samples() {
	"$ONETWO" analyze --no-plots -o results "$SAMPLES"/{formats,games,odd} >out 2>err
}

test_goals_and_counts_add_up_in_every_sample_log() {
	analyze_samples
	by_name '
		table == "events" { events[team(), cell("event")]++ }
		table == "players" {
			for (name in column) sum[team(), name] += cell(name)
			first = column["assists"]; last = column["disconnects"]
			for (name in column)
				if (column[name] >= first && column[name] <= last && name != "pass_success")
					additive[name]
		}
		table == "teams" {
			differ(team() " goal events", events[team(), "goal"], cell("goals"))
			differ(team() " scorers", sum[team(), "goals"] + cell("goals_uncredited"), cell("goals"))
			differ(team() " pass events", events[team(), "pass"], cell("passes"))
			differ(team() " shot events", events[team(), "shot"], cell("shots"))
			differ(team() " receptions", cell("passes_received"), cell("passes_completed"))
			for (name in additive) { differ(team() " " name, sum[team(), name], cell(name)); sums++ }
			goals += cell("goals")
		}
		END { exit bad || goals < 3 || sums < 1000 }' events players teams
}

test_a_shoot_out_is_kept_apart() {
	"$ONETWO" analyze --no-plots -o results "$SAMPLES/odd/shoot-out.rcg.gz" >out 2>err
	by_name '
		table == "events" && cell("event") == "shoot_out" { attempts++; scored[team()] += cell("outcome") == "scored" }
		table == "events" && cell("event") != "shoot_out" && attempts { print "after the first attempt: " $0; bad = 1 }
		table == "teams" { differ(team(), scored[team()], cell("shoot_out_goals")); results = results cell("result") }
		END { exit bad || attempts < 2 || results !~ /^(winloss|losswin)$/ }' events teams
}

test_the_predictor_changes_no_event_or_decision() {
	local predictor
	for predictor in classic calibrated; do
		"$ONETWO" analyze --no-plots --predictor $predictor -o results "$SAMPLES/formats/server19-v5.rcg.gz" >out 2>err
		cat results/events.csv results/decisions.csv >$predictor
		cp results/flights.csv $predictor.p
	done
	cmp classic calibrated
	exits 1 cmp classic.p calibrated.p
}

test_every_kick_in_open_play_has_one_kind_and_one_chance() {
	"$ONETWO" analyze --no-plots -o results "$GAME.rcg.gz" >out 2>err
	"$ONETWO" query results "
		SELECT count(*) > 800, total(d.frame IS NULL), total(d.outcome <> e.outcome),
			total(e.event <> CASE d.did WHEN 'space_pass' THEN 'pass' WHEN 'carry' THEN 'dribble'
				WHEN 'clearance' THEN 'clear' ELSE d.did END),
			total(d.did_p <> coalesce(e.p_complete, e.xg)), total(d.did_unum <> e.receiver),
			count(*) - (SELECT count(*) FROM decisions)
		FROM events e LEFT JOIN decisions d
			ON (d.last_frame, d.side, d.unum) = (e.frame, e.side, e.unum)
		WHERE e.kicks > 0 AND e.set_play IS NULL" | tail -n 1 | sed 's/\.0//g' | diff - <(echo 1,0,0,0,0,0,0)
}

test_holds_and_carries_keep_the_ball_as_often_as_stated() {
	"$ONETWO" analyze --no-plots -o results "$GAME.rcg.gz" >out 2>err
	"$ONETWO" query results "SELECT count(*) > 500 AND abs(avg(did_p - kept)) < 0.03
		FROM decisions WHERE did IN ('hold', 'carry')" | tail -n 1 | mentions -x 1
}

run_tests
