from rugby.clubs.models import Club
from rugby.matches.models import Terms
from rugby.rivals import direct_challenges


def send_challenge(manager, rival, **terms):
    return direct_challenges.send(manager, rival, Club.objects.starters()[0], Terms(**terms))
