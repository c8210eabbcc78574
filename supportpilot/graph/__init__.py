"""The LangGraph graph: its nodes, its edges and its context. Its state is `supportpilot.state`."""
