"""The computer manager, bulk simulation and match analysis. Imports only the engine."""
