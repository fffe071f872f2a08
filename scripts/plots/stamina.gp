# Stamina over time. Columns: cycle, left and right stamina, left and right lowest stamina.
set xlabel "cycle" offset 0, 0.6
set bmargin at screen 116 / HEIGHT
set rmargin at screen 1 - 28 / WIDTH
stats $DATA using 1 name "CYCLE" nooutput
set xrange [0:CYCLE_max > 100 ? CYCLE_max : 100]
set yrange [0:8000 < *]
set key vertical maxrows 2

plot $DATA using 1:2 with lines linewidth 2.4 linecolor rgb LEFT title TEXT3, \
	$DATA using 1:3 with lines linewidth 2.4 dashtype (4, 3) linecolor rgb RIGHT title TEXT4, \
	$DATA using 1:4 with lines linecolor rgb faded(LEFT, 0.6) title "most tired", \
	$DATA using 1:5 with lines dashtype (4, 3) linecolor rgb faded(RIGHT, 0.6) title "most tired"
