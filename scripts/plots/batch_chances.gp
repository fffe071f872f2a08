# A team's expected goals, for and against, in each match. Columns: margin, xg, xg_against.
load "axes.gp"
stats $DATA using (column("xg") > column("xg_against") ? column("xg") : column("xg_against")) name "XG" nooutput
TOP = 1.05 * (XG_max > 1 ? XG_max : 1)
set xrange [0:TOP]
set yrange [0:TOP]
set rmargin at screen 1 - 28 / WIDTH
set xlabel "expected goals" offset 0, 0.6
set ylabel "expected goals against"
set grid xtics ytics
array RESULTS[3] = ["lost", "drawn", "won"]
array COLOURS[3] = [ORANGE, GREY, GREEN]
array MARKS[3] = [11, 5, 9]

plot x with lines dashtype (4, 4) linecolor rgb GREY, \
	for [i = 1:3] $DATA using (sgn(column("margin")) == i - 2 ? column("xg") : NaN):"xg_against" with points \
		pointtype MARKS[i] pointsize (XG_records > 100 ? 0.5 : 0.9) linecolor rgb COLOURS[i] title RESULTS[i]
