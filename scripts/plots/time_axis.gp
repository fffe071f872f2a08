# A wide plot over the match's cycles, the left team above the axis and the right team below.
# Columns: kind, side, cycle, value. A row of the kind "end" has the last cycle.
eval canvas(1280, 360)
stats $DATA index 0 using "cycle" name "CYCLE" nooutput
END = CYCLE_max > 100 ? CYCLE_max : 100
set xrange [-0.005 * END:1.01 * END]
set lmargin at screen 64 / WIDTH
set rmargin at screen 1 - 24 / WIDTH
set tmargin at screen 1 - 64 / HEIGHT
set bmargin at screen 70 / HEIGHT
set label 1 "cycle" at screen 1 - 16 / WIDTH, screen 22 / HEIGHT right textcolor rgb MUTED font SMALL
set label 2 TEXT3 at graph 0.005, 0.96 textcolor rgb LEFT font bold(14) front
set label 3 TEXT4 at graph 0.005, 0.05 textcolor rgb RIGHT font bold(14) front
set key at screen 16 / WIDTH, screen 8 / HEIGHT left bottom
set xzeroaxis linetype 1 linecolor rgb GREY
set grid xtics ytics linetype 1 linecolor rgb FAINT
unset border
up(value) = strcol("side") eq "r" ? -value : value
