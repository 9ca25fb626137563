"""The endpoints under /api/v1/, each beside the shapes that it takes and gives. They are public for ever."""
