# How long each pos order took. Columns: side, distance, arrival_cycles, cycles.
load "axes.gp"
eval canvas(1280, 460)
set bmargin at screen 104 / HEIGHT
set xrange [0:10 < *]
set yrange [0:10 < *]
set xlabel "metres to the target"
set ylabel "cycles"

pick(arrived) = (strcol("arrival_cycles") ne "") == arrived ? column("distance") : NaN
# The unseen dots give the axes something to scale to, whatever the data.
plot sample [t = 0:1] "+" using 1:1 with dots linecolor rgb faded(WHITE, 0), \
	$DATA using (pick(0)):"cycles":(side_colour(strcol("side"))) with points pointtype 2 linecolor rgb variable, \
	$DATA using (pick(1)):"arrival_cycles":(side_colour(strcol("side"))) with points pointtype 7 linecolor rgb variable, \
	keyentry with points pointtype 7 linecolor rgb LEFT title TEXT3, \
	keyentry with points pointtype 7 linecolor rgb RIGHT title TEXT4, \
	keyentry with points pointtype 2 linecolor rgb MUTED title "ended before he arrived"
