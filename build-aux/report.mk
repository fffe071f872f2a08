libonetwo_a_SOURCES += src/report/batch_page.c src/report/batch_page.h
libonetwo_a_SOURCES += src/report/batch_plots.c src/report/batch_plots.h
libonetwo_a_SOURCES += src/report/html.c src/report/html.h
libonetwo_a_SOURCES += src/report/match_page.c src/report/match_page.h
libonetwo_a_SOURCES += src/report/page.c src/report/page.h
libonetwo_a_SOURCES += src/report/plot.c src/report/plot.h
libonetwo_a_SOURCES += src/report/plot_queue.c src/report/plot_queue.h
libonetwo_a_SOURCES += src/report/report.c src/report/report.h
libonetwo_a_SOURCES += src/report/rows.c src/report/rows.h
libonetwo_a_SOURCES += src/report/standings.c src/report/standings.h
libonetwo_a_SOURCES += src/report/unused.c src/report/unused.h
libonetwo_a_SOURCES += src/report/walk.c src/report/walk.h
libonetwo_a_SOURCES += src/report/page_tables.c src/report/sections.h src/report/game_sections.c
libonetwo_a_SOURCES += src/report/clip_section.c src/report/heat_section.c
libonetwo_a_SOURCES += src/report/onetwo_section.c src/report/passing_section.c
libonetwo_a_SOURCES += src/table/display_tables.c src/table/display_tables.h
libonetwo_a_SOURCES += src/table/clips.c src/table/heatmaps.c src/table/trends.c

EMBEDDED += src/report/assets/style.css
EMBEDDED += src/report/assets/tables.js
EMBEDDED += src/report/assets/player.html
EMBEDDED += src/report/assets/track.js
EMBEDDED += src/report/assets/pitch.js
EMBEDDED += src/report/assets/story.js
EMBEDDED += src/report/assets/clips.js

EXTRA_DIST += src/report/assets/.clang-format

EMBEDDED += scripts/plots/style.gp scripts/plots/pitch.gp
EMBEDDED += scripts/plots/heat.gp scripts/plots/time_axis.gp
EMBEDDED += scripts/plots/team_bars.gp scripts/plots/timeline.gp
EMBEDDED += scripts/plots/threat.gp scripts/plots/onetwos.gp
EMBEDDED += scripts/plots/funnel.gp scripts/plots/zones.gp
EMBEDDED += scripts/plots/shots.gp scripts/plots/network.gp
EMBEDDED += scripts/plots/passes.gp scripts/plots/ball_heat.gp
EMBEDDED += scripts/plots/player_heat.gp scripts/plots/stamina.gp
EMBEDDED += scripts/plots/reserve.gp scripts/plots/batch_onetwos.gp
EMBEDDED += scripts/plots/batch_goals.gp scripts/plots/batch_margins.gp
EMBEDDED += scripts/plots/batch_chances.gp

check_PROGRAMS += tests/report/plot_test tests/table/display_tables_test
SHELL_TESTS += tests/report/report.sh tests/report/browser.sh
EXTRA_DIST += tests/report/browser.py tests/report/pages.py
