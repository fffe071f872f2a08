# One team's one-twos: the give from passer to wall, the return, and the passer's run.
load "pitch.gp"
set key horizontal maxcols 3 width 1
from_to(from, to) = view(to) - view(from)
is(i) = strcol("status") eq STATUSES[i]
was_returned(i) = is(i) && strcol("reason") ne "give_lost" && strcol("reason") ne "return_not_played"

# The missed ones lie lowest.
plot for [i = 3:1:-1] $DATA using (is(i) ? view("passer_x") : NaN):(view("passer_y")):(from_to("passer_x", "return_x")):(from_to("passer_y", "return_y")) \
		with vectors nohead dashtype (2, 4) linewidth 1.4 linecolor rgb STATUS_COLOURS[i], \
	for [i = 3:1:-1] $DATA using (is(i) ? view("passer_x") : NaN):(view("passer_y")):(from_to("passer_x", "wall_x")):(from_to("passer_y", "wall_y")) \
		with vectors nohead linewidth 1.6 linecolor rgb STATUS_COLOURS[i], \
	for [i = 3:1:-1] $DATA using (was_returned(i) ? view("wall_x") : NaN):(view("wall_y")):(from_to("wall_x", "return_x")):(from_to("wall_y", "return_y")) \
		with vectors head filled size screen 0.014, 22 fixed linewidth 1.6 linecolor rgb STATUS_COLOURS[i], \
	for [i = 1:3] $DATA using (is(i) ? view("passer_x") : NaN):(view("passer_y")) \
		with points pointtype STATUS_MARKS[i] pointsize 0.75 linecolor rgb STATUS_COLOURS[i] title STATUSES[i], \
	keyentry with lines linewidth 1.6 linecolor rgb MUTED title "give", \
	keyentry with vectors head filled size screen 0.014, 22 fixed linewidth 1.6 linecolor rgb MUTED title "return", \
	keyentry with lines dashtype (2, 4) linewidth 1.4 linecolor rgb MUTED title "run"
