"""The mail that resets a password. Its link is made as it is sent, so that no stored task holds one."""

from datetime import timedelta
from smtplib import SMTPException, SMTPResponseException
from typing import Any

from django.contrib.auth.forms import PasswordResetForm
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from django_tasks import TaskContext, task

from rugby.accounts.models import Manager
from rugby.worker.mail import MAIL_QUEUE

# Later than this, as after restoring a backup, nobody is waiting for the mail and it would only alarm them.
WORTH_SENDING_FOR = timedelta(hours=2)


class ResetForm(PasswordResetForm):
    def save(self, *args: Any, **options: Any) -> None:
        origin = options["request"].build_absolute_uri("/").removesuffix("/")
        for manager in self.get_users(self.cleaned_data["email"]):
            send_reset_link.enqueue(manager.pk, origin)


@task(queue_name=MAIL_QUEUE, priority=100, takes_context=True)
def send_reset_link(context: TaskContext, manager_id: int, origin: str) -> None:
    manager = Manager.objects.filter(pk=manager_id, is_active=True).exclude(email="").first()
    asked_at = context.task_result.enqueued_at
    if manager is None or asked_at is None or timezone.now() - asked_at > WORTH_SENDING_FOR:
        return
    key = [urlsafe_base64_encode(str(manager.pk).encode()), default_token_generator.make_token(manager)]
    details = {"user": manager, "link": origin + reverse("accounts:new_password", args=key)}
    subject = render_to_string("accounts/reset_subject.txt").strip()
    try:
        send_mail(subject, render_to_string("accounts/reset_mail.txt", details), None, [manager.email])
    except SMTPResponseException as error:
        # A spam filter's answer may quote the link, and a task's error is logged and shown in the admin.
        raise SMTPException(f"The mail server answered {error.smtp_code} ({type(error).__name__}).") from None
