"""Training of the landmark cascades and their refinement."""
