# Each player's distance by speed zone. Columns: the distance in each of ZONES, side, unum.
load "player_bars.gp"
set yrange [0:10 < *]
set format y "%g m"
ZONES = "sprint run jog walk"
array COLOURS[4] = [INK, BLUE, SKY, FAINT]
top(last) = sum [i = 1:last] column(i)
set samples 2
plot for [k = 1:4] $DATA using (x = slot(column("unum"))):(0):(x - 0.38):(x + 0.38):(top(k - 1)):(top(k)) \
	with boxxyerror linecolor rgb COLOURS[k] title word(ZONES, k), \
	0 with lines linecolor rgb GREY # always there, for the axis to scale to
