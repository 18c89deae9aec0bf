"""The dialogue, written once for every model: requests, their steps and what is asked next."""
