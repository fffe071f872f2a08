# Each turnover after which a team got back in shape. Columns: side, cycles, fewest.
set xrange [-1:41]
set yrange [-2:102]
set xlabel "fewest cycles possible"
set ylabel "cycles taken"
set arrow 1 from 0, 0 to 40, 40 nohead dashtype 2 linecolor rgb GREY
set label 1 "as fast as possible" at 40, 29 right font font(13) textcolor rgb MUTED

shown(side) = strcol("side") eq side && strcol("cycles") ne "" ? (column("fewest") < 40 ? column("fewest") : 40) : NaN
plot $DATA using (shown("l") - 0.15):"cycles" with points pointtype 7 linecolor rgb faded(LEFT, 0.7) title TEXT3, \
	$DATA using (shown("r") + 0.15):"cycles" with points pointtype 9 linecolor rgb faded(RIGHT, 0.7) title TEXT4
