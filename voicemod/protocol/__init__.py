"""The messages between the conductor and the devices. Devices know nothing else of the game.

Inputs go to the conductor. Prompts, views and effects come from it.
"""
