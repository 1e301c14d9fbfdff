"""From a view to a move. A bot is never handed anything but its own seat's view."""
