# What make check runs, and what that needs.
check_PROGRAMS = \
	tests/base/json_test tests/base/number_test tests/base/stream_test tests/compare/ab_test \
	tests/compare/accuracy_test tests/log/infer_test tests/log/rcg_test tests/log/rcl_test \
	tests/log/salvage_test tests/log/text_quick_test tests/math/assign_test \
	tests/math/contrast_test tests/math/mesh_test tests/play/calls_test \
	tests/play/kicks_test tests/play/predict_test tests/play/replay_test \
	tests/play/shots_test tests/report/plot_test tests/table/display_tables_test \
	tests/table/sheet_test tests/table/tables_test tests/tactics/attacks_test \
	tests/tactics/defence_test tests/tactics/formation_test tests/tactics/load_test \
	tests/tactics/missed_test tests/tactics/perception_test tests/tactics/played_test \
	tests/tactics/roles_test tests/tactics/search_test

SHELL_TESTS = \
	tests/cli/ab.sh tests/cli/analyze.sh tests/cli/compare.sh tests/cli/events.sh \
	tests/cli/explain.sh tests/cli/exports.sh tests/cli/formation.sh tests/cli/inputs.sh \
	tests/cli/intercept.sh tests/cli/manual.sh tests/cli/merge.sh tests/cli/resume.sh \
	tests/cli/shape.sh tests/cli/stored.sh tests/cli/usage.sh tests/report/browser.sh \
	tests/report/report.sh

libsupport_a_SOURCES = \
	tests/support/drama.c tests/support/drama.h tests/support/logs.c tests/support/logs.h \
	tests/support/rehearsal.c tests/support/rehearsal.h tests/support/squad.c \
	tests/support/squad.h tests/support/stage.c tests/support/stage.h tests/support/study.c \
	tests/support/study.h tests/support/test.h tests/support/toy_server.c \
	tests/support/toy_server.h

# Benchmarks, built on request.
EXTRA_PROGRAMS = \
	tests/bench/assignment tests/bench/formation_error tests/bench/onetwo_drill \
	tests/bench/onetwo_evidence tests/bench/stages

TEST_FILES = \
	tests/baseline tests/bench/onetwo_drill.gp tests/cli/installed.sh tests/fuzz \
	tests/report/browser.py tests/report/pages.py tests/support/results.sh \
	tests/support/tap.sh
