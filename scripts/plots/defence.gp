# What each outfield player did without the ball. Columns: the cycles of each of NAMES, side, unum.
load "player_bars.gp"
set yrange [0:100]
set format y "%g%%"
array NAMES[5] = ["blocked the way", "closed on the ball", "marked", "held his place", "none of these"]
array COLOURS[5] = [PURPLE, ORANGE, GREEN, SKY, FAINT]
up_to(last) = sum [i = 1:last] column(i)
top(last) = up_to(5) > 0 ? 100 * up_to(last) / up_to(5) : NaN
plot for [k = 1:5] $DATA using (x = slot(column("unum"))):(0):(x - 0.38):(x + 0.38):(top(k - 1)):(top(k)) \
	with boxxyerror linecolor rgb COLOURS[k] title NAMES[k]
