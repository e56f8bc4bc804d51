"""Learning the owner and judging whether a face is theirs."""
