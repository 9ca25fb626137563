"""The coach on the site: reviews of finished matches, trying again from a turn, and advice."""
