"""What the two spellers' jobs share: fresh batches, with a curriculum's lessons among them."""

from typing import Any

from esmena.trainer.curricula.competence import Curriculum, Lesson
from esmena.trainer.data.batches import Batches, HasPieces


class GradedJob[T: HasPieces, B]:
    """With a `curriculum`, one batch in `every` is its lesson from the `graded` examples."""

    def __init__(self, fresh: Batches[T, B], graded: list[T], curriculum: Curriculum | None, every: int) -> None:
        self._fresh, self._graded, self._curriculum, self._every = fresh, graded, curriculum, every
        self._lesson: Lesson | None = None

    def _next(self, number: int, progress: float, pieces: int) -> tuple[B, Lesson | None]:
        if self._curriculum and number % self._every == 0:
            self._lesson = lesson = self._curriculum.lesson(number, progress, pieces)
            return self._fresh.collate([self._graded[index] for index in lesson.indices]), lesson
        self._lesson = None
        return self._fresh.get(number, progress, pieces), None

    def _learned(self, loss: float) -> dict[str, float]:
        """Take the last batch's summed, unweighted loss; give the curriculum's figures if it was a lesson."""
        return self._curriculum.observe(loss) if self._curriculum and self._lesson else {}

    def state(self) -> dict[str, Any]:
        return {"fresh": self._fresh.state(), "curriculum": self._curriculum.state() if self._curriculum else None}

    def restore(self, state: dict[str, Any]) -> None:
        self._fresh.restore(state["fresh"])
        if self._curriculum:
            self._curriculum.restore(state["curriculum"])
