"""Django's PostgreSQL backend, changed so that neither an outage nor a frozen process is waited for."""
