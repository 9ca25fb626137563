"""What is sent to friends: the picture in a link's preview, a try's own page, and its clip."""
