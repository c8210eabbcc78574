"""The engine that reads and words with a language model behind any OpenAI-compatible endpoint."""
