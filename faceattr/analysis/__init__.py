"""Judge a trained model."""
