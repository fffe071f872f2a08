# Every player's stamina through the match. Columns: cycle, line, start, top, bottom, stamina.
load "axes.gp"
set xrange [0:200 < *] noextend
set yrange [23.5:0.5]
unset grid
unset border
TINY = font(11)
set ytics () font TINY
set for [unum = 1:11] ytics add (sprintf("%d", unum) unum, sprintf("%d", unum) unum + 12)
set xlabel "cycle"
set lmargin at screen 64 / WIDTH
set rmargin at screen 1 - 100 / WIDTH
set bmargin at screen 70 / HEIGHT
set label 1 TEXT3 at screen 22 / WIDTH, first 6 center rotate font bold(14) textcolor rgb LEFT
set label 2 TEXT4 at screen 22 / WIDTH, first 18 center rotate font bold(14) textcolor rgb RIGHT
set cbrange [0:6000]
set palette defined (0 "#3b0f3f", 1 "#b8559a", 3 "#f6f0f4") maxcolors 12
set colorbox noborder

# The unseen dots give the axes something to scale to, whatever the data.
set samples 2
plot sample [t = 0:1] "+" using 1:1 with dots linecolor rgb faded(WHITE, 0), \
	$DATA using 1:2:3:1:4:5:6 with boxxyerror linecolor palette
