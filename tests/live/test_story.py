"""The storyteller in the real command, with the settings as they come."""

from tests.harness.short_games import deal_of

DAWN = "Everyone, open your eyes."


def test_an_evening_names_the_party_and_repeats_no_dawn_over_a_stop_and_a_second_game(house):
    house.set(storyteller=True, pace=0.1)
    house.lay(deal_of("werewolf"), [])
    party = ["--script", "wedding", "--couple", "Noor and Yves", "--place", "Elm Farm"]
    dawns = []
    with house.on_a_pipe("play", "party.yaml", *party) as moderator:
        moderator.hear("gathered here for Noor and Yves")
        for _ in range(3):
            moderator.write("dawn", "dusk")
            dawns.append(moderator.hear(DAWN))
        moderator.hear("Night 4")
    with house.on_a_pipe("resume") as moderator:
        moderator.write("dawn", "leave Ana")
        dawns.append(moderator.hear(DAWN))
        moderator.hear("The wolf was Ana.")
        moderator.write("again", "dawn")
        dawns.append(moderator.hear(DAWN))
        moderator.hear("The last wedding went ahead.")
    assert len(set(dawns)) == 5 and "Elm Farm" in dawns[0]
