// What the libraries and our code must agree on. It comes first in every file.
#pragma once

#define _WIN32_WINNT 0x0A00
#define __USE_MINGW_ANSI_STDIO 1

#define CAIRO_WIN32_STATIC_BUILD
#define FRIBIDI_LIB_STATIC
#define LIBXML_STATIC
#define PANGO_STATIC_COMPILATION
#define PCRE2_STATIC
#define XML_STATIC
