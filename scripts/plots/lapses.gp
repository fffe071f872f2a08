# Where both defences went wrong, in the defenders' colour. Columns: side, lapse, x, y.
load "pitch.gp"
unset arrow 100
set label 100 TEXT3 . " defends" at -52.5, 36.8 left textcolor rgb LEFT font bold(14)
set label 1 TEXT4 . " defends" at 52.5, 36.8 right textcolor rgb RIGHT font bold(14)

LAPSES = "left_free marked_twice lost_runner"
array NAMES[3] = ["left free", "marked twice", "lost runner"]
array POINTS[3] = [6, 4, 9]
plot for [k = 1:3] $DATA using (only("lapse", word(LAPSES, k), "x")):"y":(side_colour(strcol("side"))) \
		with points pointtype POINTS[k] pointsize 1.2 linewidth 1.6 linecolor rgb variable, \
	for [k = 1:3] keyentry with points pointtype POINTS[k] pointsize 1.2 linewidth 1.6 \
		linecolor rgb MUTED title NAMES[k]
