from tests.support.reviewing import labels, workspace

__all__ = ["labels", "workspace"]
