"""What a series' pages show."""
