#!/usr/bin/env bash
# libonetwo as a team gets it: installed, found through pkg-config, and linked into its program.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

BUILD=$(dirname "$ONETWO")
EXAMPLE=$ROOT/examples/pass_speed.c

install_library() {
	MAKEFLAGS='' make -s -C "$BUILD" DESTDIR="$PWD/root" install-libLIBRARIES \
		install-includeHEADERS install-pkgconfigDATA
	LIBRARY=$(find root -name libonetwo.a)
}

# build COMPILER OPTION...: into a.out. The build's own flags bring in a sanitizer, if it has one.
build() {
	command -v pkg-config || skip 'pkg-config is not installed'
	command -v "$1" || skip "$1 is not installed"
	local flags
	flags=$(PKG_CONFIG_SYSROOT_DIR=$PWD/root PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 \
		PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 \
		PKG_CONFIG_PATH='' PKG_CONFIG_LIBDIR=$(dirname "$(find root -name onetwo.pc)") pkg-config --cflags --libs onetwo)
	flags+=" $(sed -n 's/^CFLAGS = //p' "$BUILD/Makefile")"
	# shellcheck disable=SC2086 # a list of options
	"$@" -x none $flags -Wall -Wextra -Werror -pedantic
}

test_the_example_gives_the_same_in_c_and_cxx() {
	install_library
	build cc -std=c11 "$EXAMPLE"
	./a.out >from-c
	grep -E '^speed 1.2: lost +([6-9][0-9]|100)%' from-c
	grep -E '^speed 3.0: lost +[0-9]%, received +(9[0-9]|100)%' from-c
	exits 0 ./a.out "$ROOT"/tests/released/*/fitted.model
	exits 1 cmp out from-c
	exits 1 ./a.out missing.model
	build c++ -std=c++11 -x c++ "$EXAMPLE"
	./a.out | cmp - from-c
}

test_an_agent_on_librcsc_fills_in_its_scene_and_passes_to_the_free_man() {
	pkg-config --exists librcsc || skip 'pkg-config does not find librcsc'
	install_library
	# shellcheck disable=SC2046 # lists of options
	build c++ "$ROOT/tests/library/rcsc_agent.cpp" -isystem "$(pkg-config --variable=includedir librcsc)" \
		$(pkg-config --libs librcsc) -Wl,-rpath,"$(pkg-config --variable=libdir librcsc)"
	./a.out | tee out
	grep -x 'kicker 6 goals 2 1 ball 15.5 12' out
	grep -x 'player 10 at 27 goalie 0 age 0' out
	grep -x 'player 13 at 51 goalie 1 age 1' out
	grep -x 'acted 1' out
	grep '^(kick ' out
	grep -E '^ball goes -[2-5][0-9]\.' out
}

test_it_goes_into_a_shared_library() {
	install_library
	build cc -shared -fPIC "$EXAMPLE"
	nm -D a.out | grep ' T onetwo_predict'
}

test_only_prefixed_symbols_no_exit_and_no_state() {
	install_library
	nm -g --defined-only "$LIBRARY" | awk 'NF == 3 { print $3 }' >exported
	grep -x onetwo_predict exported
	exits 1 grep -v '^onetwo_' exported
	nm -u "$LIBRARY" >needed
	exits 1 grep -wE 'exit|_exit|abort|__assert_fail|setlocale|stderr|stdout|printf|puts' needed
	grep -q __asan needed && skip 'a sanitizer adds state of its own'
	size -A "$LIBRARY" | awk '$1 ~ /^\.t?(data|bss)/ && $1 !~ /\.rel\.ro/ && $2 > 0' >writable
	[ ! -s writable ]
}

test_no_call_but_the_load_allocates() {
	find "$BUILD/src" -name 'libparts_a-*.o' -exec nm -u {} + |
		awk '/:$/ { file = $1 } $2 ~ /alloc|strdup|asprintf/ && $2 !~ /^__asan/ { print file }' >allocating
	grep 'library/libparts_a-model.o' allocating
	exits 1 grep -v 'library/libparts_a-model.o' allocating
}

test_a_decimal_comma_changes_nothing() {
	localedef -i de_DE -f ISO-8859-1 ./comma || skip 'there is no German locale to compile'
	install_library
	cat >comma.c <<-'EOF'
		#include <locale.h>
		#include <stdlib.h>
		__attribute__((constructor)) static void start(void)
		{
			if (!setlocale(LC_ALL, ""))
				abort();
		}
	EOF
	build cc -std=c11 "$EXAMPLE" comma.c
	LC_ALL=C ./a.out | tr . , >expected
	LOCPATH=$PWD LC_ALL=comma ./a.out "$ROOT/src/model/builtin.model" | cmp - expected
}

run_tests
