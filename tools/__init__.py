"""Set-up, training and measurement scripts. Run one with `uv run python -m tools.NAME`."""

from facespace.app.libraries import configure_libraries

# One thread, as in the product, also makes seeded training repeatable.
configure_libraries()
