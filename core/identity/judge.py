"""The verdict on each tracked face, gathered along its track."""

from collections import deque
from dataclasses import dataclass

from facespace.core.identity.looks import Look, LookModel
from facespace.core.vision.faces import Face
from facespace.core.vision.features import FeatureKind

#: The closeness that keeps the desktop open, and the one that opens it. See tools/measure_desk.py.
LENIENT = {FeatureKind.GRADIENTS: 0.44, FeatureKind.PIXELS: 0.51}
STRICT = {FeatureKind.GRADIENTS: 0.52, FeatureKind.PIXELS: 0.62}
_STRICTNESS_SHIFT = {"relaxed": -0.03, "normal": 0.0, "strict": 0.04}
_EVIDENCE_S = 0.5
# Earlier frames may lift a poor one by this much and no more, so that they cannot carry a changed face.
_MOST_CREDIT = 0.12


@dataclass(frozen=True)
class Match:
    #: The look that fits best, and this frame's place in its space.
    model: LookModel
    dffs: float
    difs: float
    #: The closeness in that space at which `score` is 0.
    threshold: float
    #: The verdict on the track so far: higher is more like the owner, and above 0 is accepted.
    score: float
    #: Whether the verdict is firm enough to unlock.
    strict: bool

    @property
    def accepted(self) -> bool:
        return self.score > 0


class Judge:
    def __init__(self, looks: tuple[Look, ...], *, strictness: str = "normal") -> None:
        self._models = [look.model for look in looks]
        self._shift = _STRICTNESS_SHIFT[strictness]
        self._evidence: dict[int, deque[tuple[float, float]]] = {}

    def judge(self, faces: dict[int, Face], time_s: float) -> dict[int, Match]:
        """Score the face of each track. A track that shows no face loses its evidence."""
        if not self._models:
            return {}
        self._evidence = {track: self._evidence.get(track, deque()) for track in faces}
        return {track: self._match(face, self._evidence[track], time_s) for track, face in faces.items()}

    def _match(self, face: Face, evidence: deque[tuple[float, float]], time_s: float) -> Match:
        margin, model, dffs, difs = max((self._place(face, m) for m in self._models), key=lambda place: place[0])
        evidence.append((time_s, margin))
        while time_s - evidence[0][0] > _EVIDENCE_S:
            evidence.popleft()
        score = min(sum(past for _, past in evidence) / len(evidence), margin + _MOST_CREDIT)
        threshold = self.threshold(model)
        # A relaxed setting eases staying unlocked, never unlocking.
        strict = score + threshold > STRICT[model.features] + max(self._shift, 0)
        return Match(model, dffs, difs, threshold, score, strict)

    def _place(self, face: Face, model: LookModel) -> tuple[float, LookModel, float, float]:
        distances = model.space.distances(face.features(model.features))
        margin = float(model.boundary.closeness(distances)) - self.threshold(model)
        return margin, model, float(distances[0]), float(distances[1])

    def threshold(self, model: LookModel) -> float:
        return LENIENT[model.features] + self._shift
