// What Windows and MinGW offer, for the libraries' config.h.
#pragma once

#define SIZEOF_SIZE_T 8
#define SIZEOF_SSIZE_T 8
#define SIZEOF_VOID_P 8
#define SIZEOF_WCHAR_T 2
#define ALIGNOF_VOID_P 8

#define THREADS_WIN32 1
#define HAVE__ALIGNED_MALLOC 1
#define HAVE__MKTEMP_S 1
#define HAVE_CXX11_ATOMIC_PRIMITIVES 1
#define HAVE_WCSLEN 1
#define HAVE_WINT_T 1

// MinGW's printf() knows no %1$s, which the sentences need. GLib brings one that does.
#undef USE_SYSTEM_PRINTF
#undef HAVE_UNIX98_PRINTF

// fontconfig looks for fonts\fonts.conf beside the program. Without that file it takes Windows' own fonts.
#define CONFIGDIR "conf.d"
#define FC_CACHEDIR "LOCAL_APPDATA_FONTCONFIG_CACHE"
#define FC_DEFAULT_FONTS "<dir>WINDOWSFONTDIR</dir>"
#define FC_TEMPLATEDIR "conf.avail"
