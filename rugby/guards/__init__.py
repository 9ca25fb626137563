"""What keeps one visitor from spoiling the game for the rest. Every other app may import it."""
