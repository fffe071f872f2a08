libonetwo_a_SOURCES += src/report/plot.h
libonetwo_a_SOURCES += src/report/report.c
libonetwo_a_SOURCES += src/report/report.h
libonetwo_a_SOURCES += src/table/display_tables.c
libonetwo_a_SOURCES += src/report/plot.c

EMBEDDED += scripts/plots/style.gp scripts/plots/pitch.gp scripts/plots/shots.gp
