"""A configuration in, a trained model out."""
