from django.urls import include, path

from scorekeeper.computer.views import backups, passwords, phones, unlocking

of_the_computer = [
    path("", phones.computer, name="computer"),
    path("unlock/", unlocking.unlock_by_form, name="computer-unlock"),
    path("unlock/<str:secret>/", unlocking.unlock_by_link, name="computer-unlock"),
    path("live/", phones.live_phones, name="computer-live"),
    path("phones/", phones.change_phones, name="computer-phones"),
    path("backups/", backups.backups, name="computer-backups"),
    path("backups/now/", backups.back_up_now, name="computer-back-up"),
    path("backups/second-folder/", backups.choose_second_folder, name="computer-second-folder"),
    path("backups/find/", backups.find_file, name="computer-find-backup"),
    path("backups/<str:name>/", backups.backup, name="computer-backup"),
    path("backups/<str:name>/download/", backups.download, name="computer-download"),
    path("passwords/", passwords.passwords, name="computer-passwords"),
    path("owner/", passwords.first_owner, name="computer-owner"),
]

urlpatterns = [
    path("computer/", include(of_the_computer)),
    path("phone/", phones.checked_phone, name="phone-check"),
]
