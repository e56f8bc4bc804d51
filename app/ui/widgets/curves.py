"""The plot of a matching score against one parameter of registration."""

import pyqtgraph as pg
from PySide6.QtCore import Qt

from facespace.app.ui.theme import Colours
from facespace.app.ui.widgets.plots import ThemedPlot
from facespace.core.arrays import FloatArray


class CurvePlot(ThemedPlot):
    """One panel of figure 1 of Boom and others. A dashed line stands at `found`, the method's own answer."""

    def __init__(self, parameter: str, *, found: float) -> None:
        super().__init__(f"Score against {parameter.lower()}", parameter, "Score")
        self._found = found
        self._restyle()

    def show_curve(self, values: FloatArray, scores: FloatArray, score_range: tuple[float, float]) -> None:
        self.curve.setData(values, scores)
        self._peak.setData([values[scores.argmax()]], [scores.max()])
        self._plot.setRange(xRange=(values[0], values[-1]), yRange=score_range, padding=0.06)

    def clear(self) -> None:
        self.curve.setData([], [])
        self._peak.setData([], [])

    def _draw(self, c: Colours) -> None:
        self._plot.getAxis("left").setWidth(56)
        self._plot.addItem(pg.InfiniteLine(self._found, pen=self._pen(c.muted, 1, Qt.PenStyle.DashLine)))
        self.curve = pg.PlotCurveItem(pen=self._pen(c.accent, 2), antialias=True)
        self._peak = pg.ScatterPlotItem(size=9, pen=pg.mkPen(c.card), brush=c.accent)
        self._plot.addItem(self.curve)
        self._plot.addItem(self._peak)
