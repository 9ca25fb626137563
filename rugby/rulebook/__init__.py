"""The rules as people meet them: the rules page, and the commands that simulate matches and work out odds."""
