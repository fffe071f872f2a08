# Bars with a row for each team. Columns: place (from 0), team, and figures.
stats $DATA using "place" name "PLACE" nooutput
set yrange [(PLACE_max > 2 ? PLACE_max : 2) + 0.5:-0.5]
set xrange [0:1 < *]
set lmargin at screen 156 / WIDTH
set rmargin at screen 1 - 28 / WIDTH
set bmargin at screen 84 / HEIGHT
set border 2
set grid noytics xtics linetype 1 linecolor rgb FAINT
set ytics textcolor rgb INK
set format y ""
# gnuplot takes a tic's text as a format, so the names are labels.
NAMES = '$DATA using (0):"place":(strcol("team")) with labels right offset -0.6, 0 textcolor rgb INK font SMALL'
