"""Draws pictures and clips, by writing SVG for resvg. Only the worker imports this package."""
