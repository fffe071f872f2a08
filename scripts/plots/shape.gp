# One team's homes with and without the ball. Columns: kind (with_ball, without_ball, or link for
# a piece of a line), unum, x, y, to_x, to_y.
load "pitch.gp"

COLOUR = side_colour(TEXT5)
pick(kind) = strcol("kind") eq kind ? view("x") : NaN
along(axis) = view("to_" . axis) - view(axis)
plot $DATA using (pick("link")):(view("y")):(along("x")):(along("y")) \
		with vectors nohead linecolor rgb faded(COLOUR, 0.45) linewidth 2, \
	$DATA using (pick("with_ball")):(view("y")):(1.7) with circles linecolor rgb COLOUR \
		linewidth 1.4 fillstyle empty border, \
	$DATA using (pick("with_ball")):(view("y")):"unum" with labels font font(12) textcolor rgb COLOUR, \
	$DATA using (pick("without_ball")):(view("y")):(1.9) with circles linecolor rgb COLOUR, \
	$DATA using (pick("without_ball")):(view("y")):"unum" with labels font bold(13) textcolor rgb WHITE, \
	keyentry with points pointtype 7 pointsize 1.3 linecolor rgb COLOUR title "without the ball", \
	keyentry with points pointtype 6 pointsize 1.3 linewidth 1.4 linecolor rgb COLOUR title "with it"
