# The shared library, and installing it with its header and its pkg-config file.

LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

# Changes only if a program built against an earlier sheetdoku.h would break, which docs/compatibility.md rules out.
INTERFACE_VERSION := 1

ifeq ($(shell uname),Darwin)
LINK_NAME := libsheetdoku.dylib
LOAD_NAME := libsheetdoku.$(INTERFACE_VERSION).dylib
FILE_NAME := libsheetdoku.$(VERSION).dylib
SHARED_FLAGS := -dynamiclib -install_name @rpath/$(LOAD_NAME)
else
LINK_NAME := libsheetdoku.so
LOAD_NAME := $(LINK_NAME).$(INTERFACE_VERSION)
FILE_NAME := $(LINK_NAME).$(VERSION)
# GLib keeps pointers into the library's error domain, so it is never unloaded.
SHARED_FLAGS := -shared -Wl,-soname,$(LOAD_NAME) -Wl,--version-script,packaging/exports.map -Wl,-z,nodelete
endif
SHARED_LIBRARY := $(BUILD)/$(FILE_NAME)

.PHONY: library install-library uninstall-library

library: $(SHARED_LIBRARY)

$(SHARED_LIBRARY): $(LIBRARY_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $@ $^ $(LIBS)
	@ln -sf $(FILE_NAME) $(BUILD)/$(LOAD_NAME)

install-library: $(SHARED_LIBRARY)
	install -d "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	install -m 644 src/sheetdoku.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(SHARED_LIBRARY) "$(DESTDIR)$(LIBDIR)"
	ln -sf $(FILE_NAME) "$(DESTDIR)$(LIBDIR)/$(LOAD_NAME)"
	ln -sf $(LOAD_NAME) "$(DESTDIR)$(LIBDIR)/$(LINK_NAME)"
	umask 022; packaging/pkg-config-file $(VERSION) "$(PREFIX)" "$(INCLUDEDIR)" "$(LIBDIR)" \
		> "$(DESTDIR)$(LIBDIR)/pkgconfig/sheetdoku.pc"

uninstall-library:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/sheetdoku.h" \
		$(foreach name,$(FILE_NAME) $(LOAD_NAME) $(LINK_NAME) pkgconfig/sheetdoku.pc,"$(DESTDIR)$(LIBDIR)/$(name)")
