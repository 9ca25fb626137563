"""Names, calls and numbers as the pages write them."""
