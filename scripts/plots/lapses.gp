# Where both defences went wrong, filled for the left one. Columns: side, lapse, x, y.
load "pitch.gp"
unset arrow 100
set label 100 "● " . TEXT3 . " defends" at -52.5, 36.8 left textcolor rgb LEFT font bold(14)
set label 1 "○ " . TEXT4 . " defends" at 52.5, 36.8 right textcolor rgb RIGHT font bold(14)

LAPSES = "left_free marked_twice lost_runner"
array NAMES[3] = ["left free", "marked twice", "lost runner"]
array OPEN[3] = [6, 4, 8] # the next point type is the same shape, filled
pick(k, side) = strcol("side") eq side ? only("lapse", word(LAPSES, k), "x") : NaN
plot for [k = 1:3] $DATA using (pick(k, "l")):"y" \
		with points pointtype OPEN[k] + 1 pointsize 1.2 linecolor rgb LEFT, \
	for [k = 1:3] $DATA using (pick(k, "r")):"y" \
		with points pointtype OPEN[k] pointsize 1.2 linewidth 1.6 linecolor rgb RIGHT, \
	for [k = 1:3] keyentry with points pointtype OPEN[k] pointsize 1.2 linewidth 1.6 \
		linecolor rgb MUTED title NAMES[k]
