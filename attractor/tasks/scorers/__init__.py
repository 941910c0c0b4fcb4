"""One module for each scorer, named as the scorer is. They read a sample's metadata and its output alone."""
