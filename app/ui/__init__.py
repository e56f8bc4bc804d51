"""Windows, dialogs, the tray and the veil."""
