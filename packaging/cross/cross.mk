# What the builds for other platforms ("ports") share. docs/ports.md describes them.

# Holds the libraries' sources and objects. Several checkouts may share one.
CROSS ?= $(BUILD)/cross
CROSS_SOURCES := $(CROSS)/sources
CROSS_VERSIONS := $(CROSS_SOURCES)/versions.txt
CROSS_PACKAGES := zlib expat pcre2 libxml2 libxlsxwriter jansson libcsv glib2.0 libpng1.6 pixman cairo freetype \
	harfbuzz fribidi pango1.0 fontconfig

# $(call cross_folder,PORT) is named after the contents of the recipe, so that a change to it starts afresh and the
# dates of a checkout's files never matter.
cross_recipe = packaging/cross/libraries.make packaging/cross/configure packaging/$1/port.make \
	$(sort $(shell find packaging/cross/headers packaging/$1/headers -type f))
cross_folder = $(CROSS)/$1-$(firstword $(shell cat $(call cross_recipe,$1) | cksum))

# $(call cross_flags,FOLDER) compiles our own code against the libraries there.
cross_flags = $(filter-out $(PACKAGE_FLAGS),$(COMPILE_FLAGS)) $(addprefix -isystem $1/,include \
	$(addprefix ../sources/,$(CROSS_HEADER_FOLDERS))) $(WARNINGS) $(if $(WERROR),-Werror)
CROSS_HEADER_FOLDERS := zlib zlib/contrib/minizip libxml2/include libxlsxwriter/include jansson/src libcsv glib2.0 \
	glib2.0/glib cairo/src freetype/include harfbuzz/src pango1.0 fontconfig

# $(call cross_make,PORT,FOLDER,GOAL) makes "configured" (the headers) or "libraries.a" in that folder.
cross_make = mkdir -p $2 && flock $2/$3.lock $(MAKE) -s -r -C $2 -f $(CURDIR)/packaging/cross/libraries.make \
	PACKAGING=$(CURDIR)/packaging PORT=$1 $3

# $(call cross_record,TEXT) is a recipe that touches its target only when the text changes.
cross_record = mkdir -p $(@D); echo '$1' | cmp -s - $@ || echo '$1' > $@

.PHONY: cross-sources always

cross-sources: $(CROSS_VERSIONS)

$(CROSS_VERSIONS): | $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@flock $(@D) sh -c 'test -f $@ || packaging/cross/fetch $(@D) $(CROSS_PACKAGES)'

# $(eval $(call cross_libraries,PORT,FOLDER)) gives the rules for FOLDER/configured and FOLDER/libraries.a.
define cross_libraries
$2/configured: | $(CROSS_VERSIONS)
	+@$$(call cross_make,$1,$2,configured)

$2/libraries.a: always | $2/configured
	+@$$(call cross_make,$1,$2,libraries.a)
endef

# The packages of the fonts that every port holds.
CROSS_FONTS := fonts-liberation fonts-dejavu-core fonts-wqy-microhei fonts-crosextra-caladea fonts-clear-sans \
	fonts-league-spartan fonts-sil-andikanewbasic fonts-quicksand fonts-symbola fonts-opendyslexic

# $(BUILD)/PORT/licences.txt needs PORT_GOAL, which relinks it, and PORT_HOLDS, the installed packages that go into it.
$(BUILD)/%/licences.txt: packaging/cross/licences packaging/cross/cross.mk LICENSE $(CROSS_VERSIONS)
	@mkdir -p $(@D)
	@$< $(CROSS_SOURCES) $($*_GOAL) $($*_HOLDS) > $@
