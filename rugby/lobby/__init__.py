"""What is built on matches: the home page, the lobby, ratings, profiles and careers."""
