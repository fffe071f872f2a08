# gnuplot -c onetwo_drill.gp DRILL.csv PICTURE.png
set terminal pngcairo size 1000, 700 noenhanced font "Helvetica,10"
set output ARG2
set datafile separator comma
set datafile columnheaders
set multiplot layout 2, 4 margins 0.05, 0.91, 0.07, 0.86 spacing 0.02, 0.13 \
	title "Two against one: each cell is a position of the defender (metres)" font "Helvetica Bold,13"
set xrange [-2.5:14]
set yrange [14:-6.5]
set xtics 5 scale 0 textcolor rgb "#5b6875"
set ytics 5 scale 0 textcolor rgb "#5b6875"
set border linecolor rgb "#a3adb8"
set cbrange [0:1]
set cbtics textcolor rgb "#5b6875"
set palette defined (0 "#f4f6f8", 1 "#0072b2")
unset key
set object 1 polygon from 0, 0 to 7, 0 to 7, 10 to 0, 0 front fillstyle empty border rgb "#5b6875"
set label 1 "P" at 0, 0 front point pointtype 7 linecolor rgb "#d55e00" offset -1.5, 0.5
set label 2 "W" at 7, 10 front point pointtype 7 linecolor rgb "#d55e00" offset 0.4, -0.4

do for [rule in "classic search"] {
	set format y "%g"
	unset colorbox
	do for [predictor in "classic kinematic calibrated"] {
		set title rule . " rule, " . predictor . " predictor\n" . (rule eq "search" ? "yes (dark: firm)" : "yes")
		plot ARG1 using "x":"y":(column(rule . "_" . predictor) / (rule eq "search" ? 2.0 : 1)) with image
		set format y ""
	}
	set colorbox
	set title "simulated success\n" . (rule eq "search" ? "of the search's best plan" : "of a return to the corner")
	plot ARG1 using "x":"y":(column("simulated_" . rule)) with image
}
