# `make test-window` plays workbooks with mouse and keys, and leaves its screenshots in $(BUILD)/window.

.PHONY: test-window

test-window: $(PROGRAM)
	@rm -rf $(BUILD)/window
	@$(call run_python_tests,window,test_*) $(if $(GAME),-k $(GAME))
