"""Businesses that come with SupportPilot. The core imports none of them but by the name in a project file."""
