# The add-in, in a LibreOffice of its own that has real dialogs.

.PHONY: test-addin

test-addin: $(PROGRAM) addin
	@$(call run_python_tests,addin,test_*)
