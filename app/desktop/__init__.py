"""Locking, lock state, idle time and start at login, with one back end per system."""
