"""The refusals and warnings of a set-up, in English."""

from voicemod.game.setup import Problem

_WORDS = {
    "players": "there are {numbers[0]} players, and the game takes {numbers[1]} to {numbers[2]}.",
    "deck_size": "the deck has {numbers[0]} cards for {numbers[1]} players. It needs one card each.",
    "no_wolf": "the deck has no wolf-side card, so the village has won already. Put in a werewolf.",
    "only_wolves": "the deck has only wolf-side cards, so the wolves have won already. Put in villagers.",
    "twice": "the {cards[0]} is there twice. A special card may come once in deck and spare cards together. "
    'For another, write a card of your own with "like".',
    "too_many": "the {cards[0]} is there {numbers[0]} times, and may come {numbers[1]} times at most.",
    "too_few": "a deck with the {cards[0]} needs at least {numbers[1]} of them, and this has {numbers[0]}.",
    "parity": 'half the deck is wolves, so under "parity: true" they have won already. Put in villagers.',
    "not_spare": "the {cards[0]} cannot be a spare card. Move it to the deck, or take it out.",
    "needs": "the {cards[0]} needs the {cards[1]} in the deck. Add the one, or take out the other.",
    "no_spare": 'the {cards[0]} needs a spare card to draw. Add some, as in "spare: [villager, werewolf]".',
    "size": "the printed game has no table for {numbers[0]} players. Our number of wolves is {numbers[1]}.",
    "wolves": "the usual number of wolf-side cards for {numbers[2]} players is {numbers[1]}, "
    "and this deck has {numbers[0]}.",
    "clash": "the {cards[0]} mixes badly with the {others}: it makes for two kinds of couple in one game.",
    "early": "with the {cards[0]} and a kill on night 1, the game may end before anyone has spoken. "
    'The house rule "first_night_kill: false" prevents that.',
    "one_side": "the spare cards are all of one side, so everyone will know the side of whoever draws.",
}


def describe(problem: Problem) -> str:
    """The cause and the cure, starting in lower case, to follow a file's name or "Warning:"."""
    cards = [role.name for role in problem.cards]
    return _WORDS[problem.key].format(
        cards=cards, others=" and the ".join(cards[1:]), numbers=problem.numbers
    )
