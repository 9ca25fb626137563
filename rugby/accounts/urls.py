from django.urls import path

from rugby.accounts import views

app_name = "accounts"
urlpatterns = [
    path("accounts/", views.account_settings, name="settings"),
    path("accounts/sign-up/", views.sign_up, name="sign_up"),
    path("accounts/sign-in/", views.SignIn.as_view(), name="sign_in"),
    path("accounts/sign-out/", views.SignOut.as_view(), name="sign_out"),
    path("accounts/email/", views.change_email, name="change_email"),
    path("accounts/password/", views.change_password, name="change_password"),
    path("accounts/delete/", views.delete_account, name="delete"),
    path("accounts/reset/", views.ResetPassword.as_view(), name="reset_password"),
    path("accounts/reset/<uidb64>/<token>/", views.ChooseNewPassword.as_view(), name="new_password"),
    path("accounts/carry-on/", views.show_device_link, name="device_link"),
    path("accounts/carry-on/<token>/", views.follow_device_link, name="follow_device_link"),
]
