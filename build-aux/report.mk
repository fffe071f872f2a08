libonetwo_a_SOURCES += src/report/html.c src/report/html.h
libonetwo_a_SOURCES += src/report/page.c src/report/page.h src/report/page_tables.c
libonetwo_a_SOURCES += src/report/plot.c src/report/plot.h
libonetwo_a_SOURCES += src/report/plot_queue.c src/report/plot_queue.h
libonetwo_a_SOURCES += src/report/report.c src/report/report.h
libonetwo_a_SOURCES += src/report/rows.c src/report/rows.h
libonetwo_a_SOURCES += src/report/walk.c src/report/walk.h
libonetwo_a_SOURCES += src/table/display_tables.c src/table/display_tables.h
libonetwo_a_SOURCES += src/table/clips.c src/table/heatmaps.c src/table/trends.c

EMBEDDED += src/report/assets/style.css src/report/assets/tables.js
EMBEDDED += scripts/plots/style.gp scripts/plots/pitch.gp scripts/plots/shots.gp
libonetwo_a_SOURCES += src/report/sections.h
