# A pitch in metres, +y down as on a monitor, under an arrow that shows the direction of attack.
# It has the lines and colours of the pages' own, which src/report/page/pitch_map.c draws.
# To drop the arrow: unset arrow 100; unset label 100. Its objects have tags from 100 up.

set xrange [-56:56]
set yrange [37:-37]
set lmargin at screen 8 / WIDTH
set rmargin at screen 1 - 8 / WIDTH
PITCH_FOOT = HEIGHT - 58 - (WIDTH - 16) * 74 / 112
set tmargin at screen 1 - 58 / HEIGHT
set bmargin at screen PITCH_FOOT / HEIGHT
unset border
unset tics

GRASS = 0xf1f6f0; CHALK = 0xa9b8a8
set object 100 rectangle from -52.5, -34 to 52.5, 34 behind fillcolor rgb GRASS fillstyle solid noborder
set style rectangle fillcolor rgb CHALK fillstyle empty border rgb CHALK linewidth 1.2
set object 101 rectangle from -52.5, -34 to 0, 34
set object 102 rectangle from 0, -34 to 52.5, 34
# With a border, a circle would be drawn twice.
set object 103 circle at 0, 0 size 9.15 fillcolor rgb CHALK fillstyle empty noborder linewidth 1.2
# A loop over the two ends would take gnuplot twice as long.
set object 104 rectangle from -36, -20.16 to -52.5, 20.16
set object 105 rectangle from 36, -20.16 to 52.5, 20.16
set object 106 rectangle from -47, -9.16 to -52.5, 9.16
set object 107 rectangle from 47, -9.16 to 52.5, 9.16
set object 108 rectangle from -52.5, -7.01 to -55.5, 7.01
set object 109 rectangle from 52.5, -7.01 to 55.5, 7.01
set object 110 circle at -41.5, 0 size 9.15 arc [-53:53] nowedge fillcolor rgb CHALK fillstyle empty noborder linewidth 1.2
set object 111 circle at 41.5, 0 size 9.15 arc [127:233] nowedge fillcolor rgb CHALK fillstyle empty noborder linewidth 1.2
# A plot that covers the grass lifts the lines: set for [tag = 101:111] object tag front

set label 100 "attack" at -1, 36.8 right textcolor rgb MUTED font font(13)
set arrow 100 from 0, 36.8 to 9, 36.8 head filled size screen 0.012, 25 fixed linecolor rgb MUTED

# The size of a round point with this radius in metres. "with circles" costs ten times as much.
disc(metres) = metres * (WIDTH - 16) / 112 / 5

# On a team's plot in the report, this turns the log's x or y so that the team attacks to the right.
view(name) = TEXT5 eq "r" ? -column(name) : column(name)
