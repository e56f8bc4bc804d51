"""A grid of small grey faces."""

import math
from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from facespace.app.ui.theme import colours
from facespace.app.ui.widgets.video import to_qimage
from facespace.core.arrays import Image
from facespace.core.identity.pictures import standardised

_GAP_PX = 6


def as_grey(picture: Image) -> Image:
    """Spread any picture's values over the grey levels."""
    levels: Image = np.clip(128 + 52 * standardised(picture), 0, 255).astype(np.uint8)
    return levels


class FaceGrid(QWidget):
    def __init__(self, name: str, *, count: int, columns: int, captions: Sequence[str] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._count, self._columns, self._captions = count, columns, captions
        self._rows = math.ceil(count / columns)
        self.setMinimumSize(columns * 24, self._rows * (56 if captions else 24))
        self.images: list[QImage] = []

    def show_faces(self, faces: Sequence[Image]) -> None:
        self.images = [to_qimage(face) for face in faces]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        caption_px = self.fontMetrics().height() + 4 if self._captions else 0
        pitch = min(self.width() / self._columns, self.height() / self._rows - caption_px)
        # Captions need more room than small faces do.
        stride = self.width() / self._columns if self._captions and self._rows == 1 else pitch
        left, top = (self.width() - stride * self._columns) / 2, (self.height() - (pitch + caption_px) * self._rows) / 2
        side = pitch - _GAP_PX
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(QColor(colours().muted))
            for index in range(self._count):
                line, place = divmod(index, self._columns)
                cell = QRectF(left + place * stride, top + line * (pitch + caption_px), stride, pitch + caption_px)
                area = QRectF(cell.center().x() - side / 2, cell.top(), side, side)
                brush = QBrush(QColor(colours().window))
                if index < len(self.images):
                    scale = side / self.images[index].width()
                    brush = QBrush(self.images[index])
                    brush.setTransform(QTransform(scale, 0, 0, scale, area.left(), area.top()))
                path = QPainterPath()
                path.addRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6)
                painter.fillPath(path, brush)
                if self._captions:
                    words = cell.adjusted(-_GAP_PX, side + 2, _GAP_PX, 0)
                    painter.drawText(words, Qt.AlignmentFlag.AlignHCenter, self._captions[index])
