"""Failures that a user can mend."""


class FacespaceError(Exception):
    """Its message is one line that names the cause and the next step."""
