AC_PREREQ([2.69])
AC_INIT([onetwo], [1.3.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])
AC_CONFIG_HEADERS([config.h])

: "${CFLAGS=-g -O3}"
AC_PROG_CC
AC_PROG_AWK
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_TOOL([OBJCOPY], [objcopy], [objcopy])

# ONETWO_NEED(header, library, function, name, Debian package)
AC_DEFUN([ONETWO_NEED], [
	AC_CHECK_HEADER([$1], [AC_SEARCH_LIBS([$3], [$2], [found=yes], [found=no])], [found=no])
	AS_IF([test "$found" = no], [missing="$missing
  $4 (Debian: $5)"])])
missing=
ONETWO_NEED([math.h], [m], [cos], [the C maths library], [libc6-dev])
ONETWO_NEED([pthread.h], [pthread], [pthread_create], [pthreads], [libc6-dev])
ONETWO_NEED([zlib.h], [z], [inflate], [zlib], [zlib1g-dev])
ONETWO_NEED([csv.h], [csv], [csv_parse], [libcsv], [libcsv-dev])
ONETWO_NEED([sqlite3.h], [sqlite3], [sqlite3_open_v2], [SQLite], [libsqlite3-dev])
AS_IF([test -n "$missing"], [AC_MSG_ERROR([missing libraries:$missing])])

# Our statements use iif() and window functions.
AC_MSG_CHECKING([for SQLite 3.32 or later])
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#include <sqlite3.h>
#if SQLITE_VERSION_NUMBER < 3032000
#error
#endif
]])], [AC_MSG_RESULT([yes])], [AC_MSG_ERROR([this SQLite is too old: onetwo needs 3.32 or later])])

AC_ARG_WITH([isal], [AS_HELP_STRING([--without-isal], [inflate with zlib even if ISA-L is present])])
AS_IF([test "$with_isal" != no], [
	AC_CHECK_HEADER([isa-l/igzip_lib.h], [AC_SEARCH_LIBS([isal_inflate], [isal], [have_isal=yes])])])
AS_IF([test "$have_isal" = yes], [AC_DEFINE([HAVE_ISAL], [1], [Inflate with ISA-L.])],
	[test "$with_isal" = yes], [AC_MSG_ERROR([missing library: ISA-L (Debian: libisal-dev)])])

AC_ARG_WITH([libarchive], [AS_HELP_STRING([--without-libarchive], [read no archives, bzip2, xz or zstd])])
AS_IF([test "$with_libarchive" != no], [
	AC_CHECK_HEADER([archive.h],
		[AC_SEARCH_LIBS([archive_read_support_filter_zstd], [archive], [have_libarchive=yes])])])
AS_IF([test "$have_libarchive" = yes], [AC_DEFINE([HAVE_LIBARCHIVE], [1], [Read archives.])],
	[test "$with_libarchive" = yes], [AC_MSG_ERROR([missing library: libarchive (Debian: libarchive-dev)])])

AC_ARG_ENABLE([avx2], [AS_HELP_STRING([--disable-avx2], [build only the portable vector code])])
AS_IF([test "$enable_avx2" != no], [
	AC_DEFINE([ENABLE_AVX2], [1], [Parse with AVX2 on processors that have it.])
	AC_MSG_CHECKING([whether AVX2 code can be chosen at run time])
	AC_LINK_IFELSE([AC_LANG_PROGRAM(
			[[__attribute__((target_clones("avx2", "default"))) static int one(void) { return 1; }]],
			[[return one();]])],
		[clones=yes; AC_DEFINE([HAVE_TARGET_CLONES], [1], [Choose AVX2 code at run time.])],
		[clones=no])
	AC_MSG_RESULT([$clones])])

# The objects also hold plain code, so that the many test programs link quickly.
AC_ARG_ENABLE([lto], [AS_HELP_STRING([--disable-lto], [link sooner, to a slightly slower program])])
AS_IF([test "$enable_lto" != no], [
	AC_MSG_CHECKING([whether the program can be optimised as it is linked])
	flags=$CFLAGS
	CFLAGS="$CFLAGS -Werror -flto=auto -ffat-lto-objects"
	AC_LINK_IFELSE([AC_LANG_PROGRAM], [lto=yes], [lto=no])
	CFLAGS=$flags
	AC_MSG_RESULT([$lto])])
AM_CONDITIONAL([LTO], [test "$lto" = yes])

AC_CHECK_LIB([cmocka], [_cmocka_run_group_tests], [:],
	[AC_MSG_WARN([cmocka (Debian: libcmocka-dev) is missing: make check needs it])])

AC_CONFIG_FILES([Makefile onetwo.pc:src/library/onetwo.pc.in])
AC_OUTPUT
