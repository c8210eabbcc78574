"""The review workbench: a local web app over the runs, the labels and the failure types."""
