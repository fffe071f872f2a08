# How many moments pass each of the six questions. Columns: question, side, passed.
array QUESTIONS[6] = ["1  He has the ball", "2  A team-mate is ahead", "3  The nearest is the wall", \
	"4  One defender to beat", "5  The give is safe", "6  A return is safe"]
length(passed) = log10(1 + passed)
stats $DATA using (length(column("passed"))) name "BAR" nooutput
set xrange [0:exists("BAR_max") ? 0.3 + 1.12 * BAR_max : 1]
set yrange [6.6:0.4]
set lmargin at screen 216 / WIDTH
set bmargin at screen 44 / HEIGHT
unset tics
unset grid
set border 2
set for [i = 1:6] label i QUESTIONS[i] at screen 16 / WIDTH, first i textcolor rgb INK font SMALL
row(side) = strcol("side") eq side ? column("question") + (side eq "l" ? -0.17 : 0.17) : NaN

plot for [side in "l r"] $DATA using (length(column("passed")) / 2):(row(side)):(length(column("passed")) / 2):(0.15) \
		with boxxyerror linecolor rgb side_colour(side) title (side eq "l" ? TEXT3 : TEXT4), \
	for [side in "l r"] $DATA using (length(column("passed"))):(row(side)):(strcol("passed")) \
		with labels left offset 0.5, 0 textcolor rgb INK font SMALL
