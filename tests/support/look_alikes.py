"""Tables that resemble Sudoku and are not. Each fills a Book from a random generator, and expects nothing."""
from support.drawing import BARE, BOXED, BOXES, RULED, WITH_BOXES, WITHOUT_BOXES, Formula, any_puzzle
from support.scenes import corner, options

LOOK_ALIKES = []


def look_alike(draw):
    LOOK_ALIKES.append(draw)
    return draw


def paint(random, book, values, size=9):
    look = random.choice(WITH_BOXES + WITHOUT_BOXES * 2).but(spelling=random.choice(["number", "formula"]))
    sheet = book.sheet()
    drawn = sheet.paint(*corner(random, 1), values, BOXES[size], look)
    if random.random() < 0.4:
        sheet.headers(drawn, random.randint(0, 1))


@look_alike
def index_diagram(random, book):
    first = random.randint(0, 1)
    index = random.choice([lambda r, c: r * 9 + c, lambda r, c: r, lambda r, c: c, lambda r, c: r // 3 * 3 + c // 3,
                           lambda r, c: r % 3 * 3 + c % 3, lambda r, c: c % 3 * 3 + r % 3, lambda r, c: c * 9 + r,
                           lambda r, c: (r + first) * 10 + c, lambda r, c: r + c, lambda r, c: (r + 1) * (c + 1),
                           lambda r, c: (r // 3 * 3 + c // 3) * 9 + r % 3 * 3 + c % 3])
    paint(random, book, [index(*divmod(square, 9)) + first for square in range(81)])


@look_alike
def counts_of_candidates(random, book):
    puzzle = any_puzzle(random)
    for_given = random.randint(0, 1)
    paint(random, book, [for_given if puzzle.givens[i] else len(options(puzzle, i)) for i in range(81)])


@look_alike
def one_digit(random, book):
    puzzle = any_puzzle(random)
    digit = random.randint(1, 9)
    shown = random.choice([1, digit])
    values = random.choice([[value == digit for value in puzzle.solution], [value == digit for value in puzzle.givens],
                            [digit in options(puzzle, i) for i in range(81)], list(map(bool, puzzle.givens))])
    drawn = book.sheet().paint(*corner(random), [shown * value for value in values], (3, 3), BOXED.but(blank=0))
    book.tolerated += [drawn] * (not any(values))


@look_alike
def random_digits(random, book):
    highest = random.choice([4, 5, 6, 9, 9, 10, 16])
    share = random.choice([1, 1, 0.7, 0.4, 0.2, 0.1])
    width = random.randint(4, 30)
    rows = [[random.randint(1, highest) if random.random() < share else None for _ in range(width)]
            for _ in range(random.randint(10, 40))]
    book.sheet().table(*corner(random), rows, **random.choice([{}, {"border": 1}]))


@look_alike
def rankings(random, book):
    """No row repeats a digit."""
    size = random.choice([4, 6, 9])
    rows = [[f"Judge {i}", *random.sample(range(1, size + 1), size)] for i in range(random.randint(9, 30))]
    book.sheet().table(*corner(random), rows, **random.choice([{}, {"border": 1}]))


@look_alike
def latin_square(random, book):
    """A rota: no row or column repeats a digit, but the boxes do."""
    size = random.choice([6, 8, 9, 12])
    step = random.choice([1, -1])
    values = [(row + step * column) % size + 1 for row in range(size) for column in range(size)]
    book.sheet().paint(*corner(random), values, BOXES[size], random.choice([BARE, RULED]))


@look_alike
def calendar(random, book):
    sheet = book.sheet()
    for month in range(6):
        days = [None] * random.randrange(7) + list(range(1, 31)) + [None] * 12
        sheet.table(1 + month // 3 * 8, 1 + month % 3 * 8, ["MTWTFSS"] + [days[i:i + 7] for i in range(0, 42, 7)],
                    border=1)


@look_alike
def digits_left(random, book):
    """A solver's tables of the digits that each row, column or box has or lacks."""
    puzzle = any_puzzle(random)
    has = random.random() < 0.5
    rows = [[digit for digit in range(1, 10) if (digit in puzzle.givens[i:i + 9]) == has] for i in range(0, 81, 9)]
    in_place = [digit * (digit in row) for row in rows for digit in range(1, 10)]
    packed = [digit for row in rows for digit in row + [0] * (9 - len(row))]
    paint(random, book, random.choice([in_place, packed]))


@look_alike
def list_of_squares(random, book):
    """A line to each square, with its row, column, box, value and candidates."""
    puzzle = any_puzzle(random)
    rows = [[i + 1, i // 9 + 1, i % 9 + 1, i // 27 * 3 + i % 9 // 3 + 1, puzzle.givens[i] or None,
             *(Formula(digit) if digit in options(puzzle, i) else None for digit in range(1, 10))] for i in range(81)]
    book.sheet().table(*corner(random), rows)
