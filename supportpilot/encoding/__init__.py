"""Texts as vectors: the local encoder, or an endpoint."""
