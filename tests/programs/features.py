"""What a workbook's formulas ask of a program: functions, the arguments that are ranges or arrays, and operators."""
import re

import openpyxl
from openpyxl.formula.tokenizer import Token, Tokenizer

ADDRESS = re.compile(r"\$?\b[A-Z]{1,3}\$?\d+\b")
TEXT = re.compile(r'"(?:[^"]|"")*"')


def formulas_in(path):
    """Those of its cells, rules and validations."""
    formulas = []
    for sheet in openpyxl.load_workbook(path):
        formulas += [cell.value[1:] for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]
        formulas += [rule.formula[0] for formatting in sheet.conditional_formatting for rule in formatting.rules]
        formulas += [rule.formula1 for rule in sheet.data_validations.dataValidation if rule.type == "custom"]
    return formulas


def features_of(formula):
    tokens = [token for token in Tokenizer(f"={formula}").items if token.type != Token.WSPACE]
    calls = []  # [function, number of the argument], with None for other brackets
    for token, after in zip(tokens, [*tokens[1:], None]):
        is_range = token.subtype == Token.RANGE and ":" in token.value
        is_array = (token.type, token.subtype) == (Token.ARRAY, Token.OPEN)
        if (is_range or is_array) and calls and calls[-1][0]:
            function, number = calls[-1]
            yield f"{function} of {'a range' if is_range else 'an array'} as argument {min(number, 2)}"
        if token.subtype == Token.OPEN:
            calls.append([token.value[:-1] if token.type == Token.FUNC else None, 1])
            if token.type == Token.FUNC:
                yield calls[-1][0] + (" with no argument" if after.subtype == Token.CLOSE else "")
        elif token.subtype == Token.CLOSE:
            calls.pop()
        elif (token.type, token.subtype) == (Token.SEP, Token.ARG):
            calls[-1][1] += 1
        elif token.type == Token.OP_IN:
            yield f"the operator {token.value}"
        elif token.type == Token.OP_PRE:
            yield f"the sign {token.value}" + (" twice" if after.type == Token.OP_PRE else "")
        elif token.subtype == Token.RANGE and "!" in token.value:
            yield "another sheet"


def features_in(formulas):
    """Most differ only in their texts and addresses, and need parsing only once."""
    patterns = {ADDRESS.sub("A1", TEXT.sub('""', formula)) for formula in formulas}
    return {feature for pattern in patterns for feature in features_of(pattern)}
