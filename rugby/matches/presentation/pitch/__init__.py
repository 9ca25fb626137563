"""What is drawn on the pitch: the kits and each turn's animation."""
