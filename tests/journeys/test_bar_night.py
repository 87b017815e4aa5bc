"""A bar night as published, on small phones: from its recipe to the payout."""

from tests.journeys.test_paid_knockout import LONG, SMALL, looks_right
from tests.money.steps import payouts
from tests.published.steps import Made, put_ahead, teams


def test_from_the_recipe_to_the_payout(hall, new_phone):
    desk, player = new_phone(**SMALL), new_phone(**SMALL)
    api = hall.new_club(desk)
    desk.tap("New tournament")
    looks_right(desk, "recipes")
    desk.tap("Bar night", exact=False)
    desk.type({"Name": "Spades at Sal’s", "Date": "2040-07-06", "Where": "Sal’s Bar"})
    desk.type({"Most wins": 750})
    looks_right(desk, "recipe")
    desk.double_tap("Make the event")
    desk.sees("The link to share")
    desk.screenshot("recipe-link", whole=True)
    event, flyer = Made(api, desk.tournament_id), desk.value_of("The event’s page")
    assert len(api.list("tournaments/")) == 1

    player.go(flyer)
    player.sees("Sal’s Bar", "$750", "$1,000", "A buy-back costs $50.")
    player.tap("Sign up")
    player.type({"Your name": "Cy", "Your partner": "Di", "Team name": "Aces"})
    player.tap("Sign up")
    player.sees("Keep your link")
    event.sign_up(*teams(11))
    desk.tap("Spades at Sal’s")
    desk.sees("Open play until 8:45 p.m.", "Top 10: Double elimination")
    desk.tap("Start the tournament")
    event.settle()

    # One hand on a phone, where a bid of ten is worth 150. The second side bids first.
    player.go(api.list(f"{event.path}tables/")[0]["url"])
    player.hand([10, 4], [10])
    player.totals_are(-40, 150)
    player.is_saved()
    for _ in range(3):
        put_ahead(event, "Aces")
    # A test cannot wait until 8:45, so the desk calls time.
    desk.go(f"{flyer}desk/")
    desk.tap("End the stage")
    desk.tap("End the stage")
    put_ahead(event, "Aces")
    most_wins = [row["name"] for row in event.standings(1) if row["wins"] == 4]
    assert (most_wins, len(event.standings(2))) == (["Aces"], 10)

    event.play_sitting()
    second_chance = event.names[api.get(f"{event.path}desk/")["buy_back_offers"][0]]
    desk.go(f"{flyer}desk/")
    desk.sees("may buy back, at $50")
    desk.tap(f"Buy back: {second_chance}", "Buy back", "Take money for a buy-back")
    desk.tap(f"Mark paid $50: {second_chance}")
    while event.status != "finished":
        if api.get(f"{event.path}desk/")["buy_back_offers"]:
            event.do("buy-backs/decline/")
        else:
            event.play_sitting()

    desk.go(f"{flyer}desk/")
    desk.tap("Pay the winners", "Hand over to Aces")
    desk.sees("Handed over", "$1,750")
    assert payouts(event) == {"Aces": 175000}

    desk.go(f"{flyer}desk/")
    desk.tap("Save as a recipe", exact=False)
    desk.type({"Name": LONG})
    desk.double_tap("Save the recipe")
    desk.sees("The recipe is saved.")
    desk.go(f"/c/{api.get('club/')['id']}/recipes/")
    desk.screenshot("recipes-own", whole=True)
    desk.tap(LONG, exact=False)
    assert (desk.value_of("Most wins"), desk.value_of("Open play stops")) == ("750", "20:45")
    desk.tap("Rename or delete this recipe")
    looks_right(desk, "recipe-change")
    desk.tap("Delete this recipe", "Delete this recipe")
    desk.sees("The recipe is deleted.")
