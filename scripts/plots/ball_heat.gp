# Where a team had the ball. Columns: column and row of a 21 by 14 grid, heat.
load "pitch.gp"
load "heat.gp"
set for [tag = 101:113] object tag front

plot $DATA using (5 * column("column") - 50):(68 * (column("row") + 0.5) / 14 - 34):"heat" with image
