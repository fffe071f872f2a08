# Each team's one-twos per match, by status.
load "axes.gp"
load "team_bars.gp"
figure(i) = column("onetwos_" . STATUSES[i])

plot for [i = 1:3] $DATA using (figure(i) / 2):(column("place") + 0.25 * (i - 2)):(figure(i) / 2):(0.11) \
		with boxxyerror linecolor rgb STATUS_COLOURS[i] title STATUSES[i], \
	@NAMES
