# One team's passes. Columns: outcome, x, y, end_x, end_y.
load "pitch.gp"
set style arrow 2 head filled size screen 0.009, 22 fixed linewidth 1.1 linecolor rgb faded(side_colour(TEXT5), 0.7)
arrived(wanted) = (strcol("outcome") eq "completed") == wanted

plot $DATA using (arrived(1) ? view("x") : NaN):(view("y")):(view("end_x") - view("x")):(view("end_y") - view("y")) \
		with vectors arrowstyle 2 title "completed", \
	$DATA using (arrived(0) ? view("x") : NaN):(view("y")):(view("end_x") - view("x")):(view("end_y") - view("y")) \
		with vectors nohead dashtype (3, 3) linewidth 1.1 linecolor rgb INK, \
	$DATA using (arrived(0) ? view("end_x") : NaN):(view("end_y")) \
		with points pointtype 2 pointsize 0.6 linewidth 3 linecolor rgb INK title "not completed"
