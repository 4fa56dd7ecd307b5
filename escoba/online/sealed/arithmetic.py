"""Multiplications on the curve, which are done while the game gets on with other things."""

from escoba.online.nostr.events import Job, Nostr

_MOST_KEPT = 40


class Arithmetic:
    def __init__(self, nostr: Nostr) -> None:
        self._nostr = nostr
        self._asked: set[Job] = set()
        self._answers: dict[Job, tuple[str, ...]] = {}
        self.has_news = False  # whoever takes it in clears this

    @property
    def is_busy(self) -> bool:
        return bool(self._asked) or self.has_news

    def products(self, job: Job) -> tuple[str, ...] | None:
        """None until they are ready. There are none if a point is off the curve."""
        if job not in self._answers and job not in self._asked:
            self._asked.add(job)
            self._nostr.multiply(job, lambda products: self._note(job, products))
        return self._answers.get(job)

    def _note(self, job: Job, products: tuple[str, ...]) -> None:
        self._asked.remove(job)
        self._answers = dict([*self._answers.items(), (job, products)][-_MOST_KEPT:])
        self.has_news = True
