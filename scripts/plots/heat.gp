# The scale of a heat map, 0 to 100, from white to the team's colour.
if (TEXT5 eq "r") {
	set palette defined (0 "#ffffff", 20 "#fbdfc6", 60 "#e98637", 100 "#9c3d00")
} else {
	set palette defined (0 "#ffffff", 20 "#cfe6f5", 60 "#3f98cd", 100 "#004873")
}
set cbrange [0:100]
set colorbox horizontal user origin 0.38, 18 / HEIGHT size 0.24, 10 / HEIGHT noborder
set palette maxcolors 32
set label 50 "never" at screen 0.365, screen 24 / HEIGHT right textcolor rgb INK font SMALL
set label 51 "most often" at screen 0.635, screen 24 / HEIGHT textcolor rgb INK font SMALL
