# Each team's threat in periods of 50 cycles, with its goals.
# A second block has: the period's middle, the left team's percent, minus the right team's.
load "time_axis.gp"
stats [*:*] $DATA index 1 using 2:3 name "THREAT" nooutput
TOP = 10 * ceil((THREAT_max_x > -THREAT_min_y ? THREAT_max_x : -THREAT_min_y) / 10 + 0.01)
set yrange [-1.5 * TOP:1.5 * TOP]
set ytics ("0%%" 0, sprintf("%d%%%%", TOP) TOP, sprintf("%d%%%%", TOP) -TOP)
set boxwidth 42 absolute

plot $DATA index 1 using 1:2 with boxes linecolor rgb LEFT, \
	$DATA index 1 using 1:3 with boxes linecolor rgb RIGHT, \
	$DATA index 0 using (only("kind", "goal", "cycle")):(up(1.1 * TOP)) \
		with points pointtype 7 pointsize 0.8 linecolor rgb INK title "goal"
