AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_GNU_SOURCE \
	-DSAMPLE_LOGS='"$(abs_srcdir)/sample-logs"'
# Without fused multiply-adds, every processor writes the same tables. The flags after that
# let the compiler vectorise the loops of src/math/lanes.h. The last keeps gcc 12 from packing
# each struct vec argument through the stack, which stalls.
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion $(WERROR) -ffp-contract=off \
	-fopenmp-simd -fno-math-errno -fno-trapping-math -fno-tree-slp-vectorize

include files.mk

bin_PROGRAMS = onetwo
onetwo_SOURCES = src/cli/main.c
onetwo_LDADD = libprogram.a

noinst_LIBRARIES = libprogram.a
libprogram_a_SOURCES = $(PROGRAM_FILES)
nodist_libprogram_a_SOURCES = embedded_files.c
if LTO
libprogram_a_CFLAGS = $(AM_CFLAGS) -flto=auto -ffat-lto-objects
onetwo_LDFLAGS = -flto=auto
AM_LDFLAGS = -fno-lto
endif

embedded_files.c: scripts/embed $(EMBEDDED) Makefile
	$(AM_V_GEN)(cd $(srcdir) && scripts/embed $(EMBEDDED)) >$@.tmp && mv $@.tmp $@

# libonetwo is one object, in which every symbol but the public ones is made local.
lib_LIBRARIES = libonetwo.a
libonetwo_a_SOURCES =
libonetwo_a_LIBADD = library.o
include_HEADERS = src/library/onetwo.h src/library/onetwo_rcsc.hpp
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = onetwo.pc

noinst_LIBRARIES += libparts.a
libparts_a_CFLAGS = $(AM_CFLAGS) -fPIC -fno-semantic-interposition
libparts_a_SOURCES = $(LIBRARY_FILES) src/base/embedded.c src/base/error.c src/math/network.c \
	src/game/crossing.c src/game/motion.c src/game/physics.c src/game/players.c
nodist_libparts_a_SOURCES = embedded_model.c

embedded_model.c: scripts/embed src/model/builtin.model
	$(AM_V_GEN)(cd $(srcdir) && scripts/embed src/model/builtin.model) >$@.tmp && mv $@.tmp $@

library.o: libparts.a
	$(AM_V_GEN)$(CC) -r -nostdlib -o $@.tmp $(libparts_a_OBJECTS) && \
		$(OBJCOPY) --wildcard --keep-global-symbol='onetwo_*' $@.tmp && mv $@.tmp $@

man1_MANS = onetwo.1
onetwo.1: onetwo$(EXEEXT) scripts/manual docs/onetwo.1.in
	$(AM_V_GEN)$(srcdir)/scripts/manual ./onetwo $(srcdir)/docs/onetwo.1.in >$@.tmp && mv $@.tmp $@

# Bash finds a completion by the command's name.
completiondir = $(datadir)/bash-completion/completions
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/scripts/completion.bash '$(DESTDIR)$(completiondir)/onetwo'
uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/onetwo'
installcheck-local:
	$(srcdir)/tests/cli/installed.sh '$(DESTDIR)$(bindir)/onetwo' \
		$(srcdir)/sample-logs/formats/server19-v5.rcg.gz

CLEANFILES = embedded_files.c embedded_model.c onetwo.1 $(EXTRA_PROGRAMS)

check_LIBRARIES = libsupport.a
libsupport_a_SOURCES = $(SUPPORT_FILES)
check_PROGRAMS = $(UNIT_TESTS)
EXTRA_PROGRAMS = $(BENCHMARKS)
LDADD = libsupport.a libprogram.a -lcmocka
TESTS = $(check_PROGRAMS) $(SHELL_TESTS)
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/build-aux/tap-driver.sh
AM_TESTS_ENVIRONMENT = export CMOCKA_MESSAGE_OUTPUT=TAP ONETWO='$(abs_builddir)/onetwo';

dist_doc_DATA = README.md NEWS LICENSE
manualdir = $(docdir)/docs
dist_manual_DATA = $(MANUAL)
exampledir = $(docdir)/examples
dist_example_DATA = examples/pass_speed.c
dist_pkgdata_SCRIPTS = scripts/cluster

EXTRA_DIST = $(EMBEDDED) $(SHELL_TESTS) $(TEST_HELPERS) tests/baseline tests/released tests/faults tests/fuzz \
	 scripts sample-logs training docs/onetwo.1.in src/model/builtin.model.manifest \
	.ci .clang-format .clang-tidy src/report/page/assets/.clang-format
