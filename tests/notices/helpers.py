from rugby.lobby import notice_feed


def told(manager):
    """What the manager's pages show, apart from prompts."""
    return [str(notice) for notice in notice_feed.stored({manager.pk})]


def prompted(manager):
    return [str(notice) for notice in notice_feed.read({manager.pk})[manager.pk] if not notice.pk]
