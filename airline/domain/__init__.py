"""Records and figures. No I/O."""
