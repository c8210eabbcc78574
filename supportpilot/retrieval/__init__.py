"""Help-centre search: articles, embeddings, BM25 and their fusion."""
