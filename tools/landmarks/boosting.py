"""Gentle AdaBoost over Haar-like features, in stages that each learn from the last one's false hits.

References
----------
Viola and Jones (2001), Robust Real-time Object Detection.
"""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import sparse

from facespace.core.arrays import FloatArray
from facespace.core.vision.landmarks import PATCH_SHAPE, WINDOW_PX, search_region
from tools.landmarks import haar
from tools.landmarks.samples import MarkedFace

_STUMPS_PER_STAGE = (6, 10, 16, 24, 32, 44, 56)
_HIT_RATE = 0.99
_SAMPLES = 5000
_CANDIDATE_FEATURES = 1500
_BINS = 32
# A window this far from the landmark is a miss; nearer ones are neither taught nor punished.
_MISS_PX = 3.5


def train_cascade(patches: list[MarkedFace], landmark: int, rng: np.random.Generator) -> list[haar.Stage]:
    cut = [search_region(patch.grey, PATCH_SHAPE[landmark]) for patch in patches]
    regions = np.array([region for region, _ in cut])
    targets = np.array([patch.shape[landmark] for patch in patches]) - cut[0][1]
    # OpenCV steps two pixels at a time, so a hit must survive being a pixel off.
    centres = targets + rng.uniform(-1, 1, targets.shape)
    windows = [
        cv2.getRectSubPix(region, (WINDOW_PX, WINDOW_PX), (x, y))
        for region, (x, y) in zip(regions, centres.tolist(), strict=True)
    ]
    positives = haar.normalised(np.array(windows, np.float32))

    stages: list[haar.Stage] = []
    for stumps in _STUMPS_PER_STAGE:
        passing = rng.permutation(_survivors(stages, positives))[:_SAMPLES]
        stages.append(_train_stage(passing, _false_hits(stages, regions, targets, rng), stumps, rng))
    return stages


def _survivors(stages: list[haar.Stage], windows: FloatArray) -> FloatArray:
    for stage in stages:
        responses = windows @ haar.filters([stump.feature for stump in stage.stumps]).T
        threshold, below, above = np.array([(s.threshold, s.below, s.above) for s in stage.stumps]).T
        votes: FloatArray = above + (responses < threshold) * (below - above)
        windows = windows[votes.sum(axis=1) >= stage.threshold]
    return windows


def _false_hits(
    stages: list[haar.Stage], regions: FloatArray, targets: FloatArray, rng: np.random.Generator
) -> FloatArray:
    every_window = sliding_window_view(regions, (WINDOW_PX, WINDOW_PX), axis=(1, 2))
    found: list[FloatArray] = []
    for _ in range(150):
        which = rng.integers(len(regions), size=20_000)
        corners = rng.integers(every_window.shape[1], size=(len(which), 2))
        far = np.linalg.norm(corners + (WINDOW_PX - 1) / 2 - targets[which], axis=1) > _MISS_PX
        windows = every_window[which[far], corners[far, 1], corners[far, 0]].astype(np.float32)
        found.append(_survivors(stages, haar.normalised(windows)))
        if sum(map(len, found)) >= _SAMPLES:
            break
    return np.concatenate(found)[:_SAMPLES]


def _train_stage(
    positives: FloatArray, negatives: FloatArray, stump_count: int, rng: np.random.Generator
) -> haar.Stage:
    features = [haar.random_feature(rng) for _ in range(_CANDIDATE_FEATURES)]
    responses = haar.filters(features) @ np.concatenate([positives, negatives]).T
    labels = np.repeat([1.0, -1.0], [len(positives), len(negatives)])
    edges = np.quantile(responses[:, ::7], np.arange(1, _BINS) / _BINS, axis=1).T
    bins = np.array([np.searchsorted(edge, row, "right") for edge, row in zip(edges, responses, strict=True)])
    # One sparse product gives the weighted histogram of every feature at once.
    rows = (bins + _BINS * np.arange(len(features))[:, None]).T.ravel()
    membership = sparse.csc_array(
        (np.ones(rows.size, np.float32), rows, np.arange(len(labels) + 1) * len(features)),
        shape=(len(features) * _BINS, len(labels)),
    )

    balance = np.where(labels > 0, 1 / len(positives), 1 / len(negatives))
    total = np.zeros(len(labels))
    stumps = []
    for _ in range(stump_count):
        weights = balance * np.exp(-labels * total)
        weighted = np.stack([weights, weights * labels], axis=1, dtype=np.float32) / np.float32(weights.sum())
        running = np.asarray(membership @ weighted).reshape(len(features), _BINS, 2).cumsum(axis=1)
        low, high = running[:, :-1], running[:, -1:] - running[:, :-1]
        below, above = low[..., 1] / (low[..., 0] + 1e-4), high[..., 1] / (high[..., 0] + 1e-4)
        best = np.unravel_index((below * low[..., 1] + above * high[..., 1]).argmax(), below.shape)
        stump = haar.Stump(features[best[0]], float(edges[best]), float(below[best]), float(above[best]))
        total += np.where(responses[best[0]] < stump.threshold, stump.below, stump.above)
        stumps.append(stump)
    return haar.Stage(tuple(stumps), float(np.quantile(total[labels > 0], 1 - _HIT_RATE)) - 1e-4)
