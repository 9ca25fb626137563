"""A form sent twice acts once: the second submission is given the response to the first.

`form_id` marks every form with an id, `submission` tells when two requests are the same form from the same
browser, `responses` stores the first one's response, and `middleware` puts these together.
"""
