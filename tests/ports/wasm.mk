# `make test-wasm` compares the WebAssembly build with the native one. parity.py explains WORD and KEEP.

WASM_ENVIRONMENT = $(TEST_ENVIRONMENT) SHEETDOKU_WASM=$(abspath $(WASM_MODULE))

.PHONY: test-wasm

test-wasm: wasm $(PROGRAM)
	@$(WASM_ENVIRONMENT) $(PYTHON) -m unittest discover -s tests/ports -p 'test_wasm*.py'
