# How often a team's matches ended with each goal difference. Column: margin.
load "axes.gp"
stats $DATA using "margin" name "MARGIN" nooutput
set xrange [(MARGIN_min < -3 ? MARGIN_min : -3) - 0.8:(MARGIN_max > 3 ? MARGIN_max : 3) + 0.8]
set yrange [0:5 < *]
set xlabel "goals scored less goals conceded" offset 0, 0.6
set ylabel "matches"
set boxwidth 0.8 absolute
array RESULTS[3] = ["lost", "drawn", "won"]
array COLOURS[3] = [ORANGE, GREY, GREEN]

plot for [i = 1:3] $DATA using "margin":(sgn(column("margin")) == i - 2) smooth frequency \
	with boxes linecolor rgb COLOURS[i] title RESULTS[i]
