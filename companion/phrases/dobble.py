"""What is said of finding the shared symbol, and racing for it."""

PHRASES = {
    "dobble.no-cards": "No round cards found. Show two cards, face up and whole, from above.",
    "dobble.one-card": "Only one round card found. Show two cards, face up and whole, from above.",
    "dobble.cards": "{count} round cards found.",
    "dobble.photo": "That file",
    "game.dobble": "Symbol race",
    "race.opening": "Get ready. Find the symbol that your card shares with the middle one.",
    "race.get-ready": "Get ready…",
    "race.find-it": "Tap the symbol that your card shares with the middle one.",
    "race.won": "{player}: {symbol}!",
    "race.wrong": "Not that one, {player}.",
    "race.cards.one": "1 card",
    "race.cards.many": "{count} cards",
    "race.refused.alone": "A race needs at least two players.",
    "race.refused.cards": "With {symbols} symbols to a card, these players can race for 1 to {most} cards.",
    "race.refused.whose": "A tap in a race must name one of its players.",
    "race.refused.symbol": "Pick one symbol from {player}’s card.",
    "race.stale.waiting": "{player} is waiting after a wrong symbol.",
    "race.stale.no-card": "There is no card to be won just now.",
}
