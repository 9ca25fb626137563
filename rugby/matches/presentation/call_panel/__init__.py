"""The panel of calls: the situation, the calls on offer and their odds."""
