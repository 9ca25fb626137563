"""The manager's desk: the situation, the calls on offer and their odds."""
