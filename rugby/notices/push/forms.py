from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.core.exceptions import ValidationError
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from rugby.guards.stale_forms.forms import SavesChanges
from rugby.notices.catalogue import Kind
from rugby.notices.models import Device
from rugby.notices.push import services

_AUTH_BYTES = 16
_DAMAGED = "This browser’s subscription is damaged."


class SubscriptionForm(forms.Form):
    """What a browser's `PushSubscription` holds. A key that passes here can be encrypted to."""

    endpoint = forms.CharField(max_length=2000)
    p256dh = forms.CharField(max_length=100)
    auth = forms.CharField(max_length=30)

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not services.is_known(endpoint):
            raise ValidationError("This browser uses a push service that the game doesn’t send to.")
        return endpoint

    def clean_p256dh(self) -> str:
        point = self._decoded("p256dh")
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise ValidationError(_DAMAGED) from None
        return urlsafe_base64_encode(point)

    def clean_auth(self) -> str:
        if len(secret := self._decoded("auth")) != _AUTH_BYTES:
            raise ValidationError(_DAMAGED)
        return urlsafe_base64_encode(secret)

    def _decoded(self, name: str) -> bytes:
        try:
            return urlsafe_base64_decode(self.cleaned_data[name])
        except ValueError:
            raise ValidationError(_DAMAGED) from None


class KindsForm(SavesChanges, forms.Form):
    kinds = forms.MultipleChoiceField(
        label="Kinds of notification",
        choices=Kind.choices,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def __init__(self, device: Device, data: Any = None) -> None:
        on = [kind for kind in Kind.values if kind not in device.switched_off]
        super().__init__(data, initial={"kinds": on})
        self.device = device

    def save(self) -> None:
        off = [kind for kind in Kind.values if kind not in self.cleaned_data["kinds"]]
        Device.objects.filter(pk=self.device.pk).update(switched_off=off)
