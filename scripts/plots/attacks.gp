# One team's attacks, from where it got the ball to where it entered the final third.
# Columns: type, outcome, start_x, start_y, x, y.
load "pitch.gp"
set arrow 1 from 17.5, -34 to 17.5, 34 nohead dashtype 2 linecolor rgb GREY

TYPES = "counter wing central"
array COLOURS[3] = [PURPLE, GREEN, ORANGE]
ended(outcome) = strcol("outcome") eq outcome
pick(k, name) = strcol("type") eq word(TYPES, k) ? view(name) : NaN
along(axis) = view(axis) - view("start_" . axis)
plot for [k = 1:3] $DATA using (pick(k, "start_x")):(view("start_y")):(along("x")):(along("y")) \
		with vectors nohead linewidth 1.6 linecolor rgb faded(COLOURS[k], 0.6) title word(TYPES, k), \
	for [k = 1:3] $DATA using (pick(k, "x")):(view("y")):(ended("goal") ? 1.5 : 0.6) \
		with circles linecolor rgb COLOURS[k], \
	for [k = 1:3] $DATA using (ended("shot") ? pick(k, "x") : NaN):(view("y")):(1.5) \
		with circles linecolor rgb COLOURS[k] linewidth 1.6 fillstyle empty border, \
	keyentry with points pointtype 6 pointsize 1.3 linewidth 1.6 linecolor rgb MUTED title "shot", \
	keyentry with points pointtype 7 pointsize 1.3 linecolor rgb MUTED title "goal"
