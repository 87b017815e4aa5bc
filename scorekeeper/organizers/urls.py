from django.urls import path

from scorekeeper.organizers import api
from scorekeeper.organizers.views import accounts, members

urlpatterns = [
    path("api/v1/club/replace-codes/", api.ReplaceCodes.as_view()),
    path("api/v1/members/", api.Members.as_view()),
    path("api/v1/members/<id:id>/", api.MemberDetail.as_view()),
    path("api/v1/invitations/", api.Invitations.as_view()),
    path("api/v1/invitations/<id:id>/", api.InvitationDetail.as_view()),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", accounts.SignOut.as_view(), name="sign-out"),
    path("join/", accounts.join, name="join"),
    path("join/<slug:secret>/", accounts.join, name="join"),
    path("welcome/<str:token>/", accounts.welcome, name="welcome"),
    path("password/", accounts.forgotten_password, name="forgotten-password"),
    path(
        "password/<slug:uidb64>/<slug:token>/", accounts.NewPassword.as_view(), name="new-password"
    ),
    path("c/<id:id>/members/", members.club_members, name="club-members"),
    path("c/<id:id>/codes/", members.club_codes, name="club-codes"),
    path("c/<id:id>/tokens/", members.club_tokens, name="club-tokens"),
]
