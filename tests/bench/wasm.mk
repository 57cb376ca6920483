# `make bench-wasm` times the WebAssembly build against the native one. ONLY=PDF picks the jobs whose labels hold that.

.PHONY: bench-wasm

bench-wasm: wasm $(PROGRAM)
	@$(WASM_ENVIRONMENT) $(PYTHON) tests/bench/wasm.py $(ONLY)
