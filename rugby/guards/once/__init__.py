"""A form sent twice acts once: the second sending is given the answer to the first.

`tags` marks every form with an id, `sending` tells when two requests are the same form from the same
browser, `answers` keeps the first one's answer, and `middleware` puts these together.
"""
