"""Web Push: the notices that also go to a manager's devices. Start at `delivery.py`."""
