"""What is said of picture sets, and decks to print."""

PHRASES = {
    # Sets
    "set.shapes": "Shapes",
    "set.numbers": "Numbers",
    "set.animals": "Animals",
    "set.symbols": "Symbols",
    "set.photo": "photo {number}",
    "set.name": "Give it a name of 1 to {most} letters, on one line.",
    "set.name-taken": "The name {name} is taken. Choose another.",
    "set.built-in": "{name} comes with pairwatch, and cannot be changed. Make a set of your own.",
    "set.most-sets": "There is room for {most} sets. Delete one first.",
    "set.most-photos": "A set holds at most {most} photos. Start another.",
    "set.twin": "{file} is the same picture as {twin}, and nobody could tell their cards apart.",
    "set.empty-folder": "{folder} has no pictures in it. Use JPEG, PNG, WebP or HEIC.",
    "set.left-out": "Left out: {why}",
    "missing.set": "There is no such picture set. It may have been deleted.",
    "missing.set-named": "There is no folder or set called {name}. The sets are {names}.",
    "missing.set-picture": "There is no such picture. It may have been deleted.",
}
