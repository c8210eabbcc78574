"""The one guarded lifecycle that every action goes through."""
