"""The records that a team commits: experiments, edits to expectations, milestones and the baseline."""
