"""Ratings joined to photos, and split."""
