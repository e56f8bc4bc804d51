from facespace.core.evaluation.metrics import equal_error_rate
from facespace.core.evaluation.protocol import Relation, Take, pooled, run_trials
from facespace.core.vision.features import FeatureKind


def test_the_desk_protocol_meets_its_targets(faces):
    takes = [Take.read(path) for path in sorted(faces.glob("desk/*/*.mp4"))]
    trials = list(run_trials(takes, takes, FeatureKind.GRADIENTS))
    genuine, impostor = pooled(trials, Relation.SAME_DAY), pooled(trials, Relation.STRANGER)
    assert len(trials) == len(takes) ** 2
    assert equal_error_rate(genuine, impostor) <= 0.0043
    assert (genuine > 0).mean() >= 0.95
    assert (impostor > 0).mean() <= 0.01
    assert not any(trial.strict for trial in trials if trial.relation is Relation.STRANGER)
