# Twelve small pitches of 21 by 14 cells, each 22 columns and 18 rows on. The data is a matrix.
load "heat.gp"
set datafile nocolumnheaders
set xrange [-1:87]
set yrange [50:-4.5]
set lmargin at screen 12 / WIDTH
set rmargin at screen 1 - 12 / WIDTH
set bmargin at screen 1 - (72 + (WIDTH - 24) * 54.5 / 88) / HEIGHT
unset border
unset tics
unset grid
set style rectangle fillstyle empty border rgb GREY linewidth 0.8
do for [i = 0:11] {
	x = 22 * (i % 4) - 0.5; y = 18 * (i / 4) - 0.5
	name = i < 11 ? sprintf("%d", i + 1) : "2 to 11"
	set label 1 + i name at x, y - 1.6 textcolor rgb INK font bold(14) front
	set object 4 * i + 1 rectangle from x, y to x + 10.5, y + 14 front
	set object 4 * i + 2 rectangle from x + 10.5, y to x + 21, y + 14 front
	set object 4 * i + 3 rectangle from x, y + 2.85 to x + 3.3, y + 11.15 front
	set object 4 * i + 4 rectangle from x + 17.7, y + 2.85 to x + 21, y + 11.15 front
}

plot $DATA matrix with image
