from django.urls import include, path

from scorekeeper.organizers.api import (
    InvitationDetail,
    Invitations,
    MemberDetail,
    Members,
    ReplaceCodes,
)
from scorekeeper.organizers.views import accounts
from scorekeeper.organizers.views.accounts import NewPassword
from scorekeeper.organizers.views.members import club_codes, club_members, club_tokens

api = [
    path("club/replace-codes/", ReplaceCodes.as_view()),
    path("members/", Members.as_view()),
    path("members/<id:id>/", MemberDetail.as_view()),
    path("invitations/", Invitations.as_view()),
    path("invitations/<id:id>/", InvitationDetail.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", accounts.SignOut.as_view(), name="sign-out"),
    path("join/", accounts.join, name="join"),
    path("join/<slug:secret>/", accounts.join, name="join"),
    path("password/", accounts.forgotten_password, name="forgotten-password"),
    path("password/<slug:uidb64>/<slug:token>/", NewPassword.as_view(), name="new-password"),
    path("c/<id:id>/members/", club_members, name="club-members"),
    path("c/<id:id>/codes/", club_codes, name="club-codes"),
    path("c/<id:id>/tokens/", club_tokens, name="club-tokens"),
]
