# Builds every library for one port into libraries.a. cross.mk runs it in that port's folder, beside ../sources.
#
# A library NAME has NAME_FILES (relative to the sources, or to this folder if they begin with "generated/") and
# NAME_FLAGS. packaging/PORT/port.make gives the compilers and whatever differs, and may change any of these.

S := ../sources
LIBRARIES := zlib expat pcre2 libxml2 xlsxwriter jansson csv glib gobject png pixman cairo freetype harfbuzz fribidi \
	pango fontconfig

# $(call named,PREFIX,NAMES) and $(call all_but,PREFIX,PATTERNS) list C files.
named = $(patsubst %,$1%.c,$2)
all_but = $(filter-out $(call named,$1,$2),$(patsubst $S/%,%,$(sort $(wildcard $S/$1*.c))))

include $S/cairo/src/Makefile.sources $S/pixman/pixman/Makefile.sources

GLIB_HEADERS := -I$S/glib2.0 -I$S/glib2.0/glib
FONT_HEADERS := -I$S/freetype/include -I$S/fontconfig

zlib_FILES := $(call all_but,zlib/,gz%) $(call named,zlib/contrib/minizip/,ioapi unzip zip)
zlib_FLAGS := -O2 -I$S/zlib -DHAVE_UNISTD_H -DNOCRYPT

# Expat reads only fontconfig's own settings, so its hash tables need no secret.
expat_FILES := $(call named,expat/expat/lib/,xmlparse xmlrole xmltok)
expat_FLAGS := -I$S/expat/expat/lib -DXML_POOR_ENTROPY

pcre2_FILES := generated/pcre2_chartables.c \
	$(call all_but,pcre2/src/pcre2_,dftables fuzzsupport jit_match jit_misc jit_test printint ucptables)
pcre2_FLAGS := -iquote include/pcre2 -I$S/pcre2/src -DHAVE_CONFIG_H -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE -DHAVE_MEMMOVE

libxml2_FILES := $(call named,libxml2/,SAX2 buf chvalid dict encoding entities error globals hash list parser \
	parserInternals threads tree uri valid xmlIO xmlmemory xmlreader xmlsave xmlstring)
libxml2_FLAGS := -O2 -I$S/libxml2/include -DICONV_CONST= -DHAVE_VA_COPY

xlsxwriter_FILES := $(call all_but,libxlsxwriter/src/)
xlsxwriter_FLAGS := -O2 -I$S/libxlsxwriter/include -I$S/zlib -I$S/zlib/contrib -DUSE_SYSTEM_MINIZIP \
	-DUSE_STANDARD_TMPFILE -DUSE_NO_MD5

jansson_FILES := $(call all_but,jansson/src/)
jansson_FLAGS := -I$S/jansson/src -DHAVE_STDINT_H -DHAVE_UNISTD_H

csv_FILES := libcsv/libcsv.c

glib_FILES := glib2.0/glib/libcharset/localcharset.c \
	$(call all_but,glib2.0/glib/,docs gtester gjournal-private gstdio-private gtrace win_iconv gwin32% %win32 %win32-helper)
glib_FLAGS := $(GLIB_HEADERS) -DGLIB_COMPILATION -DG_LOG_DOMAIN='"GLib"' -DPCRE2_CODE_UNIT_WIDTH=8 \
	-DGLIB_CHARSETALIAS_DIR='""'

# Of GIO, pango needs only the list model.
gobject_FILES := generated/glib-enumtypes.c $(call named,glib2.0/gio/,glistmodel gmarshal-internal) \
	$(call all_but,glib2.0/gobject/,gobject-query gobjectnotifyqueue gsourceclosure)
gobject_FLAGS := $(GLIB_HEADERS) -I$S/glib2.0/gobject -I$S/glib2.0/gmodule -Iinclude/gobject -DGOBJECT_COMPILATION \
	-DGIO_COMPILATION -DG_LOG_DOMAIN='"GLib-GObject"'

png_FILES := $(call all_but,libpng1.6/png,test)
png_FLAGS := -I$S/zlib

pixman_FILES := $(addprefix pixman/pixman/,$(libpixman_sources))
pixman_FLAGS := -I$S/pixman/pixman -DPACKAGE=pixman -DPIXMAN_NO_TLS

