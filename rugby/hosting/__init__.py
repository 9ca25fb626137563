"""Running the game: settings from the environment, the server, its health, backups and tidying."""
