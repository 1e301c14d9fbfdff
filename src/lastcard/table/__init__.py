"""People and bots round a game. A table takes a message and the time, and does no I/O."""
