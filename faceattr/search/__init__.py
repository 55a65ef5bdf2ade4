"""Tune configurations. Nothing here sees the test split."""
