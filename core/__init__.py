"""Everything that decides, with no Qt and no desktop."""
