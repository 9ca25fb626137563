"""Which names are taken: those of accounts, and for 90 days those of deleted ones, but not guests'."""

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone

from rugby.accounts.lookalikes import skeleton, skeletons
from rugby.accounts.models import NAME_LENGTH, HeldName, Manager
from rugby.accounts.names import fold
from rugby.notices.sending import notify

USERNAME_TAKEN = "Another manager has that name."
_GUEST_MARK = " (guest)"


def check_unused(name: str, manager: Manager) -> str:
    """The name, if it can't be taken for one that another account signs in with or is shown as."""
    alike = skeletons(name)
    holds = Q(folded_username=fold(name)) | Q(username_skeleton__in=alike) | Q(display_skeleton__in=alike)
    holders = Manager.objects.filter(holds, is_guest=False).exclude(pk=manager.pk)
    if any(fold(name) in (holder.folded_username, fold(holder.display_name)) for holder in holders):
        raise ValidationError(USERNAME_TAKEN)
    if holders:
        raise ValidationError("That looks too much like another manager's name.")
    if HeldName.objects.filter(skeleton__in=alike, until__gt=timezone.now()).exists():
        raise ValidationError("A manager who had that name left not long ago, so it isn't free yet.")
    return name


def hold_names(account: Manager) -> None:
    """Reserve a deleted account's names, so that nobody can take one and pass for that manager."""
    for name in {account.username, account.display_name}:
        HeldName.objects.create(name=name, skeleton=skeleton(name))


def mark_guests_named_like(account: Manager) -> None:
    """A nickname reserves nothing. Once an account takes it, the guest is shown as "Sam (guest)"."""
    for guest in Manager.objects.filter(is_guest=True, display_skeleton__in=skeletons(account.display_name)):
        guest.display_name = guest.display_name[: NAME_LENGTH - len(_GUEST_MARK)].rstrip() + _GUEST_MARK
        guest.save(update_fields=["display_name"])
        notify([guest.pk], "nickname-taken", topic="name")
