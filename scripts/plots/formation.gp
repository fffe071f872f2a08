# A formation file. Columns: kind (edge, constraint, sample, player, ball), label, x, y, to_x, to_y.
eval canvas(960, 750)
load "pitch.gp"

along(axis) = column("to_" . axis) - column(axis)
plot $DATA using (only("kind", "edge", "x")):"y":(along("x")):(along("y")) \
		with vectors nohead linecolor rgb 0xc3d9e8 linewidth 0.8, \
	$DATA using (only("kind", "constraint", "x")):"y":(along("x")):(along("y")) \
		with vectors nohead linecolor rgb VERMILION linewidth 2.2 title "constraint", \
	$DATA using (only("kind", "sample", "x")):"y" \
		with points pointtype 7 pointsize 0.4 linecolor rgb SKY title "sample", \
	$DATA using (only("kind", "sample", "x")):(column("y") + (column("y") < -35 ? 1 : -1)):"label" \
		with labels font font(10) textcolor rgb MUTED, \
	$DATA using (only("kind", "player", "x")):"y":(1.6) with circles linecolor rgb BLUE, \
	$DATA using (only("kind", "player", "x")):"y":"label" with labels font bold(14) textcolor rgb WHITE, \
	keyentry with points pointtype 7 pointsize 1.4 linecolor rgb BLUE title "home position", \
	$DATA using (only("kind", "ball", "x")):"y" with points pointtype 7 pointsize 1 linecolor rgb INK title "ball"
