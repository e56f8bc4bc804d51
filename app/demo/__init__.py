"""The demo: synthetic actors, the real pipeline and a pretend desktop."""
