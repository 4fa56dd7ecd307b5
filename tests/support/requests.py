"""Asking `escoba engine`, with no process."""

import json

from escoba.cli.protocol import answer


def ask(**request):
    return json.loads(json.dumps(answer(json.dumps(request).encode())))
