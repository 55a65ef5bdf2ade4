"""A run: the folder that a search or a training leaves."""
