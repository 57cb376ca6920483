"""Kinds of workbook with Sudoku in them. Each fills a Book from a random generator."""
from support.drawing import (BARE, BOXED, BOXES, RULED, SIDES, WITH_BOXES, WITHOUT_BOXES, Formula, any_puzzle, line_of,
                             square_style)

SCENES = []


def scene(draw):
    SCENES.append(draw)
    return draw


def corner(random, least=0):
    return random.choice([(least, least), (least + 1, least + 1), (random.randint(1, 70), random.randint(1, 70))])


def any_size(random):
    return random.choice([4, 6, 8, 9, 9, 9, 12, 16])


def any_spelling(random, look):
    return look.but(blank=random.choice([None, None, None, 0, ".", " ", "-"]),
                    spelling=random.choice(["number", "number", "text", "letters", "formula"]))


def any_state(random, puzzle):
    return random.choice([puzzle.givens, puzzle.givens, puzzle.solution, puzzle.played(random, random.random())])


def reaches_edges(values, size):
    return all(any(edge) for edge in (values[:size], values[-size:], values[::size], values[size - 1::size]))


def full_width_puzzle(random, size=9):
    """Where nothing is drawn, only its digits can show where a grid ends."""
    while True:
        puzzle = any_puzzle(random, size)
        if reaches_edges(puzzle.givens, size):
            return puzzle


@scene
def boxed(random, book):
    puzzle = any_puzzle(random, any_size(random))
    puzzle = puzzle.transposed() if random.random() < 0.3 else puzzle
    look = any_spelling(random, random.choice(WITH_BOXES))
    book.sheet().grid(*corner(random), any_state(random, puzzle), puzzle.box, look, box="%dx%d" % puzzle.box)


@scene
def unboxed(random, book):
    puzzle = full_width_puzzle(random, any_size(random))
    look = any_spelling(random, random.choice(WITHOUT_BOXES))
    book.sheet().grid(*corner(random), any_state(random, puzzle), puzzle.box, look)


@scene
def faulty_boxed(random, book):
    puzzle = any_puzzle(random)
    values = random.choice([puzzle.mistyped(random), puzzle.thinned(random, random.randint(8, 20))])
    look = random.choice(WITH_BOXES).but(blank=random.choice([None, 0]))
    book.sheet().grid(*corner(random), values, puzzle.box, look, role="puzzle")


