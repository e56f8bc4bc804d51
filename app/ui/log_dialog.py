"""The event log."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from facespace.app.service.event_log import EventLog
from facespace.app.ui.tasks import in_background
from facespace.app.ui.widgets.basics import button, column, label, row


class LogDialog(QDialog):
    def __init__(self, log: EventLog, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Events")
        self._log = log
        self.text = QPlainTextEdit(readOnly=True, placeholderText="Nothing has happened yet.")
        self.text.setAccessibleName("Events, newest first")
        self.text.setTabChangesFocus(True)
        note = label("Newest first. No pictures are kept, and old entries are dropped.", "muted")
        self.setLayout(column((self.text, 1), row((note, 1), button("Close", self.accept)), margin=20))
        self.resize(720, 420)
        self.reload()

    def reload(self, _: object = None) -> None:
        log = self._log
        in_background(lambda _: "\n".join(reversed(log.lines())), then=self._show, failed=self._show)

    def _show(self, text: str) -> None:
        self.text.setPlainText(text)
