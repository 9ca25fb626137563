"""A tournament: pools and a cup, or a straight knock-out, in one sitting."""
