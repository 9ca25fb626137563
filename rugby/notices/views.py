from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from rugby.notices.models import Notice


@require_POST
def dismiss(request: HttpRequest, pk: int) -> HttpResponse:
    """Another manager's notice, or one that has gone already, is answered in the same way."""
    Notice.objects.filter(pk=pk, manager=request.user.pk).delete()
    return HttpResponse(status=204)
