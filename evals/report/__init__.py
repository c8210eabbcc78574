"""Reports of a run: one summary, shown in the terminal, as JSON, as JUnit and as a page."""
