libonetwo_a_SOURCES += src/cli/explain.c
libonetwo_a_SOURCES += src/cli/export_scenario.c
libonetwo_a_SOURCES += src/table/onetwos.c
libonetwo_a_SOURCES += src/table/perceptions.c
libonetwo_a_SOURCES += src/tactics/onetwo.c
libonetwo_a_SOURCES += src/tactics/onetwo.h
libonetwo_a_SOURCES += src/tactics/plan.h
