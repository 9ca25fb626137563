"""The pages and buttons that tournaments and leagues share."""
