"""For people who study the game: simulation, its statistics, and the learning environment."""
