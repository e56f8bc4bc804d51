"""Finding, following and registering a face."""
