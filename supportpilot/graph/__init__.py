"""The LangGraph graph: its nodes, their working data and its checkpoints."""
