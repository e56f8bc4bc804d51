"""Bundled data. README.md beside this file says how each item is made."""
