# Goals and one-twos over time. A goal's value is the side's score.
load "time_axis.gp"
set yrange [-6.2:6.2]
unset ytics
GOAL = 4.1

plot $DATA using (only("kind", "goal", "cycle")):(up(GOAL)):(side_colour(strcol("side"))) \
		with impulses linewidth 1.5 linecolor rgb variable, \
	$DATA using (only("kind", "goal", "cycle")):(up(GOAL)):(side_colour(strcol("side"))) \
		with points pointtype 7 pointsize 1.95 linecolor rgb variable, \
	$DATA using (only("kind", "goal", "cycle")):(up(GOAL)):(strcol("value")) \
		with labels textcolor rgb WHITE font bold(12), \
	keyentry with points pointtype 7 pointsize 1.4 linecolor rgb MUTED title "goal", \
	for [i = 1:3] $DATA using (only("kind", STATUSES[i], "cycle")):(up(3.4 - 0.9 * i)) with points \
		pointtype STATUS_MARKS[i] pointsize 0.85 linecolor rgb STATUS_COLOURS[i] title STATUSES[i]
