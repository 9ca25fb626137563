"""What the referee keeps track of: the clock and the events, fouls, injuries, stoppages and the bench."""
