"""Sets the bots to work, on the Python engine or the native one."""
