"""Where each seed stands in a bracket."""


def bracket_size(count: int) -> int:
    """The smallest power of two that holds `count` entrants."""
    return 1 << (count - 1).bit_length()


def seed_order(size: int) -> list[int]:
    """Seeds from the top of a bracket to its foot: 1, 8, 4, 5, 2, 7, 3, 6."""
    order = [1]
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) + 1 - seed)]
    return order


def first_opponents(count: int) -> dict[int, int]:
    """By seed, counted from 0, the seed that it is sure to meet in the first match of both."""
    order = [seed - 1 for seed in seed_order(bracket_size(count))]
    opponents: dict[int, int] = {}
    for width in (2, 4):
        for start in range(0, len(order), width):
            present = [seed for seed in order[start : start + width] if seed < count]
            if len(present) == 2:
                opponents |= zip(present, reversed(present), strict=True)
    return opponents
