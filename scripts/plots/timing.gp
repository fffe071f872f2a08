# How far off the predicted steps are. The outer points hold all larger errors too.
load "axes.gp"
load "predictors.gp"
set xrange [-8.3:8.3]
set yrange [0:*]
set xtics 2
set xtics add ("≤ -8" -8, "≥ 8" 8)
set xlabel "predicted less real steps (negative: too early)"
set ylabel "share of flights"

plot for [i = 1:COUNT] $DATA using (only("predictor", PREDICTORS[i], "x")):"y" with linespoints \
	linewidth 2 pointtype PREDICTOR_MARKS[i] pointsize 0.6 linecolor rgb PREDICTOR_COLOURS[i] title PREDICTORS[i]
