# `make bench` runs every group in tests/bench/, and `make bench ONLY=check` one of them.

.PHONY: bench

bench: $(PROGRAM)
	@$(TEST_ENVIRONMENT) $(PYTHON) tests/bench/run.py $(ONLY)
