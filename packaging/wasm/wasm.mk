# `make wasm` builds the whole program as one WebAssembly module. QUICK=1 links in seconds, into a larger and slower one.

WASM_BUILD := $(BUILD)/wasm
WASM_MODULE := $(WASM_BUILD)/sheetdoku.js
WASM_LIBRARIES := $(call cross_folder,wasm)
WASM_OBJECTS := $(patsubst %.c,$(WASM_BUILD)/%.o,$(SOURCES) $(sort $(wildcard web/native/*.c)))

WASM_CC = $(eval WASM_CC := clang-14 $(shell emcc --cflags))$(WASM_CC)
WASM_FLAGS := -O2 -msimd128

# GLib's users, this program among them, call functions through pointers of another type, which WebAssembly refuses.
WASM_LINK_FLAGS := $(if $(QUICK),-O0 -sASSERTIONS=0,-O2) -msimd128 -sEMULATE_FUNCTION_POINTER_CASTS -sWASM_BIGINT \
	-sMODULARIZE -sEXPORT_NAME=Sheetdoku -sENVIRONMENT=web,worker,node -sDYNAMIC_EXECUTION=0 -sINVOKE_RUN=0 \
	-sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=2GB -sTOTAL_STACK=8MB \
	-sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=callMain,FS,ENV,ccall,UTF8ToString -lnodefs.js

# For licences.txt. Emscripten's copyright file covers musl too.
wasm_GOAL := web
wasm_HOLDS := emscripten $(CROSS_FONTS) fonts-noto-core fonts-ipaexfont-gothic

.PHONY: wasm

wasm: $(WASM_MODULE) $(WASM_BUILD)/licences.txt

$(eval $(call cross_libraries,wasm,$(WASM_LIBRARIES)))

# Debian's Emscripten finds its JavaScript optimiser only through NODE_PATH.
$(WASM_MODULE): $(WASM_LIBRARIES)/libraries.a $(WASM_OBJECTS) $(WASM_BUILD)/link.flags
	@echo "link $@"
	@NODE_PATH=/usr/share/nodejs emcc $(WASM_LINK_FLAGS) -o $@ $(WASM_OBJECTS) $<

$(WASM_BUILD)/%.o: %.c $(WASM_BUILD)/compile.flags | $(WASM_LIBRARIES)/configured
	@mkdir -p $(@D)
	@echo "compile $< for wasm"
	@$(WASM_CC) $(call cross_flags,$(WASM_LIBRARIES)) $(WASM_FLAGS) -MMD -MP -c -o $@ $<

$(WASM_BUILD)/compile.flags: always
	@$(call cross_record,$(WASM_FLAGS) $(WASM_LIBRARIES))

$(WASM_BUILD)/link.flags: always
	@$(call cross_record,$(WASM_LINK_FLAGS) $(WASM_OBJECTS))

-include $(WASM_OBJECTS:.o=.d)
