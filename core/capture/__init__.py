"""Cameras and recordings as timestamped frames that fit 320x240."""
