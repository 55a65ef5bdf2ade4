"""The search spaces that ship with faceattr."""
