# Each team's goals per match, for and against, with a mark at the expected goals.
load "axes.gp"
load "team_bars.gp"

plot $DATA using (column("goals") / 2):(column("place") - 0.17):(column("goals") / 2):(0.15) \
		with boxxyerror linecolor rgb SKY title "scored", \
	$DATA using (column("goals_against") / 2):(column("place") + 0.17):(column("goals_against") / 2):(0.15) \
		with boxxyerror linecolor rgb GREY title "conceded", \
	$DATA using "xg":(column("place") - 0.17) with points pointtype 13 pointsize 0.8 linecolor rgb INK title "expected", \
	$DATA using "xg_against":(column("place") + 0.17) with points pointtype 13 pointsize 0.8 linecolor rgb INK, \
	@NAMES
