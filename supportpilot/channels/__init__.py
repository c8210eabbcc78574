"""Where customers write. `base.Channel` is all that a further one has to be."""
