"""The enrollment wizard, one page a module."""
