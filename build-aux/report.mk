libonetwo_a_SOURCES += src/report/plot.h
libonetwo_a_SOURCES += src/report/report.c
libonetwo_a_SOURCES += src/report/report.h
libonetwo_a_SOURCES += src/table/display_tables.c
