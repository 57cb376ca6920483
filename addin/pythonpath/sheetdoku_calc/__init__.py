"""The Sudoku menu of LibreOffice Calc. Whatever is known of puzzles is asked of libsheetdoku."""
