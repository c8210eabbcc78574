"""What a customer wants, read without a generative model."""
