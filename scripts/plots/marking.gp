# Each team's real marking against the best plan. Columns: marked, planned, side, unum, opponent.
load "player_bars.gp"
set yrange [11.7:0.4]
set ytics 1
set grid xtics ytics
unset border
set ylabel "defender"
set label 1 TEXT3 . " defending: opponent's number"
set label 2 TEXT4 . " defending: opponent's number"

# A mark's area is the share of this many cycles.
FULL = 1000.0
size(name) = column(name) > 0 ? 3.4 * sqrt((column(name) < FULL ? column(name) : FULL) / FULL) : NaN
plot $DATA using (slot(column("opponent"))):"unum":(size("marked")):(side_colour(strcol("side"))) \
		with points pointtype 7 pointsize variable linecolor rgb variable, \
	$DATA using (slot(column("opponent"))):"unum":(size("planned")) \
		with points pointtype 6 pointsize variable linecolor rgb INK, \
	keyentry with points pointtype 7 pointsize 1.3 linecolor rgb MUTED title "marked him", \
	keyentry with points pointtype 6 pointsize 1.3 linecolor rgb INK title "was best placed to"
