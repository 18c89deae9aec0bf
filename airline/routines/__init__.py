"""The jobs behind the bundled routines: a module per routine."""
