# One moment and its plans. Columns: kind, x, y, dx, dy, label. The row of kind "view" frames the
# picture. TEXT3 is the side with the ball and TEXT4 its name. Any TEXT5 hides the key.
eval canvas(640, 560)
stats $DATA using (only("kind", "view", "x")):"y" name "CORNER" nooutput
stats $DATA using (only("kind", "view", "dx")):"dy" name "SIZE" nooutput
load "pitch.gp"
set xrange [CORNER_min_x:CORNER_min_x + SIZE_min_x]
set yrange [CORNER_min_y + SIZE_min_y:CORNER_min_y]
set clip two
unset arrow 100
set label 100 (TEXT3 eq "r" ? "← " . TEXT4 : TEXT4 . " →") at graph 0.5, 0 center offset 0, -0.6 textcolor rgb side_colour(TEXT3) font bold(14)
set key maxrows 3
if (TEXT5 ne "") { unset key }

METRE = SIZE_min_x / 62 # players keep their size on the page
x(kind) = only("kind", kind, "x")
inside(name, low, size) = abs(column(name) - low - size / 2) < size / 2 - METRE
shown(wanted) = wanted && inside("x", CORNER_min_x, SIZE_min_x) && inside("y", CORNER_min_y, SIZE_min_y) ? column("x") : NaN
player(kind) = shown(kind eq "l" || kind eq "r")
plot $DATA using (x("triangle")):"y" with filledcurves closed fillcolor rgb YELLOW fillstyle transparent solid 0.3 noborder title "classic triangle", \
	$DATA using (x("offside")):"y":"dx":"dy" with vectors nohead linecolor rgb MUTED dashtype (2, 4) title "offside line", \
	$DATA using (x("other")):"y":"dx":"dy" with vectors head filled size screen 0.014, 22 fixed linewidth 1.6 linecolor rgb faded(MISSED, 0.25) title "other one-twos", \
	$DATA using (x("real")):"y":"dx":"dy" with vectors nohead linecolor rgb INK linewidth 1.6, \
	$DATA using (x("real_end")):"y":"dx":"dy" with vectors head filled size screen 0.014, 22 fixed linewidth 1.6 linecolor rgb INK title "real ball", \
	$DATA using (x("real_run")):"y" with points pointtype 7 pointsize 0.35 linecolor rgb INK title "real run", \
	$DATA using (x("pass")):"y":"dx":"dy" with vectors head filled size screen 0.02, 22 fixed linewidth 2.6 linecolor rgb MISSED title "plan: ball", \
	$DATA using (x("run")):"y":"dx":"dy" with vectors nohead linewidth 2.2 dashtype (2, 2) linecolor rgb MISSED title "plan: run", \
	$DATA using (x("beaten")):"y":(1.45 * METRE) with circles linecolor rgb MISSED linewidth 2 fillstyle empty border, \
	$DATA using (x("ringed")):"y":(1.45 * METRE) with circles linecolor rgb INK linewidth 2 fillstyle empty border, \
	keyentry with points pointtype 6 pointsize 1.3 linewidth 2 linecolor rgb MISSED title "left behind", \
	$DATA using (shown(strcol("kind") eq "spoiled")):"y" with points pointtype 4 pointsize 2.9 linewidth 1.4 linecolor rgb INK, \
	keyentry with points pointtype 4 pointsize 1.3 linewidth 1.4 linecolor rgb INK title "spoils a wall", \
	$DATA using (player(strcol("kind"))):"y":(1.7 * METRE * column("dx")):(1.7 * METRE * column("dy")):(side_colour(strcol("kind"))) \
		with vectors nohead linewidth 2.5 linecolor rgb variable, \
	$DATA using (player(strcol("kind"))):"y":(METRE):(side_colour(strcol("kind"))) with circles linecolor rgb variable, \
	$DATA using (player(strcol("kind"))):"y":(strcol("label")) with labels font bold(12) textcolor rgb WHITE offset 0, 0.05, \
	$DATA using (shown(strcol("kind") eq "frozen")):"y":("down") with labels font font(12) textcolor rgb INK offset 0, 1, \
	$DATA using (x("ball")):"y":(0.35 * METRE) with circles fillcolor rgb WHITE fillstyle solid border rgb INK
