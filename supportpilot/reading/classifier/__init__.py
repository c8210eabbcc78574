"""Text classifiers over the encoder and character n-grams, trained from example files."""
