# Who passed to whom. Columns: kind, x, y, end_x, end_y, weight, unum. The weight of a link is its
# passes, that of a player his share from 0 to 1.
stats $DATA using "weight" name "LINK" nooutput
load "pitch.gp"
TEAM = side_colour(TEXT5)
MOST = LINK_max > 1 ? int(LINK_max) : 1
# gnuplot has no variable line width, so the links are drawn in classes.
CLASSES = 6
class(passes) = ceil(CLASSES * passes / MOST)
width(class) = 0.6 + 8.0 * class ** 1.3 / CLASSES ** 1.3
shade(class) = faded(TEAM, 0.22 + 0.5 * class / CLASSES)
FEW = ceil(MOST / 3.0)

plot for [i = 1:CLASSES] $DATA using (class(column("weight")) == i ? only("kind", "link", "x") : NaN):"y":(column("end_x") - column("x")):(column("end_y") - column("y")) \
		with vectors nohead linewidth width(i) linecolor rgb shade(i), \
	$DATA using (only("kind", "player", "x")):"y":(1.8 + 1.3 * column("weight")) \
		with circles fillcolor rgb TEAM fillstyle solid border rgb WHITE linewidth 1.5, \
	$DATA using (only("kind", "player", "x")):"y":(strcol("unum")) with labels textcolor rgb WHITE font bold(13), \
	keyentry with lines linewidth width(class(1.0 * FEW)) linecolor rgb shade(class(1.0 * FEW)) title sprintf("%d", FEW), \
	keyentry with lines linewidth width(CLASSES) linecolor rgb shade(CLASSES) title sprintf("%d passes", MOST)
