AC_PREREQ([2.69])
AC_INIT([Hookshot Heroes], [0.2.0], [], [hookshot-heroes])
AC_CONFIG_SRCDIR([src/app/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_CANONICAL_HOST
AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing: install the package pkg-config])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing: install the package pkg-config])])

dnl HH_REQUIRE(VARIABLE, MODULE, DEBIAN-PACKAGE)
AC_DEFUN([HH_REQUIRE],
  [PKG_CHECK_MODULES([$1], [$2], [],
    [AC_MSG_ERROR([$2 is missing: install $3 (on Debian and Ubuntu)])])])

dnl HH_LIBRARY_NAME(VARIABLE, MODULE, STEM): what to give dlopen. macOS looks in few folders, and
dnl OpenBSD numbers libraries for itself.
AC_DEFUN([HH_LIBRARY_NAME],
  [AC_ARG_VAR([$1], [the name by which $3 is loaded, if not the usual one])
  AS_IF([test -z "$$1"], [AS_CASE([$host_os],
    [darwin*], [$1=$($PKG_CONFIG --variable=libdir $2)/$3.4.dylib],
    [openbsd*], [$1=$3.so],
    [$1=$3.so.4])])
  AC_DEFINE_UNQUOTED([$1], ["$$1"], [The name by which $3 is loaded.])])

dnl Where the wide library is the only one, it is plain "ncurses".
PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1], [],
  [HH_REQUIRE([NCURSES], [ncurses >= 6.1], [libncurses-dev])])
AC_DEFINE([NCURSES_WIDECHAR], [1], [For the wide functions of ncurses.])
saved_libs=$LIBS
LIBS="$NCURSES_LIBS $LIBS"
AC_CHECK_FUNC([setcchar], [], [AC_MSG_ERROR([this ncurses has no wide characters: install ncursesw])])
LIBS=$saved_libs

HH_REQUIRE([CJSON], [libcjson], [libcjson-dev])
HH_REQUIRE([UTF8PROC], [libutf8proc], [libutf8proc-dev])
HH_REQUIRE([NETTLE], [nettle], [nettle-dev])
HH_REQUIRE([CURL], [libcurl >= 7.68], [libcurl4-openssl-dev])

AC_ARG_WITH([libao], [AS_HELP_STRING([--without-libao], [build a silent game])])
AS_IF([test "$with_libao" != no],
  [PKG_CHECK_MODULES([AO], [ao], [AC_DEFINE([HAVE_LIBAO], [1], [Whether there is sound.])],
    [AS_IF([test "$with_libao" = yes], [AC_MSG_ERROR([ao is missing: install libao-dev])],
      [AC_MSG_WARN([the game will be silent: install libao-dev for sound])])])])

HH_LIBRARY_NAME([CURL_LIBRARY], [libcurl], [libcurl])
HH_LIBRARY_NAME([AO_LIBRARY], [ao], [libao])

AC_SEARCH_LIBS([exp2], [m])
AC_SEARCH_LIBS([dlopen], [dl])
AC_SEARCH_LIBS([pthread_create], [pthread])

dnl The game builds without these; "make check" then fails, naming them.
missing_for_tests=
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [missing_for_tests="$missing_for_tests libcmocka-dev"])
PKG_CHECK_MODULES([VTERM], [vterm], [], [missing_for_tests="$missing_for_tests libvterm-dev"])
AC_SUBST([missing_for_tests])
AM_CONDITIONAL([CAN_TEST], [test -z "$missing_for_tests"])
AS_IF([test -n "$missing_for_tests"], [AC_MSG_WARN(["make check" needs:$missing_for_tests])])

dnl For src/system/platform.h.
AC_CHECK_FUNCS([memfd_create])
AC_CHECK_HEADERS([sys/random.h])
AC_CHECK_MEMBERS([struct stat.st_mtimespec])
saved_cppflags=$CPPFLAGS
CPPFLAGS="$NETTLE_CFLAGS $CPPFLAGS"
AC_MSG_CHECKING([whether Nettle's digests take a length])
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <nettle/sha2.h>]], [[sha256_digest(0, 32, 0);]])],
  [AC_MSG_RESULT([yes])
  AC_DEFINE([NETTLE_DIGEST_TAKES_LENGTH], [1], [As before Nettle 4.])],
  [AC_MSG_RESULT([no])])
CPPFLAGS=$saved_cppflags

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [make strict warnings errors (for development)])])
WARNING_CFLAGS="-Wall -Wextra"
AS_IF([test "$enable_werror" = yes],
  [WARNING_CFLAGS="$WARNING_CFLAGS -Werror -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef \
-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wvla -Wdouble-promotion"])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan (for development)])])
AS_IF([test "$enable_sanitizers" = yes],
  [SANITIZER_CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"])
AC_SUBST([SANITIZER_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
