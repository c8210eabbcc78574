"""Error analysis: from labelled traces to a ranked list of failure types, and to new regression cases."""
