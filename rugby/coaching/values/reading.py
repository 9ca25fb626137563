"""The home side's chance, for the win bar."""

from rugby.coaching.values.payoff_matrix import win_probability

__all__ = ["win_probability"]
