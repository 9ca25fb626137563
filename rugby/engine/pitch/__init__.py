"""Where everyone stands: distances, formations, and the pictures that events carry."""
