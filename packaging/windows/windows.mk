# `make windows` builds one static program for 64-bit Windows, and a zip of it with all that it needs.

WINDOWS_BUILD := $(BUILD)/windows
WINDOWS_PROGRAM := $(WINDOWS_BUILD)/sheetdoku.exe
WINDOWS_ZIP := $(BUILD)/sheetdoku-windows.zip
WINDOWS_LIBRARIES := $(call cross_folder,windows)
WINDOWS_OBJECTS := $(SOURCES:%.c=$(WINDOWS_BUILD)/%.o) $(WINDOWS_BUILD)/resources.o

MINGW := x86_64-w64-mingw32

# GCC keeps AVX vectors on a stack that Windows aligns to only 16 bytes, so an aligned move of one could crash.
# MinGW's isnan() and isfinite() set off the warning about floats by themselves.
WINDOWS_FLAGS := -include static_build.h -O2 -Wa,-muse-unaligned-vector-move -ffunction-sections \
	-Wno-float-conversion

# The stack is as large as on Linux. Without a time stamp, equal sources give equal bytes.
WINDOWS_LINK_FLAGS := -static -s -Wl,--gc-sections,--stack,8388608,--no-insert-timestamp
WINDOWS_SYSTEM_LIBRARIES := -lpthread -lws2_32 -lole32 -lwinmm -luuid

# For licences.txt.
windows_GOAL := windows
windows_HOLDS := mingw-w64-x86-64-dev gcc-mingw-w64-x86-64-posix $(CROSS_FONTS)

.PHONY: windows

windows: $(WINDOWS_ZIP)

$(eval $(call cross_libraries,windows,$(WINDOWS_LIBRARIES)))

$(WINDOWS_ZIP): $(WINDOWS_PROGRAM) $(WINDOWS_BUILD)/licences.txt $(wildcard templates/*.xlsx samples/*) \
		$(wildcard docs/*.md docs/*/*) packaging/style-fonts.txt $(addprefix packaging/windows/,make-zip README.txt fonts.conf)
	@packaging/windows/make-zip $(WINDOWS_BUILD) $@
	@echo "Wrote $@."

$(WINDOWS_PROGRAM): $(WINDOWS_LIBRARIES)/libraries.a $(WINDOWS_OBJECTS) $(WINDOWS_BUILD)/link.flags
	@echo "link $@"
	@$(MINGW)-g++-posix $(WINDOWS_LINK_FLAGS) -o $@ $(WINDOWS_OBJECTS) $< $(WINDOWS_SYSTEM_LIBRARIES)
	@packaging/windows/check-imports $@

$(WINDOWS_BUILD)/src/%.o: src/%.c $(WINDOWS_BUILD)/compile.flags | $(WINDOWS_LIBRARIES)/configured
	@mkdir -p $(@D)
	@echo "compile $< for Windows"
	@$(MINGW)-gcc-12-posix $(call cross_flags,$(WINDOWS_LIBRARIES)) $(WINDOWS_FLAGS) -MMD -MP -c -o $@ $<

$(WINDOWS_BUILD)/resources.o: $(addprefix packaging/windows/sheetdoku.,rc manifest) src/base/version.h \
		| $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@$(MINGW)-windres -Isrc -I$(<D) -DVERSION_NUMBERS=$$(echo $(VERSION).0 | tr . ,) -o $@ $<

$(WINDOWS_BUILD)/compile.flags: always
	@$(call cross_record,$(WINDOWS_FLAGS) $(WINDOWS_LIBRARIES))

$(WINDOWS_BUILD)/link.flags: always
	@$(call cross_record,$(WINDOWS_LINK_FLAGS) $(WINDOWS_SYSTEM_LIBRARIES) $(WINDOWS_OBJECTS))

-include $(WINDOWS_OBJECTS:.o=.d)
