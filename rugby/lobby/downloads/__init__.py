"""A manager's matches as CSV. The worker writes each match's rows, and the server only passes them on."""
