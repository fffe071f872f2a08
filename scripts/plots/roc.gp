# The ROC curve of p_lost. A yes/no predictor has a single corner.
load "axes.gp"
load "predictors.gp"
set xrange [-0.01:1]
set yrange [0:1.01]
set xlabel "share of safe passes refused"
set ylabel "share of unsafe passes refused"

plot x with lines dashtype 2 linecolor rgb GREY title "chance", \
	for [i = 1:COUNT] $DATA using (only("predictor", PREDICTORS[i], "x")):"y" with lines \
		linewidth 2.2 linecolor rgb PREDICTOR_COLOURS[i] title PREDICTORS[i]
