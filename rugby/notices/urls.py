from django.urls import path

from rugby.notices import views
from rugby.notices.push import views as push

urlpatterns = [
    path("notices/<int:pk>/dismiss/", views.dismiss, name="dismiss_notice"),
    path("this-device/", push.this_device, name="this_device"),
    path("this-device/subscribe/", push.subscribe, name="subscribe"),
    path("this-device/unsubscribe/", push.unsubscribe, name="unsubscribe"),
]
