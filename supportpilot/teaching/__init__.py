"""Writes a project's examples, from its articles or its past tickets, and sets how sure the local engine must be."""
