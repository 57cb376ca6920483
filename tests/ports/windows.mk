# `make test-windows` runs the program from its zip under Wine. parity.py explains WORD and KEEP.

.PHONY: test-windows

test-windows: $(WINDOWS_ZIP) $(PROGRAM)
	@$(TEST_ENVIRONMENT) SHEETDOKU_ZIP=$(abspath $(WINDOWS_ZIP)) WINEPREFIX=$(abspath $(WINDOWS_BUILD))/wine \
		$(PYTHON) -m unittest discover -s tests/ports -p 'test_windows.py'
