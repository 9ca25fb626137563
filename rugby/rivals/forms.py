from typing import Any

from django import forms

from rugby.accounts.models import Challengers, Manager
from rugby.engine.rules.edition import Length
from rugby.guards.stale_forms.forms import SavesChanges
from rugby.matches.forms import ChallengeForm
from rugby.rivals import direct_challenges
from rugby.rivals.models import Reason


class DirectChallengeForm(ChallengeForm):
    def __init__(self, manager: Manager | None, *args: Any, invited: Manager) -> None:
        super().__init__(manager, *args)
        del self.fields["public"]
        self.fields["length"].initial = Length.SHORT.value
        self.fields["pace"].label = "Time for each call"
        self.fields["rated"].help_text = ""
        # If it is sent all the same, the refusal says why it can't be.
        if not self.is_bound and not direct_challenges.may_be_rated(manager, invited):
            del self.fields["rated"]


class ReportForm(forms.Form):
    reason = forms.ChoiceField(label="What is wrong with it?", choices=Reason, widget=forms.RadioSelect)


class ChallengersForm(SavesChanges, forms.Form):
    challengers = forms.ChoiceField(label="Who may challenge you?", widget=forms.RadioSelect)
    allows_bot_challenges = forms.BooleanField(label="Bots too", required=False)

    def __init__(self, manager: Manager, data: Any = None) -> None:
        # Strangers can never challenge a guest.
        offered = [each for each in Challengers if each != Challengers.ANYONE or not manager.is_guest]
        chosen = manager.challengers if manager.challengers in offered else Challengers.KNOWN.value
        super().__init__(
            data, initial={"challengers": chosen, "allows_bot_challenges": manager.allows_bot_challenges}
        )
        field = self.fields["challengers"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(each.value, each.label) for each in offered]
