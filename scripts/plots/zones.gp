# Unused value in 6 by 3 zones. Columns: column, row, count, goals.
stats $DATA using "goals" name "GOALS" nooutput
load "pitch.gp"
DX = 105.0 / 6; DY = 68.0 / 3
centre_x(column) = -52.5 + DX * (column + 0.5)
centre_y(row) = -34 + DY * (row + 0.5)
FIGURE = GOALS_max < 0.3 ? "%.3f" : GOALS_max < 30 ? "%.2f" : "%.0f"
used(name) = column("count") > 0 ? column(name) : NaN
tint(goals) = faded(MISSED, 0.08 + (goals > 0 ? 0.62 * goals / GOALS_max : 0))

plot $DATA using (centre_x(used("column"))):(centre_y(column("row"))):(DX / 2 - 0.2):(DY / 2 - 0.2):(tint(column("goals"))) \
		with boxxyerror linecolor rgb variable, \
	$DATA using (centre_x(used("column"))):(centre_y(column("row")) - 2):(sprintf(FIGURE, column("goals"))) \
		with labels textcolor rgb INK font bold(17), \
	$DATA using (centre_x(used("column"))):(centre_y(column("row")) + 2.5):(sprintf("%.0f missed", column("count"))) \
		with labels textcolor rgb INK font font(13), \
	keyentry with boxes linecolor rgb faded(MISSED, 0.12) title "little to gain", \
	keyentry with boxes linecolor rgb faded(MISSED, 0.7) title "most to gain"
