"""For an airline's policy team: copy the project, check it and draw it."""
