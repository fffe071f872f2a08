libonetwo_a_SOURCES += src/cli/intercept.c
