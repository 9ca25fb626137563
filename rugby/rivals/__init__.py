"""Finding each other again: direct challenges, the record between two managers, blocks and reports."""
