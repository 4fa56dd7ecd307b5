import json

import pytest
from hypothesis import given, settings

from escoba.engine.errors import EscobaError, IllegalError, MalformedError, NewerFormatError
from escoba.engine.fields import parse_json
from escoba.engine.notation import format_move, parse_move
from escoba.engine.record import RECORD_SIZE_LIMIT, format_record, parse_record
from escoba.engine.rules import SETENTA
from tests.support.mangling import mangled
from tests.support.positions import cut, record

SHORT = cut("classic-two", 1, 3)
ROUND = SHORT["rounds"][0]


def read(content):
    return parse_record(parse_json(content, RECORD_SIZE_LIMIT))


@pytest.mark.parametrize(
    ("name", "rounds", "totals"),
    [("classic-two", 5, (17, 14)), ("setenta-three", 10, (21, 13, 16)), ("setenta-four", 8, (24, 20))],
)
def test_a_worked_record_gives_its_result_and_prints_back_the_same(name, rounds, totals):
    match = parse_record(record(name))
    assert (len(match.points), match.totals, match.winner) == (rounds, totals, 0)
    assert format_record(match) == record(name) | {"format": 3}


def test_the_classic_record_scores_each_round_as_worked():
    assert parse_record(record("classic-two")).points == ((0, 4), (4, 2), (5, 2), (3, 5), (5, 1))


def test_input_takes_any_order_case_and_spacing():
    assert format_move(parse_move(" 5O + 9E +1c ")) == "5o+1c+9e"
    typed = SHORT | {"rules": "CLASSIC", "names": ["Ana"], "seed": 5}
    typed["rounds"] = [ROUND | {"deck": ROUND["deck"].upper().replace(" ", ", "), "note": ""}]
    assert parse_record(typed) == parse_record(SHORT)


def test_options_override_their_base():
    rules = parse_record(SHORT | {"rules": {"base": "Setenta", "target": 31}}).rules
    assert rules == SETENTA._replace(target=31)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_reads_alike_however_an_editor_saved_it(encoding):
    text = json.dumps(SHORT | {"names": ["Begoña"]}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read(text.encode(encoding)) == parse_record(SHORT)


@pytest.mark.parametrize(
    ("change", "kind", "message"),
    [
        ({"format": 4, "rounds": "anything"}, NewerFormatError, "newer version"),
        ({"format": True}, MalformedError, "format must be a whole number from 1 to 3"),
        ({"players": 5}, MalformedError, "players must be a whole number from 2 to 4, not 5"),
        ({"dealer": 2}, MalformedError, "dealer must be a whole number from 0 to 1"),
        ({"rules": "scopa"}, MalformedError, "one of classic, setenta"),
        ({"rules": {"base": "classic", "goal": 3}}, MalformedError, 'unknown rule option "goal"'),
        ({"rules": {"target": 100}}, MalformedError, "from 1 to 99"),
        ({"rounds": [ROUND] * 201}, MalformedError, "the limit is 200"),
        ({"rounds": [ROUND, ROUND]}, IllegalError, "round 2: round 1 is not finished"),
        (
            {"rounds": [*record("classic-two")["rounds"], ROUND]},
            IllegalError,
            "round 6: the match is already won",
        ),
        ({"rounds": [ROUND | {"deck": ROUND["deck"][3:]}]}, MalformedError, "round 1: .*39 cards.*lacks 1c"),
        ({"rounds": [ROUND | {"deck": "9c" + ROUND["deck"][2:]}]}, MalformedError, "9c appears twice"),
        ({"rounds": [ROUND | {"moves": ["12c"]}]}, MalformedError, 'round 1, move 1 .*"12c" is not a card'),
        (
            {"rounds": [ROUND | {"moves": [ROUND["moves"][0], "7o"]}]},
            IllegalError,
            "round 1, move 2 .*not in the hand",
        ),
        (
            {"rounds": [ROUND | {"moves": [*record("classic-two")["rounds"][0]["moves"], "1c"]}]},
            IllegalError,
            "move 37 .*the round is over",
        ),
    ],
)
def test_a_bad_record_is_refused_with_its_place_and_cause(change, kind, message):
    with pytest.raises(kind, match=message):
        parse_record(SHORT | change)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n"rules', "line 2, column 1"),
        (b"\x89PNG\x81\x8d", "not a text file"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5000, "number that is too long"),
        (b" " * (RECORD_SIZE_LIMIT + 1), "limit of 1 MB"),
        (b"[]", "must be a JSON object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_told_why(content, message):
    with pytest.raises(MalformedError, match=message):
        read(content)


@settings(max_examples=400)
@given(mangled(cut("setenta-four", 2, 3) | {"rules": {"base": "setenta", "target": 30}}))
def test_a_mangled_record_is_either_still_a_match_or_refused_briefly(text):
    try:
        match = read(text)
    except EscobaError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 260
    else:
        assert parse_record(format_record(match)) == match
