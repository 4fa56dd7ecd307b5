import json
import re

from escoba._language import LANGUAGES, language
from escoba.cli.site import wording
from escoba.cli.site.arrival.guide import guide_shapes
from escoba.cli.site.translations import catalogue


def test_every_sum_in_the_guide_makes_fifteen():
    sums = re.findall(r'"([\d +]+) = (\d+)"', json.dumps(guide_shapes()["en"]))
    assert [(sum(map(int, terms.split("+"))), total) for terms, total in sums] == [(15, "15")] * 3


def test_the_guide_is_drawn_from_each_languages_own_catalogue(monkeypatch):
    overrides = {"es-AR": {"guide\x04Next": "Dale"}}
    monkeypatch.setattr(wording, "_catalogue", lambda code: catalogue(code) | overrides.get(code, {}))
    guides = {code: json.dumps(shapes) for code, shapes in guide_shapes().items()}
    assert guides.keys() == set(LANGUAGES)
    for code, word in (("en", "Next"), ("es", "Siguiente"), ("es-AR", "Dale")):
        assert [other for other, guide in guides.items() if f'"{word}"' in guide] == [code]
    assert language() == "en"
