# A wide chart with a bar for each player, the teams side by side. slot(unum) is a row's x.
eval canvas(1280, 400)
set xrange [0.3:23.7]
set bmargin at screen 92 / HEIGHT
set xtics ()
set for [unum = 1:11] xtics add (sprintf("%d", unum) unum, sprintf("%d", unum) unum + 12)
set label 1 TEXT3 at first 6, screen 52 / HEIGHT center font bold(14) textcolor rgb LEFT
set label 2 TEXT4 at first 18, screen 52 / HEIGHT center font bold(14) textcolor rgb RIGHT

slot(unum) = unum + (strcol("side") eq "r" ? 12 : 0)
