# Tests and checks. docs/development.md says what each target does.

# The system's Python, which is the one that has LibreOffice's bridge.
PYTHON ?= /usr/bin/python3
SHARED ?= ../shared
SANITIZERS ?= address,undefined

UNIT_SOURCES := $(sort $(shell find tests -name 'test_*.c'))
UNIT_TESTS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
TEST_FLAGS = -Itests $(shell $(PKG_CONFIG) --cflags cmocka)
TEST_ENVIRONMENT := SHEETDOKU=$(abspath $(PROGRAM)) SHARED=$(abspath $(SHARED)) PYTHONPATH=tests PYTHONDONTWRITEBYTECODE=1

.PHONY: test test-unit test-cli test-cli-first test-cli-second test-apps sanitize threads coverage compare lint format
.SECONDARY: $(SUPPORT_OBJECTS) $(UNIT_TESTS:=.o)

# The longest come first, so that none is left to run alone.
test: test-cli test-apps test-unit

test-unit: $(UNIT_TESTS)
	@failed=0; for test in $^; do $(TEST_ENVIRONMENT) $$test || failed=1; done; exit $$failed

# ONLY=test_check runs one file.
run_python_tests = $(TEST_ENVIRONMENT) $(PYTHON) -m unittest discover -s tests/$1 -p '$(or $(ONLY),$2).py'

test-apps: $(PROGRAM)
	@$(call run_python_tests,apps,test_*)

# In two halves, which make can run side by side.
test-cli: $(if $(ONLY),,test-cli-second) test-cli-first

test-cli-first: $(PROGRAM)
	@$(call run_python_tests,cli,test_[a-k]*)

test-cli-second: $(PROGRAM)
	@$(call run_python_tests,cli,test_[!a-k]*)

# Without test-apps, whose time is LibreOffice's.
sanitize: $(filter setup,$(MAKECMDGOALS))
	@UBSAN_OPTIONS=print_stacktrace=1:exitcode=99 ASAN_OPTIONS=exitcode=99 SANITIZED=1 \
		LSAN_OPTIONS=suppressions=$(abspath tests/leaks.supp):print_suppressions=0 $(MAKE) --no-print-directory \
		BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g -fsanitize=$(SANITIZERS) -fno-sanitize-recover=all' test-cli test-unit

# Only the tests that run several threads, under ThreadSanitizer.
threads: $(filter setup,$(MAKECMDGOALS))
	@TSAN_OPTIONS=exitcode=99:halt_on_error=1:suppressions=$(abspath tests/threads.supp) G_SLICE=always-malloc \
		SANITIZED=1 $(MAKE) --no-print-directory \
		BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' test-unit test-cli ONLY=test_streaming \
		UNIT_SOURCES='tests/jobs/test_threads.c tests/jobs/test_assets.c tests/batch/test_batch.c'

coverage: $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	@SANITIZED=1 $(MAKE) --no-print-directory BUILD=$(BUILD)/coverage CFLAGS='-O1 --coverage' test
	gcovr --filter src/ --gcov-ignore-parse-errors --print-summary --fail-under-line 90 -o $(BUILD)/coverage/lines.txt \
		$(BUILD)/coverage/src

# OLD is the program of an earlier release. ONLY picks the commands that hold a word.
compare: $(PROGRAM)
	@$(PYTHON) tests/release/compare.py $(OLD) $(PROGRAM) $(ONLY)

lint: $(OBJECTS)
	@scripts/check-circles $^
	@scripts/lint $(COMPILE_FLAGS) $(TEST_FLAGS)

format:
	@clang-format -i $(shell find src samples tests web/native -name '*.[ch]')

$(BUILD)/tests/%.o: tests/%.c | libraries
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(CC) $(COMPILE_FLAGS) $(TEST_FLAGS) -Wall $(CFLAGS) -MMD -MP -c -o $@ $<

$(UNIT_TESTS): %: %.o $(SUPPORT_OBJECTS) $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(shell $(PKG_CONFIG) --libs cmocka)

-include $(UNIT_TESTS:=.d) $(SUPPORT_OBJECTS:.o=.d)
-include $(wildcard tests/*/*.mk)
