import pytest
from django.urls import reverse

from scorekeeper.models import Role, Webhook
from scorekeeper.webhooks.services.delivering import deliver


@pytest.fixture
def page(club):
    return reverse("club-webhooks", args=[club.pk])


def test_add_test_resend_switch_off_and_delete(page, member, receiver):
    director = member(Role.DIRECTOR)
    added = director.post(page, {"url": receiver.url, "event_types": "game.finished"}, follow=True)
    webhook = Webhook.objects.get()
    own = webhook.get_absolute_url()
    assert webhook.secret in added.text
    assert webhook.secret not in director.get(own).text

    assert "Waiting" in director.post(own, {"test": ""}, follow=True).text
    deliver(webhook.pk)
    assert "It answered 204." in director.get(own).text
    assert "Latest: delivered" in director.get(page).text
    director.post(own, {"resend": webhook.deliveries.get().pk})
    deliver(webhook.pk)
    assert receiver.types(webhook.secret) == ["webhook.test"] * 2

    assert "switched it off." in director.post(own, {"switch": "off"}, follow=True).text
    assert "Send a test" in director.post(own, {"switch": "on"}, follow=True).text
    replaced = director.post(own, {"new_secret": ""}, follow=True)
    assert webhook.secret != Webhook.objects.get().secret in replaced.text
    director.post(own, {"url": receiver.url, "event_types": "match.called"})
    assert Webhook.objects.get().event_types == ["match.called"]
    assert director.post(own, {"delete": ""}).url == page
    assert Webhook.objects.count() == 0


def test_a_bad_address_is_explained_and_kept(page, member):
    response = member().post(page, {"url": "hook.test/spades", "event_types": "game.finished"})
    assert response.status_code == 400
    assert response.context["form"].errors == {
        "url": ["Give a whole address, such as https://example.org/hook."]
    }
    assert 'value="hook.test/spades"' in response.text


def test_it_takes_a_director(page, hook, member, client):
    for path in (page, f"{page}{hook.id}/"):
        assert member(Role.SCORER).get(path).status_code == 403
        assert client.get(path).url == f"/sign-in/?next={path}"


def test_resending_what_is_not_there(page, hook, member):
    assert member().post(f"{page}{hook.id}/", {"resend": "\0"}).status_code == 404
