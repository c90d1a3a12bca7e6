"""Pure functions on the answer table of one model, task and run."""
