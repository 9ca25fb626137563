"""A stale form overwrites nothing that its sender hasn't seen.

A page sends back the values that it showed. `merge` compares them with what was typed and what is stored,
`forms` does that for any Django form, and `admin` for the admin's pages and their rows.
"""
