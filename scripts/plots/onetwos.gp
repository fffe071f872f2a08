# One team's one-twos: the give from passer to wall, the return, and the passer's run.
load "pitch.gp"
set key vertical maxrows 2 width 1
# The missed ones lie lowest and are fainter, so that what was played stands out.
STROKE = 'linewidth (i == 3 ? 1.3 : 2) linecolor rgb faded(STATUS_COLOURS[i], i == 3 ? 0.6 : 1)'
is(i) = strcol("status") eq STATUSES[i]
was_returned(i) = is(i) && strcol("reason") ne "give_lost" && strcol("reason") ne "return_not_played"
dx(from, to) = view(to . "_x") - view(from . "_x")
dy(from, to) = view(to . "_y") - view(from . "_y")
HEAD = 'head filled size screen 0.014, 22 fixed'
PASSER = '(is(i) ? view("passer_x") : NaN):(view("passer_y"))'
WALL = '(was_returned(i) ? view("wall_x") : NaN):(view("wall_y"))'

plot for [i = 3:1:-1] $DATA using @PASSER:(dx("passer", "return")):(dy("passer", "return")) with vectors nohead dashtype (2, 5) @STROKE, \
	for [i = 3:1:-1] $DATA using @PASSER:(dx("passer", "wall")):(dy("passer", "wall")) with vectors nohead @STROKE, \
	for [i = 3:1:-1] $DATA using @WALL:(dx("wall", "return")):(dy("wall", "return")) with vectors @HEAD @STROKE, \
	for [i = 3:1:-1] $DATA using @PASSER with points pointtype STATUS_MARKS[i] pointsize 0.75 linecolor rgb STATUS_COLOURS[i], \
	keyentry with points pointtype STATUS_MARKS[1] linecolor rgb COMPLETED title "completed", \
	keyentry with lines linewidth 2 linecolor rgb MUTED title "give", \
	keyentry with points pointtype STATUS_MARKS[2] linecolor rgb ATTEMPTED title "attempted", \
	keyentry with vectors @HEAD linewidth 2 linecolor rgb MUTED title "return", \
	keyentry with points pointtype STATUS_MARKS[3] linecolor rgb MISSED title "missed", \
	keyentry with lines dashtype (2, 5) linewidth 1.4 linecolor rgb MUTED title "run"
