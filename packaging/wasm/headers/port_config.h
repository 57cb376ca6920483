// What Emscripten's C library offers, for the libraries' config.h.
#pragma once

#define _GNU_SOURCE 1
#define SIZEOF_SIZE_T 4
#define SIZEOF_SSIZE_T 4
#define SIZEOF_VOID_P 4
#define SIZEOF_WCHAR_T 4
#define ALIGNOF_VOID_P 4

#define ENABLE_NLS 1
#define THREADS_POSIX 1
#define HAVE_ALLOCA_H 1
#define HAVE_CLOCK_GETTIME 1
#define HAVE_CODESET 1
#define HAVE_FSYNC 1
#define HAVE_GETPWUID_R 1
#define HAVE_GMTIME_R 1
#define HAVE_LANGINFO_CODESET 1
#define HAVE_LANGINFO_TIME 1
#define HAVE_LC_MESSAGES 1
#define HAVE_LOCALTIME_R 1
#define HAVE_LSTAT 1
#define HAVE_MKOSTEMP 1
#define HAVE_MKSTEMP 1
#define HAVE_POLL 1
#define HAVE_POSIX_MEMALIGN 1
#define HAVE_PTHREAD_CONDATTR_SETCLOCK 1
#define HAVE_RAND_R 1
#define HAVE_RANDOM 1
#define HAVE_READLINK 1
#define HAVE_SETENV 1
#define HAVE_STPCPY 1
#define HAVE_STRNDUP 1
#define HAVE_STRUCT_TM_TM_GMTOFF 1
#define HAVE_SYS_RESOURCE_H 1
#define HAVE_SYS_SELECT_H 1
#define HAVE_SYS_WAIT_H 1
#define HAVE_UNSETENV 1
#define HAVE_VASPRINTF 1

#define CONFIGDIR "/etc/fonts/conf.d"
#define FC_CACHEDIR "/var/cache/fontconfig"
#define FC_DEFAULT_FONTS "<dir>/usr/share/fonts</dir>"
#define FC_TEMPLATEDIR "/usr/share/fontconfig/conf.avail"
#define FONTCONFIG_PATH "/etc/fonts"
