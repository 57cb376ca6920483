// There are no translations. GLib's glibintl.h has stand-ins, but not for what gkeyfile.c uses: see port.make.
#pragma once

#ifdef ENABLE_NLS
#define LC_MESSAGES LC_CTYPE
#define bind_textdomain_codeset(domain, codeset) (codeset)
#endif
