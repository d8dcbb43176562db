# What set-up offers beside guests, cards and house rules. Each is a setting, but for the evening's own.
#   group    where the host's page has it; one with none is for the terminal alone
#   choices  its values with their labels; with none it is on or off
#   needs    another that goes on with it
on: "on"
off: "off"
usual_device: The usual one
options:
  approve: {group: guests, label: New guests wait for the host, about: for a network with strangers on it}
  teach: {group: game, label: Explain the game, about: a spoken introduction and a practice round before the deal}
  phones: {label: Phones, about: "cards, night choices and captions on each player's own"}
  paper: {group: game, label: Paper cards, about: you deal the printed game by hand}
  pace:
    group: game
    label: Time for a choice at night
    choices: {brisk: "Brisk: 7 seconds", normal: "Normal: 10 seconds", slow: "Slow: 15 seconds"}
  day_minutes:
    group: game
    label: Length of a day
    choices: {3: 3 minutes, 5: 5 minutes, 8: 8 minutes, 12: 12 minutes}
  script:
    group: game
    label: The story
    choices: {classic: "Classic: a village in the woods", wedding: "Wedding: wolves at the reception"}
  large_text: {group: access, label: Large text, about: "less on the laptop's screen, and bigger"}
  plain: {label: Plain lines, about: "for a screen reader; needs paper cards, phones or earbuds"}
  eyes_open: {group: access, label: Eyes-open night, about: for deaf players; everyone needs a phone, needs: phones}
  switch: {group: access, label: One switch, about: "the choices are read out, and Space picks one"}
  more_time:
    group: access
    label: Extra time for everything
    choices: {1: None, 1.5: Half as much again, 2: Twice as long}
  push_to_talk: {group: sound, label: Push to talk, about: "for a loud room; press Space, then speak"}
  night_voice: {group: access, label: Voice at night, about: "neighbours may overhear a whisper, and learn a secret"}
  volume:
    group: sound
    label: Volume
    choices: {0.5: Soft, 1: Normal, 1.5: Loud}
  speed:
    group: sound
    label: Speed of the voice
    choices: {0.85: Slow, 1: Normal, 1.25: Quick}
  speaker: {group: sound, label: Speaker, choices: {}}
  microphone: {group: sound, label: Microphone, choices: {}}
