libonetwo_a_SOURCES += src/cli/explain.c
libonetwo_a_SOURCES += src/cli/export_scenario.c
libonetwo_a_SOURCES += src/table/onetwos.c
libonetwo_a_SOURCES += src/table/perceptions.c
libonetwo_a_SOURCES += src/tactics/onetwo.c
libonetwo_a_SOURCES += src/tactics/onetwo.h
libonetwo_a_SOURCES += src/tactics/plan.h
libonetwo_a_SOURCES += src/tactics/circumstance.c src/tactics/circumstance.h
libonetwo_a_SOURCES += src/tactics/leg.c src/tactics/leg.h
libonetwo_a_SOURCES += src/tactics/missed.c src/tactics/missed.h
libonetwo_a_SOURCES += src/tactics/moves.c src/tactics/moves.h
libonetwo_a_SOURCES += src/tactics/perception.c src/tactics/perception.h
libonetwo_a_SOURCES += src/tactics/played.c src/tactics/played.h
libonetwo_a_SOURCES += src/tactics/search.c src/tactics/search.h
libonetwo_a_SOURCES += src/tactics/situation.c src/tactics/situation.h
libonetwo_a_SOURCES += src/tactics/sprint.c src/tactics/sprint.h
libonetwo_a_SOURCES += src/tactics/explanation.c src/tactics/explanation.h
libonetwo_a_SOURCES += src/cli/instant.c src/cli/instant.h
libonetwo_a_SOURCES += src/cli/explain.h src/cli/explain_picture.c
libonetwo_a_SOURCES += src/cli/explain_questions.c src/cli/explain_words.c

EMBEDDED += scripts/plots/explain.gp

libsupport_a_SOURCES += tests/support/rehearsal.c tests/support/rehearsal.h
libsupport_a_SOURCES += tests/support/study.c tests/support/study.h
libsupport_a_SOURCES += tests/support/toy_server.c tests/support/toy_server.h

EXTRA_PROGRAMS += tests/bench/onetwo_evidence
EXTRA_PROGRAMS += tests/bench/onetwo_drill
EXTRA_DIST += tests/bench/onetwo_drill.gp

check_PROGRAMS += tests/tactics/perception_test
check_PROGRAMS += tests/tactics/played_test
check_PROGRAMS += tests/tactics/missed_test
check_PROGRAMS += tests/tactics/search_test
SHELL_TESTS += tests/cli/explain.sh
