"""The embedded model, and the choice between it and a hosted one."""
