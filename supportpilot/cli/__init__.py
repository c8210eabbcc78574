"""The `supportpilot` command."""
