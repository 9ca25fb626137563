"""The pages of clubs and players."""
