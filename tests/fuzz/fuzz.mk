# `make fuzz` runs each target for FUZZ_SECONDS, and `make fuzz-NAME` one of them. An input that fails is left in
# $(BUILD)/fuzz/; once the fault is mended, copy it to tests/fuzz/findings/NAME/, which `make test` replays.

FUZZ_SECONDS ?= 900
FUZZ_CC ?= clang
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_SEEDS := $(BUILD)/fuzz-seeds
FUZZ_CASES := $(filter-out %/many-styles.xlsx,$(wildcard tests/cases/* tests/faults/* samples/*.csv)) tests/fuzz/words.po
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
FUZZ_OBJECTS := $(FUZZ_NAMES:%=$(BUILD)/tests/fuzz/fuzz_%.o) $(BUILD)/tests/fuzz/replay.o

.PHONY: fuzz fuzzers test-findings $(FUZZ_NAMES:%=fuzz-%)
.SECONDARY: $(FUZZ_OBJECTS)

fuzz: $(FUZZ_NAMES:%=fuzz-%)

fuzzers: $(filter setup,$(MAKECMDGOALS))
	@$(MAKE) --no-print-directory BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) CFLAGS='$(FUZZ_CFLAGS)' \
		$(FUZZ_NAMES:%=$(FUZZ_BUILD)/fuzzer-%)

# GLib's own allocator would hide faults and leaks from the sanitizer.
$(FUZZ_NAMES:%=fuzz-%): fuzz-%: fuzzers $(FUZZ_SEEDS)
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	G_SLICE=always-malloc UBSAN_OPTIONS=print_stacktrace=1 $(FUZZ_BUILD)/fuzzer-$* -max_total_time=$(FUZZ_SECONDS) \
		-entropic_scale_per_exec_time=1 -timeout=20 -max_len=32768 -artifact_prefix=$(FUZZ_BUILD)/$*- $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
		$(FUZZ_BUILD)/corpus/$* $(FUZZ_SEEDS)/$* $(wildcard tests/fuzz/findings/$*)

$(FUZZ_SEEDS): tests/fuzz/seeds.py $(FUZZ_CASES) | $(filter setup,$(MAKECMDGOALS))
	@$(PYTHON) $< $@ $(FUZZ_CASES)
	@touch $@

$(BUILD)/fuzzer-%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/support/pack.o $(LIBRARY)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/replay-%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/tests/fuzz/replay.o $(BUILD)/tests/support/pack.o $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

test: test-findings

test-findings: $(FUZZ_NAMES:%=$(BUILD)/replay-%) $(FUZZ_SEEDS)
	@$(foreach name,$(FUZZ_NAMES),\
		$(BUILD)/replay-$(name) $(FUZZ_SEEDS)/$(name)/* $(wildcard tests/fuzz/findings/$(name)/*) &&) true

-include $(FUZZ_OBJECTS:.o=.d)
