# Each team's threat in periods of 50 cycles, with its goals.
load "time_axis.gp"
stats [*:*] $DATA using (strcol("kind") eq "threat" ? 100 * column("value") : 0) name "THREAT" nooutput
TOP = 10 * ceil(THREAT_max / 10 + 0.01)
set yrange [-1.5 * TOP:1.5 * TOP]
set ytics ("0%%" 0, sprintf("%d%%%%", TOP) TOP, sprintf("%d%%%%", TOP) -TOP)
set boxwidth 42 absolute

plot $DATA using (only("kind", "threat", "cycle") - 25):(up(100 * column("value"))):(side_colour(strcol("side"))) \
		with boxes linecolor rgb variable, \
	$DATA using (only("kind", "goal", "cycle")):(up(1.1 * TOP)) \
		with points pointtype 7 pointsize 0.8 linecolor rgb INK title "goal"
