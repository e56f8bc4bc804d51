"""The command line, windows and desktop back ends: everything that presents or acts."""
