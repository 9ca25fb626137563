"""The usual reasons for leaving a column out of a manager's file."""

CREDENTIAL = "It lets its holder in, or holds a link that does."
SECRET = "It would give away the dice, or a call or a fact that the game keeps hidden."
UNPACKED = "What it holds is written out under another name."
DERIVED = "It follows from what is exported."
BOOKKEEPING = "It keeps something running, and says nothing about the manager."
