# Stated against observed rates of loss, in ten bins.
load "axes.gp"
load "predictors.gp"
set xrange [-0.02:1.02]
set yrange [-0.02:1.02]
set xlabel "stated chance that the ball is lost"
set ylabel "share really lost"

plot x with lines dashtype 2 linecolor rgb GREY title "ideal", \
	for [i = 1:COUNT] $DATA using (only("predictor", PREDICTORS[i], "x")):"y" with linespoints \
		linewidth 2 pointtype PREDICTOR_MARKS[i] pointsize 0.7 linecolor rgb PREDICTOR_COLOURS[i] title PREDICTORS[i]
