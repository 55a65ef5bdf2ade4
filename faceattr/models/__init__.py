"""Keras functional models. Each takes RGB pixels from 0 to 255 and normalises them itself."""
