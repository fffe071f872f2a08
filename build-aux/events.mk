libonetwo_a_SOURCES += src/play/events.c
libonetwo_a_SOURCES += src/play/events.h
libonetwo_a_SOURCES += src/play/stats.c
libonetwo_a_SOURCES += src/play/stats.h
libonetwo_a_SOURCES += src/table/events.c
libonetwo_a_SOURCES += src/table/players.c
libonetwo_a_SOURCES += src/table/teams.c
