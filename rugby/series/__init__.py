"""The World Series: one club, taken through many seasons by one manager."""
