# One team's real marking against the best plan. Columns: unum, opponent, marked, planned, and
# most, which is the largest count in the match.
set xrange [0.5:11.5]
set yrange [11.5:0.5]
set xtics 1
set ytics 1
set grid xtics ytics
unset border
set xlabel "opponent"
set ylabel "defender"

COLOUR = side_colour(TEXT5)
radius(name) = column(name) > 0 ? 0.33 * sqrt(column(name) / column("most")) : NaN
plot $DATA using "opponent":"unum":(radius("marked")) with circles linecolor rgb COLOUR \
		fillstyle transparent solid 0.75 noborder, \
	$DATA using "opponent":"unum":(radius("planned")) with circles linecolor rgb INK \
		linewidth 1.2 fillstyle empty border, \
	keyentry with points pointtype 7 pointsize 1.3 linecolor rgb COLOUR title "marked", \
	keyentry with points pointtype 6 pointsize 1.3 linewidth 1.2 linecolor rgb INK title "best plan"
