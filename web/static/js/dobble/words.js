// What the two Dobble pages say for themselves. What is said of a game comes from the server.

export const words = {
  looking: "Looking for the cards…",
  show: "Show the symbol",
  hide: "Hide it",
  sure: (first, second) => `They do share one. It is ringed: ${first} of one card, and ${second} of the other.`,
  unsure: "Not sure. This is the best guess, so check it yourselves. A closer picture, without glare, may settle it.",
  where: [
    ["at the top left", "at the top", "at the top right"],
    ["on the left", "in the middle", "on the right"],
    ["at the bottom left", "at the bottom", "at the bottom right"],
  ],
  card: (number) => `Card ${number}`,

  getReady: "Get ready…",
  middle: "The middle card",
  cardOf: (name) => `${name}’s card`,
  left: (count) => (count === 1 ? "The last card" : `${count} cards left`),
  cardsWon: (count) => (count === 1 ? " card" : " cards"),
  wait: "Wait…",
  ownCard: "Tap the symbol on your own card.",
};
