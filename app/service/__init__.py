"""The running guard, apart from its windows."""
