"""Who plays whom, and who finishes where. No Django: a club is its number in the seeding, from 0."""
