"""Read an airline's exports into records."""
