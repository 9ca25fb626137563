"""A form sent twice acts once: the second submission is given the answer to the first.

`tags` marks every form with an id, `submission` tells when two requests are the same form from the same
browser, `answers` keeps the first one's answer, and `middleware` puts these together.
"""
