# How the libraries differ in WebAssembly. packaging/cross/libraries.make includes this.

# Calling clang directly saves starting Python for each file.
PORT_CC := clang-14
PORT_CXX := clang++-14
PORT_AR := llvm-ar-14
PORT_FLAGS = $(eval PORT_FLAGS := $(shell emcc --cflags))$(PORT_FLAGS)

zlib_FLAGS += -DUSE_FILE32API
glib_FLAGS += -D__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
gobject_FLAGS += -D__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
harfbuzz_FLAGS += -DHB_NO_MT
fontconfig_FLAGS += -DFC_NO_MT
pango_FLAGS += -include no_threads.h
