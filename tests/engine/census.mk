# `make census` counts the symmetric 6x6 Sudoku above easy, and checks the engine's limit against that.

.PHONY: census

census: $(BUILD)/tests/engine/census
	@$<

$(BUILD)/tests/engine/census: %: %.o $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)
