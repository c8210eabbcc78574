"""The support agent. `supportpilot.agent.Agent` is the one entry point; nothing heavy is imported here."""
