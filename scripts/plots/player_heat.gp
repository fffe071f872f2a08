# Twelve small pitches of 21 by 14 cells, each 22 columns and 18 rows on. Blocks: the heat, as a
# matrix; the corners of each pitch's lines (x, y); where each name stands (x, y, name).
load "heat.gp"
set datafile nocolumnheaders
set xrange [-1:87]
set yrange [50:-4.5]
set lmargin at screen 12 / WIDTH
set rmargin at screen 1 - 12 / WIDTH
set bmargin at screen 1 - (72 + (WIDTH - 24) * 54.5 / 88) / HEIGHT
unset border
unset tics

plot $DATA index 0 matrix with image, \
	$DATA index 1 using 1:2 with lines linecolor rgb GREY linewidth 0.8, \
	$DATA index 2 using 1:2:3 with labels left textcolor rgb INK font bold(14)
