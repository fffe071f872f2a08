# The axes of a chart.
set bmargin at screen 96 / HEIGHT
set border 1 linecolor rgb GREY
set tics nomirror scale 0 textcolor rgb MUTED font SMALL
set xlabel textcolor rgb MUTED font SMALL
set ylabel textcolor rgb MUTED font SMALL
set grid ytics linetype 1 linecolor rgb FAINT
