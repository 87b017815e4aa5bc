"""Perfect whist schedules: each player partners every other once and opposes each twice."""

# By head count, a first round that gives all the others when it is shifted. Commas part the
# tables, and at each the first two play the last two.
FIRST_ROUNDS = {
    4: "0 3 1 2",
    5: "4 1 2 3",
    8: "0 7 5 1, 4 6 2 3",
    9: "4 8 3 6, 5 7 1 2",
    12: "0 11 5 9, 1 6 2 3, 4 7 8 10",
    13: "9 2 10 11, 3 5 8 12, 4 7 1 6",
    16: "0 15 1 2, 5 7 10 14, 8 11 12 3, 4 9 6 13",
    17: "13 16 1 8, 4 12 15 2, 14 3 6 7, 5 10 9 11",
    20: "0 19 17 3, 8 14 18 7, 11 15 9 16, 2 5 12 13, 1 10 4 6",
    21: "18 20 5 11, 1 6 19 2, 4 12 14 15, 9 16 7 10, 8 17 3 13",
    24: "0 23 20 4, 12 16 22 5, 10 15 11 13, 6 14 21 1, 2 3 8 17, 9 19 7 18",
    25: "13 21 22 24, 1 12 14 18, 10 19 16 3, 5 11 4 9, 20 23 8 15, 6 7 17 2",
    28: "0 27 9 11, 22 23 19 26, 10 14 21 4, 18 24 5 16, 13 25 12 20, 2 7 8 17, 15 1 3 6",
    29: "10 13 12 19, 3 8 16 18, 11 23 14 28, 4 17 21 22, 1 5 26 7, 25 2 15 24, 9 20 27 6",
    32: (
        "0 31 22 5, 19 28 29 8, 1 6 10 13, 15 27 17 21, "
        "2 4 7 20, 16 23 24 30, 11 12 25 9, 18 26 3 14"
    ),
    33: (
        "5 11 18 22, 31 32 28 30, 6 13 1 14, 25 3 15 27, "
        "9 19 16 24, 23 4 8 17, 20 2 29 12, 7 10 21 26"
    ),
}


def whist(count: int) -> list[list[int]]:
    """Each round's players in seat order, four to a table."""
    first = [int(player) for player in FIRST_ROUNDS[count].replace(",", "").split()]
    rounds = count if count % 4 else count - 1

    def shifted(player: int, by: int) -> int:
        if count == 9:
            # No cyclic schedule exists for 9, so its players are the points of a 3 by 3 torus.
            return 3 * ((player // 3 + by // 3) % 3) + (player + by) % 3
        return player if player == rounds else (player + by) % rounds

    return [[shifted(player, by) for player in first] for by in range(rounds)]
