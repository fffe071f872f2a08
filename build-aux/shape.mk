libonetwo_a_SOURCES += src/cli/formation.c
libonetwo_a_SOURCES += src/math/assign.c
libonetwo_a_SOURCES += src/math/assign.h
libonetwo_a_SOURCES += src/math/mesh.c
libonetwo_a_SOURCES += src/math/mesh.h
libonetwo_a_SOURCES += src/math/mesh_fit.c
libonetwo_a_SOURCES += src/math/mesh_fit.h
libonetwo_a_SOURCES += src/math/neural_gas.c
libonetwo_a_SOURCES += src/math/neural_gas.h
libonetwo_a_SOURCES += src/table/shape_tables.c
libonetwo_a_SOURCES += src/tactics/shape.c
libonetwo_a_SOURCES += src/tactics/shape.h

check_PROGRAMS += tests/math/assign_test
check_PROGRAMS += tests/math/mesh_test
EXTRA_PROGRAMS += tests/bench/assignment
