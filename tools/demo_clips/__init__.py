"""Render the demo's clips with actors who do not exist."""
