"""Asks whether a face that is trusted but not recognised is the owner's."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from facespace.app.ui.widgets.basics import button, card, column, label, row
from facespace.app.ui.widgets.faces import FaceGrid
from facespace.core.identity.looks import Look


class OfferBanner(QWidget):
    def __init__(self, claim: QAction, decline: QAction) -> None:
        super().__init__()
        self.faces = FaceGrid("The face in question", count=2, columns=2)
        self.faces.setFixedSize(152, 76)
        words = column(
            label("Is this you in a new light?", "heading"),
            label("If you confirm it, the screen locks; wait 5 seconds, then type your password.", "muted"),
            spacing=2,
        )
        answers = button(claim.text(), claim.trigger, "primary"), button(decline.text(), decline.trigger)
        self.setLayout(column(card("", row(self.faces, (column(None, words, None), 1), *answers))))
        self.hide()

    def show_offer(self, look: Look | None) -> None:
        crops = list(look.crops) if look else []
        self.faces.show_faces([crop.bgr() for crop in crops[:1] + crops[-1:]])
        self.setVisible(look is not None)