cairo_FILES := $(addprefix cairo/src/,$(sort $(foreach part,cairo cairo_ft cairo_pdf cairo_png cairo_svg,$($(part)_sources))))
cairo_FLAGS := -I$S/cairo/src -I$S/pixman/pixman -I$S/zlib -I$S/libpng1.6 $(FONT_HEADERS) -DHAVE_CONFIG_H -DCAIRO_NO_MUTEX

# headers/ftmodule.h lists the same modules.
freetype_FILES := $(call named,freetype/src/,truetype/truetype cff/cff sfnt/sfnt psaux/psaux psnames/psnames \
	pshinter/pshinter smooth/smooth raster/raster gzip/ftgzip) \
	$(call named,freetype/src/base/ft,base bbox bdf bitmap debug glyph init mm synth system type1)
freetype_FLAGS := -I$S/freetype/include -I$S/zlib -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB \
	-DFT_CONFIG_MODULES_H='<ftmodule.h>'

harfbuzz_FILES := harfbuzz/src/harfbuzz.cc
harfbuzz_FLAGS := -I$S/freetype/include -fno-exceptions -fno-rtti -DHAVE_FREETYPE

fribidi_FILES := $(call all_but,fribidi/lib/)
fribidi_FLAGS := -I$S/fribidi/lib -DHAVE_STRINGIZE -DHAVE_STDLIB_H -DHAVE_STRING_H -DSTDC_HEADERS

pango_FILES := generated/pango-enum-types.c $(call all_but,pango1.0/pango/,break-% emoji_presentation_scanner \
	pango-ot-% pango-trace pangocairo-coretext% pangocairo-win32% pangocoretext% pangoft2% pangowin32% pangoxft%) \
	$(call all_but,pango1.0/pango/json/)
pango_FLAGS := $(GLIB_HEADERS) $(FONT_HEADERS) -I$S/pango1.0 -I$S/pango1.0/pango -Iinclude/pango -I$S/cairo/src \
	-I$S/harfbuzz/src -I$S/fribidi/lib -DPANGO_COMPILATION -DG_LOG_DOMAIN='"Pango"' -DHAVE_CAIRO_FREETYPE \
	-DPANGO_BINARY_AGE=0 -DPANGO_INTERFACE_AGE=0 -DSYSCONFDIR='"/etc"' -DLIBDIR='"/usr/lib"'

fontconfig_FILES := $(call all_but,fontconfig/src/,fcarch)
fontconfig_FLAGS := $(GLIB_HEADERS) $(FONT_HEADERS) -I$S/fontconfig/src -I$S/expat/expat/lib -DHAVE_CONFIG_H \
	-include stable_sort.h

include $(PACKAGING)/$(PORT)/port.make

objects_of = $(patsubst %,objects/%.o,$($1_FILES))
OBJECTS := $(foreach library,$(LIBRARIES),$(call objects_of,$(library)))
$(foreach library,$(LIBRARIES),$(eval $(call objects_of,$(library)): FLAGS = $$($(library)_FLAGS)))

# The libraries are not ours to mend, so their warnings are off. A call to a missing function still fails the link.
COMPILE = -Os -w -DNDEBUG -ffunction-sections -fdata-sections $(PORT_FLAGS) -Iinclude $(FLAGS) -MMD -c -o $@ $<

.DELETE_ON_ERROR:

libraries.a: $(OBJECTS)
	rm -f $@.new
	$(PORT_AR) qcs $@.new $^
	mv $@.new $@

configured:
	$(PACKAGING)/cross/configure $S $(PACKAGING)/$(PORT)/headers
	touch $@

.PHONY: announcement
announcement:
	test -f libraries.a || echo "compile the libraries for $(PORT), which takes a few minutes"

objects/generated/%.c.o: generated/%.c | announcement
	mkdir -p $(@D)
	$(PORT_CC) $(COMPILE)

objects/%.c.o: $S/%.c | announcement
	mkdir -p $(@D)
	$(PORT_CC) $(COMPILE)

objects/%.cc.o: $S/%.cc | announcement
	mkdir -p $(@D)
	$(PORT_CXX) $(COMPILE)

-include $(OBJECTS:.o=.d)
