libonetwo_a_SOURCES += src/cli/export_commands.c
libonetwo_a_SOURCES += src/cli/export_tracking.c
libonetwo_a_SOURCES += src/cli/inputs.c
libonetwo_a_SOURCES += src/cli/inputs.h
libonetwo_a_SOURCES += src/log/log.c
libonetwo_a_SOURCES += src/log/log.h
libonetwo_a_SOURCES += src/table/matches.c
