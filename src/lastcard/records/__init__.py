"""A game to and from its record: JSON Lines that name every card that chance dealt."""

FORMAT = 1
