"""How to Read This Sheet: the options by which the library's messages say that a reading can be mended."""
from __future__ import annotations

from .advice import check
from .dialogs import Form
from .notice import Notice
from .session import Session, reading_labels
from .words import tr, tr_context


def choose_reading(session: Session) -> Notice:
    sheet = session.document.view.ActiveSheet.Name
    options, labels = session.memory.reading.get(sheet, {}), reading_labels()
    # TRANSLATORS: a dialog's title, as in the add-in's menu. It is the program that reads the sheet.
    form = Form(session.frame, tr("How to Read This Sheet"))
    form.add_text(tr("Fill in only what was read wrongly. It holds for this sheet until the workbook is closed."))
    examples = {"range": "B2:J10", "entry": "L2:T10", "box": "3x2", "symbols": "A,B,C,D"}
    for option, example in examples.items():
        form.add_entry(option, labels[option], options.get(option, ""), tr("Such as {example}", example=example))
    form.add_list("kind", labels["kind"])
    kinds = {shape["kind"]: shape["title"] for shape in session.shapes()}
    # TRANSLATORS: the choice that leaves the kind of puzzle to be told from how it is drawn.
    form.offer("kind", {"": tr("As it looks"), **kinds}, options.get("kind", ""))
    form.add_switch("all-given", labels["all-given"], "all-given" in options)
    values = form.show(tr_context("menu", "Check"), tr("Cancel"))
    session.memory.reading[sheet] = {option: value for option, value in values.items() if value}
    return check(session)
