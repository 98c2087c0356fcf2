AC_PREREQ([2.69])
AC_INIT([matharcade], [1.0.0])
AC_CONFIG_SRCDIR([src/engine/rules.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_PROG_AWK
: "${ARFLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
PKG_PROG_PKG_CONFIG

dnl ARCADE_LIBRARY(pkg-config name, Debian package)
AC_DEFUN([ARCADE_LIBRARY],
  [AC_MSG_CHECKING([for $1])
   PKG_CHECK_EXISTS([$1], [AC_MSG_RESULT([yes])],
     [AC_MSG_RESULT([no])
      AC_MSG_ERROR([the $1 library is missing. Install it with its headers (on Debian: $2).])])
   arcade_modules="$arcade_modules $1"])

ARCADE_LIBRARY([ncursesw], [libncurses-dev])
ARCADE_LIBRARY([termkey], [libtermkey-dev])
ARCADE_LIBRARY([sqlite3], [libsqlite3-dev])
ARCADE_LIBRARY([jansson], [libjansson-dev])
ARCADE_LIBRARY([libxxhash], [libxxhash-dev])
ARCADE_LIBRARY([libutf8proc], [libutf8proc-dev])
ARCADE_LIBRARY([libcrypt], [libcrypt-dev])
PKG_CHECK_MODULES([DEPS], [$arcade_modules])
AC_SEARCH_LIBS([csv_init], [csv], [],
  [AC_MSG_ERROR([the csv library is missing. Install it with its headers (on Debian: libcsv-dev).])])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

PKG_CHECK_MODULES([TEST], [check vterm], [have_test_libraries=yes],
  [have_test_libraries=no
   AC_MSG_WARN([make check needs the check and vterm libraries (on Debian: check libvterm-dev).])])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
