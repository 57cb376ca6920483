# `make census` counts the medium 6x6 Sudoku that can be generated, and checks the engine's limit against that.

.PHONY: census

census: $(BUILD)/tests/engine/census
	@$<

$(BUILD)/tests/engine/census: %: %.o $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)
