# Two formations' homes for one ball. Columns: kind (player, ball), label, x, y in the formation
# that TEXT3 names, and to_x, to_y in that of TEXT4.
eval canvas(960, 750)
load "pitch.gp"

player(name) = strcol("kind") eq "player" ? column(name) : NaN
plot $DATA using (player("x")):"y":(column("to_x") - column("x")):(column("to_y") - column("y")) \
		with vectors nohead linecolor rgb MUTED linewidth 1.6, \
	$DATA using (player("to_x")):"to_y":(1.5) with circles linecolor rgb WHITE, \
	$DATA using (player("to_x")):"to_y":(1.5) with circles linecolor rgb VERMILION linewidth 1.8 \
		fillstyle empty border, \
	$DATA using (player("to_x")):"to_y":"label" with labels font font(13) textcolor rgb VERMILION, \
	$DATA using (player("x")):"y":(1.5) with circles linecolor rgb BLUE, \
	$DATA using (player("x")):"y":"label" with labels font bold(14) textcolor rgb WHITE, \
	keyentry with points pointtype 7 pointsize 1.4 linecolor rgb BLUE title TEXT3, \
	keyentry with points pointtype 6 pointsize 1.4 linewidth 1.8 linecolor rgb VERMILION title TEXT4, \
	$DATA using (strcol("kind") eq "ball" ? column("x") : NaN):"y" \
		with points pointtype 7 pointsize 1 linecolor rgb INK title "ball"
