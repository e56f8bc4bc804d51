"""Telling a living face from a photograph of it, by a blink or by a turn of the head."""

from facespace.core.liveness.vitals import Liveness, Sign, Vitals

__all__ = ["Liveness", "Sign", "Vitals"]
