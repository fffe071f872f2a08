# Each turnover after which a team got back in shape. Columns: cycles, side, fewest.
set xrange [-0.5:15 < *]
set yrange [-1:30 < *]
set bmargin at screen 104 / HEIGHT
set xlabel "cycles it would take at a sprint"
set ylabel "cycles taken"

shown(side) = strcol("side") eq side && strcol("cycles") ne "" ? column("fewest") : NaN
# The dashes also give the axes something to scale to when no team ever got back.
plot sample [t = 0:15] "+" using 1:1 with lines dashtype 2 linecolor rgb GREY, \
	$DATA using (shown("l") - 0.1):"cycles" with points pointtype 7 linecolor rgb faded(LEFT, 0.7) title TEXT3, \
	$DATA using (shown("r") + 0.1):"cycles" with points pointtype 9 linecolor rgb faded(RIGHT, 0.7) title TEXT4
