# The look of every plot. It runs before each script, which also finds:
#   $DATA            the plot's CSV; read columns by name: using "x":"y", or strcol("kind")
#   TEXT1 to TEXT6   its texts; TEXT1 is the title and TEXT2 the line below it
# A name or an expression in "using" costs three system calls a row. So a match's plots of many rows
# take their columns by number, ready to draw, and pick rows by blocks ("index") that each have a header.
# Never eval a text or expand it with @. A script begins with load "pitch.gp" or load "axes.gp".

set encoding utf8
font(points) = sprintf("sans-serif,%g", PNG ? points * 0.75 : points)
bold(points) = sprintf("sans-serif Bold,%g", PNG ? points * 0.75 : points)
# For another size, before anything else: eval canvas(1280, 400)
canvas(width, height) = sprintf("WIDTH = %d.0; HEIGHT = %d.0; ", width, height) . (PNG \
	? "set terminal pngcairo size 2 * WIDTH, 2 * HEIGHT fontscale 2 linewidth 2 pointscale 3.4 dashlength 3" \
	: "set terminal svg size WIDTH, HEIGHT dynamic") \
	. " noenhanced rounded background 'white' font '" . font(15) . "'; " \
	. "set label 101 TEXT1 at screen 16 / WIDTH, 1 - 22 / HEIGHT font bold(18) textcolor rgb INK; " \
	. "set label 102 TEXT2 at screen 16 / WIDTH, 1 - 45 / HEIGHT font font(14) textcolor rgb MUTED; " \
	. "set tmargin at screen 1 - 72 / HEIGHT; " \
	. "set key at screen 0.5, screen 8 / HEIGHT center bottom"

# Okabe and Ito's colours, which stay apart for colour-blind readers. The page uses the same.
BLUE = 0x0072b2; VERMILION = 0xd55e00; GREEN = 0x009e73; ORANGE = 0xe69f00
PURPLE = 0xb8559a; SKY = 0x56b4e9; YELLOW = 0xf0e442
INK = 0x1c2733; MUTED = 0x5b6875; GREY = 0xa3adb8; FAINT = 0xe3e8ed; WHITE = 0xffffff
LEFT = BLUE; RIGHT = VERMILION
COMPLETED = GREEN; ATTEMPTED = ORANGE; MISSED = PURPLE
side_colour(side) = side eq "r" ? RIGHT : LEFT
faded(colour, opacity) = colour + int(255 * (1 - opacity)) * 0x1000000

eval canvas(640, 540)
set datafile separator comma
set datafile columnheaders
# Rows that give NaN are passed over; else gnuplot 5.4 crashes on labels from a single such row.
set datafile missing NaN
# To pick rows: using (only("kind", "shot", "x")):"y"
only(name, wanted, value) = strcol(name) eq wanted ? column(value) : NaN

SMALL = font(14) # set tics and set key take a variable as their font, but no function
set key horizontal Left reverse samplen 2 noautotitle textcolor rgb INK font SMALL
set style fill solid noborder

# A status has a mark of its own as well as a colour.
array STATUSES[3] = ["completed", "attempted", "missed"]
array STATUS_COLOURS[3] = [COMPLETED, ATTEMPTED, MISSED]
array STATUS_MARKS[3] = [7, 9, 13]
