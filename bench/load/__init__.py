"""Real matches over real websockets on loopback. Run `python -m bench.load`; see docs/performance.md."""
