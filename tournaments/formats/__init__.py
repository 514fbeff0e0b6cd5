"""Who meets whom, with a module for each format. `starts` shares out the first turn, and `advice` chooses a format."""
