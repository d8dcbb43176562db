# What set-up offers beside guests, cards and house rules. Each is a setting, but for the evening's own.
# Their labels and choices are in each language's listing.yaml.
#   group  where the host's page has it; one with none is for the terminal alone
#   found  its choices are found on the machine
#   typed  it is any text, or none
#   needs  another that goes on with it
language: {group: guests, found: true}
approve: {group: guests}
minutes: {group: game}
teach: {group: game}
phones: {}
paper: {group: game}
quick_night: {group: game, needs: phones}
pace: {group: game}
day_minutes: {group: game}
script: {group: game}
couple: {group: game, typed: true}
place: {group: game, typed: true}
large_text: {group: access}
plain: {}
eyes_open: {group: access, needs: phones}
switch: {group: access}
more_time: {group: access}
push_to_talk: {group: sound}
hands_free: {group: access}
night_voice: {group: access}
volume: {group: sound}
speed: {group: sound}
speaker: {group: sound, found: true}
microphone: {group: sound, found: true}
