// The config.h of every library but PCRE2: what holds in all ports. The rest is in each port's port_config.h.
#pragma once

// The C library and the compiler.
#define STDC_HEADERS 1
#define HAVE_CTYPE_H 1
#define HAVE_DIRENT_H 1
#define HAVE_ERRNO_H 1
#define HAVE_FCNTL_H 1
#define HAVE_FLOAT_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_LIMITS_H 1
#define HAVE_LOCALE_H 1
#define HAVE_MATH_H 1
#define HAVE_STDARG_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define HAVE_SYS_STAT_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_TIME_H 1
#define HAVE_UNISTD_H 1
#define HAVE_WCHAR_H 1
#define HAVE_C99_SNPRINTF 1
#define HAVE_C99_VSNPRINTF 1
#define HAVE_INTMAX_T 1
#define HAVE_LONG_DOUBLE 1
#define HAVE_LONG_LONG 1
#define HAVE_RAND 1
#define HAVE_ROUND 1
#define HAVE_SNPRINTF 1
#define HAVE_SRAND 1
#define HAVE_STAT 1
#define HAVE_STRNLEN 1
#define HAVE_TIME 1
#define HAVE_UINT64_T 1
#define HAVE_UNIX98_PRINTF 1
#define HAVE_VSNPRINTF 1
#define HAVE_VPRINTF 1
#define USE_SYSTEM_PRINTF 1
#define SIZEOF_CHAR 1
#define SIZEOF_SHORT 2
#define SIZEOF_INT 4
#define SIZEOF_LONG 4
#define SIZEOF_LONG_LONG 8
#define ALIGNOF_DOUBLE 8
#define ALIGNOF_GUINT32 4
#define ALIGNOF_GUINT64 8
#define ALIGNOF_UNSIGNED_LONG 4
#define FLEXIBLE_ARRAY_MEMBER

// GLib.
#define GETTEXT_PACKAGE "glib20"
#define GLIB_BINARY_AGE (100 * GLIB_MINOR_VERSION + GLIB_MICRO_VERSION)
#define GLIB_INTERFACE_AGE GLIB_MICRO_VERSION
#define GLIB_LOCALE_DIR "/usr/share/locale"
#define GLIB_LOCALSTATEDIR "/var"
#define GLIB_RUNSTATEDIR "/run"

// What cairo and fontconfig may use of FreeType.
#define HAVE_FT_DONE_MM_VAR 1
#define HAVE_FT_GET_BDF_PROPERTY 1
#define HAVE_FT_GET_PS_FONT_INFO 1
#define HAVE_FT_GET_VAR_DESIGN_COORDINATES 1
#define HAVE_FT_GET_X11_FONT_FORMAT 1
#define HAVE_FT_GLYPHSLOT_EMBOLDEN 1
#define HAVE_FT_GLYPHSLOT_OBLIQUE 1
#define HAVE_FT_HAS_PS_GLYPH_NAMES 1
#define HAVE_FT_LIBRARY_SETLCDFILTER 1
#define HAVE_FT_LOAD_SFNT_TABLE 1

#define HAVE_ZLIB 1
#define FC_GPERF_SIZE_T size_t

#include <port_config.h>
