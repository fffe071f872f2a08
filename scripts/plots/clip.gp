# A moment as an animated GIF. Columns: x, y, label. Each frame has 32 rows: its score and cycle,
# the left and the right team's players, and the ball with its trail. TEXT3 and TEXT4 name the teams.
WIDTH = 800.0; HEIGHT = 590.0
set terminal gif animate delay 10 size WIDTH, HEIGHT noenhanced rounded background 'white' font "Helvetica,11"
load "pitch.gp"
unset arrow 100
unset label
set key at screen 16 / WIDTH, 1 - 20 / HEIGHT left top samplen 1 font "Helvetica:Bold,13"

ROWS = 32
FRAMES = (|$DATA| - 1) / ROWS
# The last frame stays for a second, before the animation starts again.
do for [shown = 0:FRAMES + 9] {
	at = ROWS * (shown < FRAMES ? shown : FRAMES - 1)
	plot $DATA every ::at::at using (52.5):(-36):(strcol(3)) with labels right offset 0, 2.3 textcolor rgb INK font "Helvetica:Bold,13", \
		$DATA every ::at + 23::at + 31 using 1:2 with lines linewidth 2 linecolor rgb MUTED, \
		$DATA every ::at + 1::at + 11 using 1:2 with points pointtype 7 pointsize 3.2 linecolor rgb LEFT title TEXT3, \
		$DATA every ::at + 12::at + 22 using 1:2 with points pointtype 5 pointsize 2.9 linecolor rgb RIGHT title TEXT4, \
		$DATA every ::at + 1::at + 22 using 1:2:3 with labels textcolor rgb WHITE font "Helvetica:Bold,8", \
		$DATA every ::at + 23::at + 23 using 1:2 with points pointtype 7 pointsize 1.6 linecolor rgb INK, \
		$DATA every ::at + 23::at + 23 using 1:2 with points pointtype 7 pointsize 0.9 linecolor rgb WHITE
}
