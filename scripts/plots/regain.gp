# Each turnover after which a team got back in shape. Columns: cycles, side, fewest.
set xrange [-0.5:15 < *]
set yrange [-1:30 < *]
set xlabel "fewest cycles possible"
set ylabel "cycles taken"
set arrow 1 from 0, 0 to 15, 15 nohead dashtype 2 linecolor rgb GREY

shown(side) = strcol("side") eq side && strcol("cycles") ne "" ? column("fewest") : NaN
plot $DATA using (shown("l") - 0.1):"cycles" with points pointtype 7 linecolor rgb faded(LEFT, 0.7) title TEXT3, \
	$DATA using (shown("r") + 0.1):"cycles" with points pointtype 9 linecolor rgb faded(RIGHT, 0.7) title TEXT4
