"""How requests reach the API under ASGI, and how they wait."""
