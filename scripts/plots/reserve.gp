# Stamina capacity over time. Columns: cycle, left_capacity, right_capacity.
load "axes.gp"
set xlabel "cycle" offset 0, 0.6
set bmargin at screen 116 / HEIGHT
set rmargin at screen 1 - 28 / WIDTH
stats $DATA using 1 name "CYCLE" nooutput
set xrange [0:CYCLE_max > 100 ? CYCLE_max : 100]
set yrange [0:1000 < *]

# The last curve only keeps the axes in being for a server with no limit on capacity.
set samples 2
plot $DATA using 1:2 with lines linewidth 2.4 linecolor rgb LEFT title TEXT3, \
	$DATA using 1:3 with lines linewidth 2.4 dashtype (4, 3) linecolor rgb RIGHT title TEXT4, \
	0 with lines linecolor rgb GREY
