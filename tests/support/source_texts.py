"""The texts in the source: those marked for translation, and those that should have been."""

import ast
import re
from collections import defaultdict

from babel.messages.extract import extract_from_file

from escoba._language import CONTEXT_END, PLURAL
from tests.support.paths import ROOT
from tests.support.studies import COURSE

MARKERS = {"_": None, "N_": None, "lazy": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_SOURCES = {"escoba/**/*.py": "python", "web/**/*.py": "python", "web/shell/*.js": "javascript"}
_SPOKEN_ATTRIBUTES = ("aria_label", "aria_description", "aria_valuetext", "placeholder", "title", "alt")
# For each maker of something shown, the arguments that are read out or seen.
_SHOWN_ARGUMENTS = {
    "h": slice(1, None),
    "button": slice(1),
    "choice": slice(1),
    "Prompt": slice(2),
    "Report": slice(1),
}
_PLAYERS_ERRORS = ("EscobaError", "MalformedError", "IllegalError", "NewerFormatError")
_WORD = re.compile(r"[^\W\d_]{2,}")
_PROSE = re.compile(r"(^|[.!?] )[A-Z][a-z']+,? [a-z{]|[a-z]{2} [a-z]{2,}[.!?…](\s|$)")
_NAMES_IN_BOTH_LANGUAGES = {"Escoba", "¡Escoba!"}


def marked():
    """By catalogue key, the files that have each text."""
    parts = ("title", "intro", "explanation")
    found = defaultdict(set, {study[part]: {ROOT / "studies"} for study in COURSE for part in parts})
    for pattern, method in _SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            for _line, text, _comments, context in extract_from_file(method, path, MARKERS):
                keys = [text[0], PLURAL + text[1]] if isinstance(text, tuple) else [text]
                prefix = context + CONTEXT_END if context else ""
                for key in keys:
                    found[prefix + key].add(path)
    return dict(found)


def _called(node):
    return getattr(node.func, "id", None) if isinstance(node, ast.Call) else None


def _literal(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _outcomes(node):
    """The expressions that an argument may turn out to be, or be made of."""
    match node:
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, right=other):
            return [*_outcomes(one), *_outcomes(other)]
        case ast.BoolOp(values=values):
            return [outcome for value in values for outcome in _outcomes(value)]
        case ast.Call(func=ast.Attribute(value=text, attr="format")):
            return [text]
    return [node]


def _shown(call):
    spoken = [keyword.value for keyword in call.keywords if keyword.arg in _SPOKEN_ATTRIBUTES]
    return [*call.args[_SHOWN_ARGUMENTS.get(_called(call), slice(0))], *spoken]


def _is_for_programmers(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Assert)


def _suspects(node):
    if _is_for_programmers(node) or _PROSE.search(_literal(node)):
        yield from [node] if _literal(node) else []
        return
    children = list(ast.iter_child_nodes(node))
    if _called(node) in MARKERS:
        # An f-string is filled in before it is looked up, so it is never found.
        yield from (argument for argument in node.args if isinstance(argument, ast.JoinedStr))
        children = node.keywords
    elif isinstance(node, ast.Call):
        is_error = _called(node) in _PLAYERS_ERRORS or _called(node.func) == "type"
        for argument in node.args if is_error else _shown(node):
            yield from (outcome for outcome in _outcomes(argument) if _WORD.search(_literal(outcome)))
    for child in children:
        yield from _suspects(child)


def unmarked(source):
    """Literals that are put on show or that read as prose, and that no translation would reach."""
    found = {(node.lineno, _literal(node)) for node in _suspects(ast.parse(source))}
    return sorted((line, text) for line, text in found if text.strip("{} ·") not in _NAMES_IN_BOTH_LANGUAGES)
