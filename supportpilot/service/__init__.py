"""SupportPilot for a team: the HTTP API, the staff console, and the workers behind them."""
