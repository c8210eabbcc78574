"""A file of tickets: reading its rows, and handling each message once."""
