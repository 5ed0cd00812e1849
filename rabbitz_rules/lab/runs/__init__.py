"""Play many games between bots, on any number of cores, and add them up."""
