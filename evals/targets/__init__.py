"""The agents that cases are run against."""
