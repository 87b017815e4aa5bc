"""Pictures to upload."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image


def encoded(size=(40, 20), kind="PNG", mode="RGB", color="red", **options):
    out = BytesIO()
    Image.new(mode, size, color).save(out, kind, **options)
    return out.getvalue()


def upload(event, content):
    sent = {"picture": SimpleUploadedFile("picture.png", content)}
    return Client().post(f"/api/v1/{event.path}picture/", sent, headers=event.api.headers)
