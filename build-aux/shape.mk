libonetwo_a_SOURCES += src/cli/formation.c
libonetwo_a_SOURCES += src/table/shape_tables.c
libonetwo_a_SOURCES += src/tactics/shape.c
libonetwo_a_SOURCES += src/tactics/shape.h
