# `make word-size` builds the engine for 32 and for 64 bits, and checks that a seed gives the same puzzles in both.
# It needs a compiler that takes -m32 (Debian's gcc-multilib), and no library but C's.

WORD_SIZE_BUILD := $(BUILD)/word-size
WORD_SIZE_SOURCES := tests/engine/word_size.c $(filter src/engine/%,$(SOURCES))
WORD_SIZE_HEADERS := $(shell find src/engine -name '*.h')

# UBSan names the line of an overflow. The x87 would round efforts differently, so the 32-bit build uses SSE too.
WORD_SIZE_FLAGS := -std=c11 -O1 -ffp-contract=off -Isrc
WORD_SIZE_FLAGS_32 := -m32 -msse2 -mfpmath=sse -fsanitize=undefined -fno-sanitize-recover=all
WORD_SIZE_FLAGS_64 := -m64

.PHONY: word-size

ifeq ($(shell uname -m),x86_64)
word-size: $(WORD_SIZE_BUILD)/print-32 $(WORD_SIZE_BUILD)/print-64
	@$(WORD_SIZE_BUILD)/print-32 > $(WORD_SIZE_BUILD)/32.txt
	@$(WORD_SIZE_BUILD)/print-64 > $(WORD_SIZE_BUILD)/64.txt
	@diff $(WORD_SIZE_BUILD)/32.txt $(WORD_SIZE_BUILD)/64.txt
	@echo "The 32-bit and 64-bit engines agree on $$(grep -c '^puzzle' $(WORD_SIZE_BUILD)/64.txt) puzzles."
else
word-size:
	@echo "Skipped: only an x86-64 machine can build and run both word sizes."
endif

$(WORD_SIZE_BUILD)/print-%: $(WORD_SIZE_SOURCES) $(WORD_SIZE_HEADERS) tests/engine/word_size.mk | $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@echo "compile the engine for $* bits"
	@$(CC) $(WORD_SIZE_FLAGS) $(WORD_SIZE_FLAGS_$*) $(WARNINGS) $(if $(WERROR),-Werror) -o $@ $(WORD_SIZE_SOURCES) -lm
