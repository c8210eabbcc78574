"""The engine that needs no key and no generative model."""
