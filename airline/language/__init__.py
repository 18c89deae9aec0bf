"""Reading what customers write. The words are data, in `data/languages/`; this code knows only their tags."""
