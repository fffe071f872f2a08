# An A/B test's differences. Columns: metric, verdict, effect, low, high, figures. TEXT3 counts the rows.
load "axes.gp"
ROWS = int(TEXT3)
eval canvas(1280, 190 + 24 * ROWS)
set lmargin at screen 310 / WIDTH
set rmargin at screen 1 - 250 / WIDTH
set yrange [ROWS - 0.4:-0.6]
set xrange [*<-0.5:0.5<*]
set xlabel "B less A, in standard deviations from game to game"
set grid xtics ytics linetype 1 linecolor rgb FAINT
set ytics textcolor rgb INK
set y2range [ROWS - 0.4:-0.6]
set y2tics scale 0 textcolor rgb MUTED font SMALL
set arrow from 0, graph 0 to 0, graph 1 nohead linecolor rgb MUTED linewidth 1.4
colour(verdict) = verdict eq "better" ? BLUE : verdict eq "worse" ? VERMILION : verdict eq "open" ? GREY : INK
if (ROWS == 0) { set xrange [-1:1]; set yrange [1:0]; set y2range [1:0]; unset ytics; unset y2tics }

plot $DATA using "low":0:(column("high") - column("low")):(0):(colour(strcol("verdict"))) \
		with vectors nohead linewidth 2.4 linecolor rgb variable, \
	$DATA using "effect":0:(colour(strcol("verdict"))):ytic(strcol("metric")):y2tic(strcol("figures")) \
		with points pointtype 5 pointsize 0.9 linecolor rgb variable, \
	keyentry with lines linewidth 4 linecolor rgb BLUE title "better", \
	keyentry with lines linewidth 4 linecolor rgb VERMILION title "worse", \
	keyentry with lines linewidth 4 linecolor rgb INK title "just different", \
	keyentry with lines linewidth 4 linecolor rgb GREY title "open"
