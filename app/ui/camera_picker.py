"""Choosing a camera by name, and which way up it is."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from facespace.app.ui.tasks import in_background
from facespace.app.ui.widgets.basics import row
from facespace.core.capture import devices
from facespace.core.settings import ROTATIONS, Settings

_TURNS = ("Upright", "Turn right", "Upside down", "Turn left")


class CameraPicker(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.cameras, self.turns = QComboBox(), QComboBox()
        self.cameras.setAccessibleName("Camera")
        self.cameras.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.cameras.setMinimumContentsLength(16)
        self.cameras.addItem("Chosen camera (not connected)" if settings.camera else "No camera found", settings.camera)
        self.turns.setAccessibleName("Which way up the camera is mounted")
        self.turns.addItems(_TURNS)
        self.turns.setCurrentIndex(ROTATIONS.index(settings.rotation))
        self._chosen = settings.camera
        self.cameras.activated.connect(self._choose)
        self.turns.activated.connect(self.changed)
        self.setFocusProxy(self.cameras)
        self.setLayout(row((self.cameras, 1), self.turns, spacing=8))
        self.look_again()

    @property
    def camera(self) -> str:
        """The stored choice, which may be "whichever comes first", until the user picks one."""
        return self._chosen

    @property
    def rotation(self) -> int:
        return ROTATIONS[self.turns.currentIndex()]

    def look_again(self) -> None:
        in_background(lambda _: devices.list_devices(), then=self._offer, failed=self.cameras.setToolTip)

    def _choose(self) -> None:
        self._chosen = str(self.cameras.currentData())
        self.changed.emit()

    def _offer(self, found: list[devices.Device]) -> None:
        for device in found:
            if (index := self.cameras.findData(device.id)) < 0 and (index := self.cameras.findData("")) < 0:
                self.cameras.addItem(device.name, device.id)
            else:
                self.cameras.setItemText(index, device.name)
                self.cameras.setItemData(index, device.id)
