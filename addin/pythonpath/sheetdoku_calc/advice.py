"""Check and Hint, which change nothing."""
from __future__ import annotations

from .grids import ChosenGrid
from .library import NOTE_CHOICE, Record
from .notice import INFO, SUCCESS, WARNING, Notice
from .session import Session
from .words import as_sentence, tr

# The player's own slips come first, so that the cursor goes to one of them and not to a given.
FAULTS = ("mistakes", "altered", "unreadable", "suspects", "conflicts")
WHERE, HOW, ANSWER = range(3)


def faulty_squares(verdict: Record) -> list[str]:
    return [square for fault in FAULTS for square in verdict[fault]]


def check(session: Session) -> Notice:
    grid = ChosenGrid(session)
    verdict, remarks = grid.judge()
    grid.mark(faulty_squares(verdict))
    tone = SUCCESS if verdict["status"] == "solved" else INFO
    # TRANSLATORS: the title of a verdict. {place} is a grid's cells, such as B2:J10.
    return Notice(tr("Check of {place}", place=grid.name), [as_sentence(verdict["text"]), *remarks],
                  WARNING if verdict["faulty"] else tone)


def _told(steps: list[Record], stage: int) -> tuple[list[str], list[str]]:
    """The sentences of a hint, and the squares that they speak of."""
    first, last = steps[0], steps[-1]
    if stage == WHERE:
        return [first["where"]], first["look_at"]
    sentences = [step["how"] if stage == HOW and step["how"] else step["text"] for step in steps
                 if stage == ANSWER or step["how"]]
    if len(sentences) > 1:
        # TRANSLATORS: one of the numbered steps of a hint.
        sentences = [tr("{number}. {step}", number=number, step=step) for number, step in enumerate(sentences, 1)]
    if stage == ANSWER and last["place"]:
        return sentences, [last["place"]["square"]]
    return sentences, first["squares"] or first["look_at"]


def _next_stage(session: Session, grid: ChosenGrid, steps: list[Record]) -> int:
    """Asked again in the same position, a hint tells more. Where logic has ended there is only the answer."""
    position = repr(grid.record)
    earlier, stage = session.memory.hinted
    stage = min(stage + 1, ANSWER) if position == earlier else WHERE
    if not steps[0]["where"]:
        stage = ANSWER
    session.memory.hinted = position, stage
    return stage


def hint(session: Session) -> Notice:
    grid = ChosenGrid(session)
    outcome = grid.ask("hint", {}, tr("Looking for the next step…"))
    # Givens are bold in every grid that New Puzzle draws, so saying how they were told would be in every hint.
    outcome.messages = [each for each in outcome.messages if (each.code, each.option) != (NOTE_CHOICE, "all-given")]
    steps, remarks = outcome.records, grid.remarks(outcome)
    # TRANSLATORS: a title. {place} is a grid's cells, such as B2:J10.
    title = tr("Hint for {place}", place=grid.name)
    if not steps:
        is_solved = grid.judge()[0]["status"] == "solved"
        sentence = tr("It is solved already.") if is_solved else tr("Logic goes no further.")
        return Notice(title, [sentence, *remarks], SUCCESS if is_solved else WARNING)
    if steps[0]["technique"] == "mistake":
        grid.mark(faulty_squares(grid.judge()[0]))
        return Notice(title, [steps[0]["text"], *remarks], WARNING)
    stage = _next_stage(session, grid, steps)
    sentences, squares = _told(steps, stage)
    grid.mark(squares)
    # TRANSLATORS: buttons that ask a hint for more: first its reason, and then its digit.
    more = tr("Explain") if stage == WHERE else tr("Show the Answer")
    return Notice(title, sentences + remarks, INFO, {} if stage == ANSWER else {more: "hint"})
