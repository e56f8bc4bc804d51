import numpy as np
import pytest

from facespace.core.liveness.depth import beyond_bent_sheet, beyond_flat_sheet, face_depth
from facespace.core.liveness.flow import CELLS, OPPOSITE_CELLS, Slide

X, Y = CELLS.T


def slide(sideways):
    return Slide(sideways, weight=np.ones(len(CELLS)), likeness=1.0)


@pytest.mark.parametrize("measure", [beyond_flat_sheet, beyond_bent_sheet])
@pytest.mark.parametrize("turn_deg", [-12, 8])
def test_the_turn_of_the_average_head_is_recovered(measure, turn_deg):
    depth = face_depth(0)
    fit = measure(slide(np.radians(turn_deg) * depth + 0.1 * X - 0.05 * Y + 0.2), depth)
    assert fit.turn_deg == pytest.approx(turn_deg, abs=0.1)
    assert fit.explained > 0.99


@pytest.mark.parametrize("axis_deg", [0, 7, 40, 90, 125])
def test_a_sheet_folded_through_the_nose_has_no_relief(axis_deg):
    across = X * np.cos(np.radians(axis_deg)) + (Y - 0.56) * np.sin(np.radians(axis_deg))
    assert abs(beyond_bent_sheet(slide(0.2 * np.abs(across)), face_depth(0)).turn_deg) < 2


def test_roundness_alone_would_take_a_curled_sheet_for_a_head():
    curled, depth = slide(0.25 * X**2), face_depth(0)
    assert abs(beyond_flat_sheet(curled, depth).turn_deg) > 7
    assert abs(beyond_bent_sheet(curled, depth).turn_deg) < 0.1


def test_opposite_pans_have_mirrored_depths():
    assert CELLS[OPPOSITE_CELLS] * (-1, 1) == pytest.approx(CELLS, abs=1e-4)
    assert face_depth(-10)[OPPOSITE_CELLS] == pytest.approx(face_depth(10))
