"""What a racer sees in the public view of a game."""


def hand(game, player):
    return next(each for each in game["hands"] if each["player"] == player)


def faces_on(game, name):
    card = next(stack["card"] for stack in game["stacks"] if stack["name"] == name)
    return {symbol["face"] for symbol in card or ()}


def shared(game, player):
    """The symbol that the player's card shares with each card that they may compare it with."""
    own, others = faces_on(game, hand(game, player)["taps"]), hand(game, player)["compares"]
    return {name: face for name in others for face in own & faces_on(game, name)}


def right(game, player):
    return next(iter(shared(game, player).values()))


def wrong(game, player):
    return min(faces_on(game, hand(game, player)["taps"]) - set(shared(game, player).values()))
