"""A small help centre, and what a model would write about it."""

ARTICLES = {
    "care and cleaning": "# Care\n\n## Descaling\n\nTo remove limescale, boil white vinegar in the kettle, leave it "
    "for an hour, and rinse it twice with fresh water.\n\n## The filter\n\nThe mesh behind the spout pulls out "
    "upwards. Brush it under a tap, and replace it every six months.",
    "delivery": "# Delivery\n\n## Times\n\nOrders arrive within 3 working days on the mainland, and within 8 working "
    "days on the islands.\n\n## Costs\n\nCarriage is free for orders over $50. Below that it is a flat $6, whatever "
    "the weight of the parcel.",
    "warranty": "# Warranty\n\n## Cover\n\nEvery kettle is guaranteed for two years against defects in manufacture, "
    "counted from the date on the receipt.",
    "app": "# The app\n\n## Pairing\n\nHold the base's button for five seconds until the ring blinks blue, then "
    "choose Add device in the app.\n\n## Presets\n\nUnder Brewing, save up to four temperatures between 40 and 100 "
    "degrees, each with a name of its own.",
}
QUESTIONS = {
    "Descaling": [
        "white flakes floating in my tea",
        "there's a chalky crust on the bottom",
        "how do I get rid of hard water deposits",
        "chalky white stuff inside, how do I clean it",
        "can I use vinegar to clean the inside",
    ],
    "The filter": [
        "how do I take the strainer out",
        "how often should I change the strainer",
        "pours slowly, the strainer is clogged",
        "washing the little net in the spout",
        "when do I need a new filter",
    ],
    "Times": [
        "when will my parcel get here",
        "how long does shipping take",
        "I live on an island, how long is the wait",
        "will my parcel come this week",
        "how many days for shipping",
    ],
    "Costs": [
        "how much is postage",
        "is postage free",
        "how much must I spend for free postage",
        "why was I charged $6 extra",
        "does a heavy box cost more to send",
    ],
    "Cover": [
        "it broke after a year, am I covered",
        "how long is the guarantee",
        "it stopped heating after 18 months",
        "when does the guarantee start",
        "is a factory fault covered",
    ],
    "Pairing": [
        "connect it to my phone",
        "my phone can't find the kettle",
        "how do I link the kettle with my phone",
        "what does the blinking blue light mean",
        "bluetooth setup",
    ],
    "Presets": [
        "can it remember 80 degrees for green tea",
        "save a favourite heat setting",
        "how many favourite settings can I store",
        "lowest heat I can choose",
        "rename a saved setting",
    ],
}
NEAR_MISSES = {
    "Care": ["can it go in the dishwasher"],
    "Delivery": ["do you ship to Brazil"],
    "Warranty": ["can I buy accident insurance"],
}
