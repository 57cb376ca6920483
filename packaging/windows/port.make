# How the libraries differ on Windows. packaging/cross/libraries.make includes this.

PORT_CC := x86_64-w64-mingw32-gcc-12-posix
PORT_CXX := x86_64-w64-mingw32-g++-posix
PORT_AR := x86_64-w64-mingw32-ar
PORT_FLAGS := -include static_build.h

glib_FILES := $(filter-out $(call named,glib2.0/glib/,glib-unix giounix gspawn gthread-posix),$(glib_FILES)) \
	$(call named,glib2.0/glib/,giowin32 gspawn-win32 gthread-win32 gwin32) \
	$(call named,glib2.0/glib/gnulib/,asnprintf printf printf-args printf-parse vasnprintf)
glib_FLAGS += -D_GL_INLINE_HEADER_BEGIN= -D_GL_INLINE_HEADER_END= -D_GL_INLINE='static inline'

# This one file does not compile without translations, so it gets them from headers/libintl.h.
objects/glib2.0/glib/gkeyfile.c.o: PORT_FLAGS += -DENABLE_NLS

# tmpfile() would use the root of the drive. The stand-in is in src/base/platform_windows.c.
xlsxwriter_FLAGS += -Dtmpfile=platform_make_nameless_file

harfbuzz_FLAGS += -Wa,-mbig-obj
