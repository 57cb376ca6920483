# `make` builds build/sheetdoku. docs/development.md describes the other targets.

PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

PROGRAM := $(BUILD)/sheetdoku
LIBRARY := $(BUILD)/libsheetdoku.a
SOURCES := $(sort $(shell find src -name '*.c'))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
CLI_OBJECTS := $(filter $(BUILD)/src/cli/%,$(OBJECTS))
LIBRARY_OBJECTS := $(filter-out $(CLI_OBJECTS),$(OBJECTS))
VERSION := $(shell sed -n 's/.*SHEETDOKU_VERSION "\(.*\)"/\1/p' src/base/version.h)

# The libraries may be installed by `make setup` in this same run, so pkg-config is asked on first use.
PACKAGES := glib-2.0 libxml-2.0 minizip zlib jansson xlsxwriter pangocairo pangofc fontconfig freetype2
PACKAGE_FLAGS = $(eval PACKAGE_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES))))$(PACKAGE_FLAGS)
LIBS = $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lcsv -lm -pthread
# The same objects serve the program and the shared library, which exports only what jobs/interface.c makes visible.
SHAREABLE := -fPIC -fvisibility=hidden
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes
COMPILE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -ffp-contract=off -Isrc \
	-I$(BUILD)/generated $(PACKAGE_FLAGS) $(CPPFLAGS)

.PHONY: all setup libraries demo clean
.DELETE_ON_ERROR:

all: $(PROGRAM)

$(PROGRAM): $(CLI_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(LIBRARY): $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/src/%.o: src/%.c Makefile | libraries
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(CC) $(COMPILE_FLAGS) $(SHAREABLE) $(WARNINGS) $(if $(WERROR),-Werror) $(CFLAGS) -MMD -MP -c -o $@ $<

libraries: $(filter setup,$(MAKECMDGOALS))
	@scripts/check-libraries "$(CC) $(CPPFLAGS)" "$(PKG_CONFIG)" $(PACKAGES)

# Installs what the other goals of this run need: `make setup demo`, `make setup test`.
setup:
	@scripts/setup $(MAKECMDGOALS)

demo: $(PROGRAM)
	@mkdir -p $(BUILD)/demo
	$(PROGRAM) generate --level easy --count 60 --per-page 6 -o $(BUILD)/demo/book.xlsx --force
	$(PROGRAM) check samples/half-played.xlsx -o $(BUILD)/demo/checked.xlsx --force || test $$? = 1
	@echo "Open $(BUILD)/demo/book.xlsx and $(BUILD)/demo/checked.xlsx in your spreadsheet program."

clean:
	rm -rf $(BUILD)

-include templates/templates.mk
include po/po.mk packaging/library.mk packaging/packaging.mk
-include $(wildcard packaging/*/*.mk) web/web.mk
-include tests/tests.mk
-include $(OBJECTS:.o=.d)
