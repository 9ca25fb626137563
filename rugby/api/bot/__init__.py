"""`rugby bot`: a client of the API, which needs no settings, data folder or database."""
