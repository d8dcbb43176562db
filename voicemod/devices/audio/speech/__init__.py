"""From a line of the script to sound: engines, the cache of phrases, and the announcer that plays them."""