@scene
def on_a_styled_ground(random, book):
    """Ruled or coloured cells all around the grid, or boxes shaded the other way about."""
    puzzle = any_puzzle(random)
    sheet = book.sheet()
    top, left = corner(random, 2)
    ground = random.choice([dict.fromkeys(SIDES, 1), {"bg_color": "#99CCFF"}, {}])
    sheet.table(top - 2, left - 2, [[None] * 14] * 14, **ground)
    values = random.choice([puzzle.givens, puzzle.mistyped(random), puzzle.thinned(random, random.randint(8, 20))])
    drawn = sheet.grid(top, left, values, puzzle.box, BOXED if ground else BARE)
    for square, cell in enumerate(drawn.cells):
        if not ground and (square // 27 + square % 9 // 3) % 2:
            sheet.restyle(cell, bg_color="#DDDDDD")


@scene
def faulty_unboxed(random, book):
    puzzle = full_width_puzzle(random)
    sheet = book.sheet()
    look = random.choice(WITHOUT_BOXES).but(blank=random.choice([None, 0]))
    is_bounded = look != BARE
    values = puzzle.thinned(random, random.randint(12, 20)) if is_bounded and random.random() < 0.5 else None
    drawn = sheet.grid(*corner(random), values or puzzle.mistyped(random), puzzle.box, look)
    if random.random() < 0.5:
        sheet.table(drawn.top, drawn.right + 3, [["Level", 3], ["Tries", 1]])


@scene
def wrongly_finished(random, book):
    puzzle = any_puzzle(random)
    values = list(puzzle.solution)
    for square in random.sample(puzzle.blanks, random.randint(1, 8)):
        values[square] = random.randint(1, 9)
    book.sheet().grid(*corner(random), values, puzzle.box, random.choice(WITH_BOXES + WITHOUT_BOXES))


@scene
def headed(random, book):
    puzzle = any_puzzle(random, random.choice([9, 9, 9, 6, 16]))
    sheet = book.sheet()
    look = random.choice((BARE, BARE, BOXED) + WITHOUT_BOXES).but(blank=random.choice([None, 0]))
    drawn = sheet.grid(*corner(random, 1), any_state(random, puzzle), puzzle.box, look)
    style = random.choice([{}, {"bold": True, "border": 1}, {"font_color": "white"}, {"bg_color": "#FFFF00"}])
    sheet.headers(drawn, random.randint(0, 1), **style)


@scene
def header_row_alone(random, book):
    puzzle = full_width_puzzle(random)
    sheet = book.sheet()
    drawn = sheet.grid(*corner(random, 1), any_state(random, puzzle), puzzle.box,
                       BARE.but(blank=random.choice([None, 0])))
    header = random.choice([range(9), range(1, 10), "ABCDEFGHI", [f"c{i}" for i in range(9)]])
    sheet.table(drawn.top - 1, drawn.left, [header], **random.choice([{}, {"bold": True, "border": 1}]))


@scene
def touched(random, book):
    puzzle = full_width_puzzle(random)
    sheet = book.sheet()
    look = random.choice(WITH_BOXES + WITHOUT_BOXES)
    drawn = sheet.grid(*corner(random, 1), any_state(random, puzzle), puzzle.box, look)
    content = random.choice([lambda: Formula(random.randint(5, 45)), lambda: Formula(random.randint(1, 9)),
                             lambda: "OK", lambda: 45, lambda: Formula(1), lambda: random.randint(1, 9)])
    sheet.table(drawn.top, drawn.right + 1, [[content() for _ in range(width)] for width in [random.randint(1, 9)] * 9])
    sheet.table(drawn.bottom + 1, drawn.left, [[content() for _ in range(9)]])
    sheet.put((drawn.top - 1, drawn.left), "Sudoku")


@scene
def spaced(random, book):
    puzzle = full_width_puzzle(random, random.choice([9, 9, 9, 6, 16]))
    look = random.choice([BOXED, RULED, BARE]).but(gap=random.choice([(1, 1), (1, 1), (1, 0), (0, 1)]))
    book.sheet().grid(*corner(random), any_state(random, puzzle), puzzle.box, look)


@scene
def merged(random, book):
    puzzle = any_puzzle(random, random.choice([9, 9, 6, 4]))
    look = random.choice([BOXED, RULED, BARE.but(shaded=True)])
    look = look.but(span=random.choice([(3, 3), (2, 2), (1, 2), (2, 1)]))
    book.sheet().grid(*corner(random), any_state(random, puzzle), puzzle.box, look)


@scene
def pasted_over(random, book):
    """Copying a cell copies its borders, and cutting one takes them away."""
    puzzle = full_width_puzzle(random)
    sheet = book.sheet()
    values = random.choice([any_state(random, puzzle), puzzle.mistyped(random), puzzle.thinned(random, 17)])
    drawn = sheet.grid(*corner(random), values, puzzle.box)
    for cell in random.sample(drawn.cells, random.randint(3, 30)):
        sheet.styles[cell] = random.choice([{}, square_style(BOXED, (3, 3), random.randrange(9), random.randrange(9))])
    sheet.put((drawn.top, drawn.right + 3), 5)


@scene
def many(random, book):
    sheet = book.sheet()
    look = random.choice(WITH_BOXES[:4] + (BARE, BARE, RULED, BARE.but(blank=0)))
    top, left = corner(random, 1)
    down, across = (9 + random.choice([0, 1, 1, 2]) for _ in range(2))
    columns = random.randint(1, 4)
    for i in range(columns * random.randint(2, 4)):
        puzzle = full_width_puzzle(random)
        at = (top + i // columns * down, left + i % columns * across)
        sheet.grid(*at, puzzle.givens, puzzle.box, look, role="puzzle")
        if down > 9 and columns % 2:
            sheet.put((at[0] - 1, at[1]), i + 1 if columns == 1 else f"Grid {i + 1:02}")


@scene
def stages(random, book):
    """A solver's steps, each a little fuller than the last."""
    puzzle = full_width_puzzle(random)
    sheet = book.sheet()
    look = random.choice([BOXED, BARE, RULED, BARE.but(blank=0)])
    pitch = random.choice([9, 10, 11]) if look == BOXED else random.choice([10, 11])
    values = list(puzzle.givens)
    first = sheet.grid(0, 0, values, puzzle.box, look, role="puzzle")
    for step in range(1, 6):
        for square in puzzle.blanks[step::7]:
            values[square] = puzzle.solution[square]
        sheet.grid(step * pitch, 0, values, puzzle.box, look).belongs_to(first, "entry")


@scene
def small_book(random, book):
    sheet = book.sheet()
    size = random.choice([4, 6])
    puzzles = {puzzle.solution: puzzle for puzzle in (any_puzzle(random, size) for _ in range(48))}
    puzzles = list(puzzles.values()) + [any_puzzle(random, size) for _ in range(12)]
    for i, givens in enumerate(dict.fromkeys(puzzle.givens for puzzle in puzzles)):
        sheet.grid(1 + i // 3 * (size + 1), 1 + i % 3 * (size + 1), givens, BOXES[size], role="puzzle")


def beside(random, book, drawn):
    """A sheet and corner for a grid's companion."""
    return random.choice([lambda: (drawn.sheet, drawn.top, drawn.right + random.randint(2, 4)),
                          lambda: (drawn.sheet, drawn.bottom + random.randint(2, 4), drawn.left),
                          lambda: (book.sheet("R&D's try", random.random() < 0.3), *corner(random))])()


@scene
def answered(random, book):
    puzzle = full_width_puzzle(random, any_size(random))
    look = random.choice(WITH_BOXES + WITHOUT_BOXES * (puzzle.size > 6))
    first = book.sheet().grid(*corner(random), puzzle.givens, puzzle.box, look, role="puzzle")
    sheet, *at = beside(random, book, first)
    answer = sheet.grid(*at, puzzle.solution, puzzle.box, look.but(spelling=random.choice(["number", "formula"])))
    answer.belongs_to(first, "solution")
    answer.checked.update(status="solved", puzzle=line_of(puzzle.givens))


@scene
def entered(random, book):
    puzzle = any_puzzle(random, random.choice([9, 9, 9, 6, 8, 12]))
    first = book.sheet().grid(*corner(random), puzzle.givens, puzzle.box, role="puzzle")
    values = puzzle.played(random, random.uniform(0.4, 0.9))
    fault = random.choice(["none", "mistakes", "altered", "unreadable", "givens left out"])
    square = random.choice([i for i, value in enumerate(puzzle.givens) if bool(value) == (fault == "altered")])
    if fault in ("mistakes", "altered"):
        values[square] = puzzle.solution[square] % puzzle.size + 1
    elif fault == "unreadable":
        values[square] = 0
    elif fault == "givens left out":
        values = [value * (not given) for value, given in zip(values, puzzle.givens)]
    sheet, *at = beside(random, book, first)
    entry = sheet.grid(*at, values, puzzle.box)
    entry.belongs_to(first, "entry")
    entry.checked.update({name: entry.names([square] * (name == fault))
                          for name in ("mistakes", "altered", "unreadable")}, puzzle=line_of(puzzle.givens),
                         status="wrong" if fault in ("mistakes", "altered") else "in-progress")
    if fault == "unreadable":
        for blank in [i for i, value in enumerate(values) if not value][:4]:
            sheet.put(entry.cells[blank], random.choice([134, "2,5", "1 6"]))
        sheet.put(entry.cells[square], random.choice([3.5, "five", 55]))


@scene
def styled_givens(random, book):
    puzzle = any_puzzle(random, random.choice([9, 9, 6, 8]))
    values = puzzle.played(random, random.uniform(0.1, 0.9))
    wrong = [i for i in puzzle.blanks if values[i]][:random.randint(0, 1)]
    for square in wrong:
        values[square] = values[square] % puzzle.size + 1
    sheet = book.sheet()
    drawn = sheet.grid(*corner(random), values, puzzle.box, role="puzzle")
    given, other = random.choice([({"bold": True}, {}), ({"font_color": "#808080"}, {}), ({"bg_color": "#CCCCCC"}, {}),
                                  ({}, {"font_color": "#0000FF"}), ({}, {"locked": False}),
                                  ({}, {"bg_color": "#FFFFCC"})])
    for cell, value in zip(drawn.cells, puzzle.givens):
        sheet.restyle(cell, **(given if value else other))
    drawn.checked.update(puzzle=line_of(puzzle.givens), mistakes=drawn.names(wrong), solutions="unique")


@scene
def with_empty_frame(random, book):
    puzzle = any_puzzle(random, random.choice([9, 9, 6, 4]))
    first = book.sheet().grid(*corner(random), puzzle.givens, puzzle.box, role="puzzle")
    sheet, *at = beside(random, book, first)
    sheet.grid(*at, [0] * puzzle.size ** 2, puzzle.box, role="empty")
    first.checked.update(status="unstarted")


def options(puzzle, square):
    row, column = divmod(square, 9)
    seen = {puzzle.givens[i] for i in range(81)
            if i // 9 == row or i % 9 == column or (i // 27, i % 9 // 3) == (row // 3, column // 3)}
    return [puzzle.givens[square]] if puzzle.givens[square] else sorted(set(range(1, 10)) - seen)


@scene
def with_candidates(random, book):
    puzzle = any_puzzle(random)
    first = book.sheet().grid(*corner(random), puzzle.givens, puzzle.box, role="puzzle")
    sheet, *at = beside(random, book, first)
    lists = [options(puzzle, square) for square in range(81)]
    spelling = random.choice([str, int, Formula, ",".join])
    drawn = sheet.grid(*at, [values[0] * (len(values) == 1) for values in lists], puzzle.box,
                       role="candidates" if spelling is Formula else "entry")
    for cell, values in zip(drawn.cells, lists):
        sheet.put(cell, spelling("".join(map(str, values))))


@scene
def undrawn_pencil_marks(random, book):
    """Typed candidates in most blanks, or all, with nothing drawn."""
    puzzle = full_width_puzzle(random)
    share = random.choice([1, 1, 0.8, 0.5])
    lists = [options(puzzle, square) for square in range(81)]
    lists = [values if len(values) == 1 or random.random() < share else [] for values in lists]
    drawn = book.sheet().grid(*corner(random), [values[0] if len(values) == 1 else 0 for values in lists], puzzle.box,
                              BARE, role="puzzle")
    spelling = random.choice([str, int, ",".join, " ".join])
    for cell, values in zip(drawn.cells, lists):
        if len(values) > 1:
            drawn.sheet.put(cell, spelling("".join(map(str, values))))


@scene
def undrawn_with_repeats(random, book):
    puzzle = full_width_puzzle(random)
    values = puzzle.played(random, 0.1)
    for square in random.sample([square for square, value in enumerate(values) if not value], random.randint(3, 5)):
        values[square] = random.randint(1, 9)
    book.sheet().grid(*corner(random), values, puzzle.box, BARE.but(blank=random.choice([None, 0])), role="puzzle")


@scene
def badly_entered(random, book):
    """Every entry is at random, in a grid that is drawn in any way or none, with headers or without."""
    puzzle = full_width_puzzle(random, any_size(random))
    look = random.choice(WITH_BOXES + WITHOUT_BOXES)
    first = book.sheet().grid(*corner(random, 1), puzzle.givens, puzzle.box, look, role="puzzle")
    values = list(puzzle.givens)
    for square in random.sample(puzzle.blanks, random.randint(2, len(puzzle.blanks))):
        values[square] = puzzle.solution[square] % puzzle.size + 1
    sheet, top, left = beside(random, book, first)
    entry = sheet.grid(top + 1, left + 1, values, puzzle.box, random.choice((look,) + WITHOUT_BOXES))
    if random.random() < 0.3:
        first.sheet.headers(first, 1)
        sheet.headers(entry, 1)
    entry.belongs_to(first, "entry")
    entry.checked.update(status="wrong", puzzle=line_of(puzzle.givens))


def permuted_rows(random, puzzle):
    """The givens, and each row's other digits in any order: a start for a search that swaps them."""
    values = []
    for row in (puzzle.givens[start:start + 9] for start in range(0, 81, 9)):
        missing = [digit for digit in random.sample(range(1, 10), 9) if digit not in row]
        values += [value or missing.pop() for value in row]
    return values


def transposed(values):
    return [values[square % 9 * 9 + square // 9] for square in range(81)]


def boxes_as_rows(values):
    return [values[(box // 3 * 3 + place // 3) * 9 + box % 3 * 3 + place % 3] for box in range(9) for place in range(9)]


def working_table(random, puzzle):
    digit = random.randint(1, 9)
    places = [square for square in puzzle.blanks if puzzle.solution[square] == digit]
    ones = [square for square in puzzle.blanks if puzzle.solution[square] == 1][:random.randint(1, 3)]
    minus_ones = random.sample(range(81), random.randint(4, 20))
    return random.choice([
        lambda: [1 if square in ones else -(square in minus_ones) for square in range(81)],
        lambda: [digit * (square in places or len(places) < 3 and value == digit)
                 for square, value in enumerate(puzzle.solution)],
        lambda: [digit * (value == digit) for value in puzzle.solution],
        lambda: permuted_rows(random, puzzle),
        lambda: transposed(permuted_rows(random, puzzle.transposed())),
        lambda: transposed(boxes_as_rows(puzzle.solution)),
        lambda: [(not value) * len(options(puzzle, square)) for square, value in enumerate(puzzle.givens)],
        lambda: [rank for _ in range(9) for rank in random.sample(range(1, 10), 9)],
        lambda: [square // 27 * 3 + square % 9 // 3 + 1 for square in range(81)]])()


@scene
def with_working_table(random, book):
    puzzle = full_width_puzzle(random)
    look = random.choice(WITH_BOXES + WITHOUT_BOXES)
    first = book.sheet().grid(*corner(random), puzzle.givens, puzzle.box, look, role="puzzle")
    first.checked.update(status="unstarted")
    sheet, *at = beside(random, book, first)
    look = look.but(blank=random.choice([None, 0]), spelling=random.choice(["number", "formula"]))
    sheet.paint(*at, working_table(random, puzzle), puzzle.box, look)


@scene
def with_spread_pencil_marks(random, book):
    """27x27 cells: each square is a keypad of nine, and shows the digits that are still possible."""
    puzzle = any_puzzle(random)
    first = book.sheet().grid(*corner(random), puzzle.givens, puzzle.box, role="puzzle")
    sheet, top, left = beside(random, book, first)
    inner, between = random.choice([(0, 1), (4, 1), (1, 2), (0, 0)])
    blank = random.choice([None, 0, Formula(" ")])
    lists = [options(puzzle, square) for square in range(81)]
    for row in range(27):
        for column in range(27):
            digit = row % 3 * 3 + column % 3 + 1
            lines = [inner if line % 3 else between if line % 9 else 5 * bool(between)
                     for line in (row, row + 1, column, column + 1)]
            is_possible = digit in lists[row // 3 * 9 + column // 3]
            sheet.put((top + row, left + column), digit if is_possible else blank, **dict(zip(SIDES, lines)))


@scene
def with_solver_model(random, book):
    """A linear program: a table of 0 and 1 for each digit, and their sums."""
    puzzle = any_puzzle(random)
    sheet = book.sheet()
    look = random.choice([BOXED, RULED, BARE.but(blank=0)])
    sheet.grid(1, 1, puzzle.givens, puzzle.box, look, role="puzzle")
    for digit in range(1, 10):
        flags = sheet.paint(1 + 12 * digit, 1, [int(value == digit) for value in puzzle.solution], puzzle.box,
                            look.but(blank=random.choice([0, look.blank])))
        sheet.headers(flags, 1)
        sheet.put((flags.top - 1, 0), digit)
        sheet.table(flags.top, flags.right + 1, [[Formula(1), "=".center(3), 1]] * 9)
        sheet.paint(flags.top, 15, [value * (value == digit) for value in puzzle.solution], puzzle.box,
                    look.but(spelling="formula"))


@scene
def named(random, book):
    puzzle = any_puzzle(random)
    sheet = book.sheet()
    drawn = sheet.grid(*corner(random), puzzle.thinned(random, random.randint(10, 20)), puzzle.box, BARE)
    sheet.put((drawn.bottom + 4, drawn.right + 4), 7)
    book.names["Start"] = drawn


@scene
def listed(random, book):
    sheet = book.sheet()
    top, left = corner(random)
    sheet.table(top, left, [["id", "puzzle", "solution"]])
    blank = random.choice(".0")
    has_solutions = random.random() < 0.5
    for row in range(top + 1, top + random.randint(2, 9)):
        puzzle = any_puzzle(random)
        sheet.put((row, left), row - top)
        first = sheet.row(row, left + 1, [line_of(puzzle.givens).replace(".", blank)], puzzle.givens)
        if has_solutions:
            sheet.row(row, left + 2, [line_of(puzzle.solution)], puzzle.solution).belongs_to(first, "solution")


@scene
def rows_of_81(random, book):
    sheet = book.sheet()
    top, left = corner(random, 1)
    blank = random.choice([None, 0])
    has_ids, has_solutions, has_header = (random.random() < 0.5 for _ in range(3))
    if has_header:
        sheet.table(top - 1, left, [random.choice([range(81), range(1, 82), [f"c{i}" for i in range(81)]])])
    for row in range(top, top + random.randint(3, 12)):
        puzzle = any_puzzle(random)
        if has_ids:
            sheet.put((row, left - 1), row - top + 1)
        first = sheet.row(row, left, [value or blank for value in puzzle.givens], puzzle.givens)
        if has_solutions:
            sheet.row(row, left + 81, puzzle.solution, puzzle.solution).belongs_to(first, "solution")
