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
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing. Install it and run autoreconf again.])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing. Install it first.])])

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

dnl ARCADE_HARDEN(variable, flag): adds the flag if a program builds with it, without a warning.
AC_DEFUN([ARCADE_HARDEN],
  [AC_MSG_CHECKING([whether $CC takes $2])
   arcade_cflags=$CFLAGS
   CFLAGS="$CFLAGS -Werror $2"
   AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <string.h>]])],
     [AC_MSG_RESULT([yes])
      $1="$$1 $2"],
     [AC_MSG_RESULT([no])])
   CFLAGS=$arcade_cflags])

AC_ARG_ENABLE([hardening],
  [AS_HELP_STRING([--disable-hardening], [build without the compiler's run-time protections])])
AS_IF([test "$enable_hardening" != no],
  [ARCADE_HARDEN([HARDENING_CFLAGS], [-D_FORTIFY_SOURCE=2])
   ARCADE_HARDEN([HARDENING_CFLAGS], [-fstack-protector-strong])
   ARCADE_HARDEN([HARDENING_CFLAGS], [-fstack-clash-protection])
   ARCADE_HARDEN([HARDENING_CFLAGS], [-fcf-protection])
   ARCADE_HARDEN([HARDENING_CFLAGS], [-Wformat -Werror=format-security])
   ARCADE_HARDEN([HARDENING_CFLAGS], [-fPIE])
   ARCADE_HARDEN([HARDENING_LDFLAGS], [-fPIE -pie])
   ARCADE_HARDEN([HARDENING_LDFLAGS], [-Wl,-z,relro,-z,now])])
AC_SUBST([HARDENING_CFLAGS])
AC_SUBST([HARDENING_LDFLAGS])

PKG_CHECK_MODULES([TEST], [check vterm], [have_test_libraries=yes],
  [have_test_libraries=no
   AC_MSG_WARN([make check needs the check and vterm libraries (on Debian: check libvterm-dev).])])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
