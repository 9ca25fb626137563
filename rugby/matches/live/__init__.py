"""What runs on a server's event loop: sockets, the rooms that feed them, and the tasks that keep time."""
