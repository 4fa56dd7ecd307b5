"""A family's rules, sent to a relative."""

from escoba.engine.errors import EscobaError
from escoba.engine.fields import MEGABYTE, parse_json, to_text
from escoba.engine.rules import Rules, format_rules, parse_rules
from escoba.online.codes import Code, damaged

KIND = "h"


def rules_code(rules: Rules) -> Code:
    return Code(KIND, (to_text(format_rules(rules)).encode(),))


def parse_sent_rules(code: Code) -> Rules:
    try:
        (text,) = code.fields
        return parse_rules(parse_json(text, MEGABYTE))
    except (EscobaError, ValueError):
        raise damaged() from None
