import random
import time

import pytest

from supportpilot.businesses.shop.business import corrected, read_address, read_products

OLD, NEW = "7 Alder Court, Albany, NY 12207", "42 Maple St, Dayton, OH 45402"
NAMES = TEAPOT, BLANKET, BOARD = ["Ceramic teapot", "Wool blanket", "Oak cutting board"]


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (f"I ordered 2 days ago. Send FH-10001 to {NEW}, thanks", NEW),
        (f"order 10001 should go to {NEW}", NEW),
        (f"from {OLD} to {NEW}", NEW),
        (f"{NEW}, not 5 Elm Rd, Troy, NY 12180", NEW),
        ("42 Maple St\nDayton, OH 45402", NEW),
        ("42 Maple St, Dayton, OH, zip code is 45402", NEW),
        ("use PO Box 12, Troy NY 12180-1234", "PO Box 12, Troy NY 12180-1234"),
        ("Apt 4B, 350 5th Ave, New York 10118", "Apt 4B, 350 5th Ave, New York 10118"),
        ("42 Maple St, Dayton", None),
        ("42 Maple St, Dayton 4540", None),
        ("the 2 things in FH-10001", None),
        ("my zip is 45402", None),
    ],
)
def test_reading_an_address(text, address):
    assert read_address(text, OLD) == address


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("48, not 42", "48 Maple St, Dayton, OH 45402"),
        ("the zip should be 45403", "42 Maple St, Dayton, OH 45403"),
        ("add apt 4B", "42 Maple St, apt 4B, Dayton, OH 45402"),
        ("yes, for order #10001", NEW),
        ("yes", NEW),
    ],
)
def test_correcting_an_address(text, address):
    assert corrected(NEW, text) == address


@pytest.mark.parametrize(
    ("text", "so_far", "products"),
    [
        ("return the tea pot, blanket and board", [], NAMES),
        ("return everything but the blanket", [], [TEAPOT, BOARD]),
        ("The teapot is lovely but the blanket itches", [], [BLANKET]),
        ("The board clashes with my teapot. I want to return the board.", [], [BOARD]),
        ("The teapot and blanket are too small, I'm returning both", [], [TEAPOT, BLANKET]),
        ("the board as well", [TEAPOT], [TEAPOT, BOARD]),
        ("not the teapot, the board", [TEAPOT], [BOARD]),
        ("I'll keep the board", [TEAPOT, BOARD], [TEAPOT]),
        ("yes, everything is right, that's all", [TEAPOT], [TEAPOT]),
        ("I want to return something", [], []),
    ],
)
def test_reading_products(text, so_far, products):
    assert read_products(text, NAMES, so_far, asked=False) == products


def test_any_text_is_read_quickly_and_nothing_is_invented():
    chance = random.Random(5)
    words = [*NEW.split(), "return", "keep", "teapot", "not", "zip", "#", "apt", "\n", "1", "all"]
    started = time.process_time()
    for size in (*range(200), 20_000):
        text = " ".join(chance.choices(words, k=size))
        assert (read_address(text, OLD) or "45402").endswith("45402") and corrected(NEW, text)
        assert "all" in text or set(read_products(text, NAMES, [], asked=False)) <= {TEAPOT}
    assert time.process_time() - started < 5
