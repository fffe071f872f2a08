# One team's passes. Blocks: completed, not completed. Columns: x, y, dx, dy, end_x, end_y.
load "pitch.gp"
set style arrow 2 head filled size screen 0.009, 22 fixed linewidth 1.1 linecolor rgb faded(side_colour(TEXT5), 0.7)

plot $DATA index 0 using 1:2:3:4 with vectors arrowstyle 2 title "completed", \
	$DATA index 1 using 1:2:3:4 with vectors nohead dashtype (3, 3) linewidth 1.1 linecolor rgb INK, \
	$DATA index 1 using 5:6 with points pointtype 2 pointsize 0.6 linewidth 3 linecolor rgb INK title "not completed"
