# Both teams' shots. Columns: side, outcome, x, y, xg. TEXT3 and TEXT4 name the teams.
load "pitch.gp"
unset arrow 100
set label 100 "← " . TEXT4 at -52.5, 36.8 left textcolor rgb RIGHT font bold(14)
set label 1 TEXT3 . " →" at 52.5, 36.8 right textcolor rgb LEFT font bold(14)

size(xg) = disc(0.6 + 1.3 * sqrt(xg))
plot $DATA using (only("outcome", "goal", "x")):"y":(size(column("xg"))):(faded(side_colour(strcol("side")), 0.75)) \
		with points pointtype 7 pointsize variable linecolor rgb variable, \
	$DATA using (strcol("outcome") ne "goal" ? column("x") : NaN):"y":(size(column("xg"))):(side_colour(strcol("side"))) \
		with points pointtype 6 pointsize variable linecolor rgb variable linewidth 1.6, \
	keyentry with points pointtype 7 pointsize 1.3 linecolor rgb MUTED title "goal", \
	keyentry with points pointtype 6 pointsize 1.3 linewidth 1.6 linecolor rgb MUTED title "no goal"
