"""Set-up, training and measurement scripts. Run one with `uv run python -m tools.NAME`."""
