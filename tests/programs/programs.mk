# `make test-programs` replays every sort of workbook in Univer, and runs the self-test. See docs/programs.md.

UNIVER := tests/programs/node_modules/.package-lock.json
# A goal for each file, the slowest first, which make can run side by side.
PROGRAM_TESTS := $(addprefix programs-,$(or $(ONLY),test_templates test_play_sheets test_books test_self_test))

.PHONY: test-programs $(PROGRAM_TESTS) lint-programs

test-programs: $(PROGRAM_TESTS)

$(PROGRAM_TESTS): programs-%: $(PROGRAM) $(UNIVER)
	@$(call run_python_tests,programs,$*)

$(UNIVER): tests/programs/package-lock.json | $(filter setup,$(MAKECMDGOALS))
	cd tests/programs && npm ci

lint-web: lint-programs

lint-programs: $(NODE_MODULES)
	web/node_modules/.bin/eslint --config web/eslint.config.js tests/programs/*.js
	web/node_modules/.bin/prettier --config web/.prettierrc.json --check tests/programs/*.js
