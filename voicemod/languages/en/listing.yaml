# The words with which set-up, the sheet and `voicemod roles` list cards and house rules.

groups:
  printed: The printed game
  extra: Extra cards
  own: Your own cards

# Each value has a label for a form. One that is not the default is also told in a table's summary.
rules:
  reveal:
    question: What is told of a player who goes out?
    labels: {role: Their card, team: Their side, none: Nothing}
    told: {team: "of those who go out, their side is told", none: "of those who go out, nothing is told"}
  first_night_kill:
    question: Do the wolves kill on the first night?
    labels: {true: "Yes", false: "No: they only meet"}
    told: {false: no kill on the first night}
  parity:
    question: When do the wolves win?
    labels: {false: When nobody else is left, true: As soon as they are half of the living}
    told: {true: the wolves win as soon as they are half}
  start:
    question: How does the game begin?
    labels: {night: With a night, day: With a day}
    told: {day: a day comes before the first night}
  failed_trials:
    question: How many failed trials end a day?
    labels: {1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", 8: "8", 9: "9"}
    told: {1: one failed trial ends a day, other: "{n} failed trials end a day"}

# The suggested decks of bots/styles.yaml
styles:
  first-game: {name: First game, about: a few cards that are quick to explain}
  classic: {name: Classic, about: "village against wolves, with powers on both sides"}
  wedding-chaos: {name: Wedding chaos, about: "the happy couple, private aims and surprises"}

# The options of evening/options.yaml. One with no `choices` is on or off.
on: "on"
off: "off"
unnamed: not named
usual_device: The usual one
odds:
  even: Among bots, the village and the wolves win about equally often.
  village: Among bots, the village wins more often than the wolves.
  wolves: Among bots, the wolves win more often than the village.
  open: Among bots, it is anyone's game, and is often won by neither side.

length:
  fits: Four games in five should end within {n} minutes.
  short: That is too short for this table. It is set for its shortest, which is {n} minutes.
  day: {one: "That allows one minute of talk a day,", other: "That allows {n} minutes of talk a day,"}
  trial: and {n} seconds a trial.
  quick: The nights are quick ones, on the phones.

options:
  language: {label: The moderator's language}
  approve: {label: New guests wait for the host, about: for a network with strangers on it}
  teach: {label: Rehearse first, about: "two minutes in which everyone tries a night's choice, and one trial"}
  hands_free: {label: Hands-free, about: "paper cards and whispers for whoever has no phone; a neighbour may hear a whisper"}
  phones: {label: Phones, about: "cards, night choices and captions on each player's own"}
  paper: {label: Paper cards, about: you deal the printed game by hand}
  pace:
    label: Time for a choice at night
    choices: {brisk: "Brisk: 7 seconds", normal: "Normal: 10 seconds", slow: "Slow: 15 seconds"}
  minutes:
    label: Length of a game
    about: the cards, pace, timers and rules are set to fit it
    choices: {0: No limit, 5: 5 minutes, 10: 10 minutes, 15: 15 minutes, 20: 20 minutes, 25: 25 minutes, 30: 30 minutes,
      35: 35 minutes, 40: 40 minutes, 45: 45 minutes, 50: 50 minutes, 55: 55 minutes, 60: 60 minutes}
  day_minutes:
    label: Length of a day
    choices: {1: 1 minute, 2: 2 minutes, 3: 3 minutes, 4: 4 minutes, 5: 5 minutes, 8: 8 minutes, 12: 12 minutes}
  script:
    label: The story
    choices: {classic: "Classic: a village in the woods", wedding: "Wedding: wolves at the reception"}
  couple: {label: The happy couple, about: "as it is to be said, such as Noor and Yves; or leave it empty"}
  place: {label: The place, about: "such as the Old Mill; or leave it empty"}
  large_text: {label: Large text, about: "less on the laptop's screen, and bigger"}
  plain: {label: Plain lines, about: "for a screen reader; needs paper cards, phones or earbuds"}
  eyes_open: {label: Eyes-open night, about: for deaf players; everyone needs a phone}
  quick_night: {label: Quick night, about: "everyone needs a phone; all tap at once, with eyes open"}
  switch: {label: One switch, about: "the choices are read out, and Space picks one"}
  more_time:
    label: Extra time for everything
    choices: {1: None, 1.5: Half as much again, 2: Twice as long}
  push_to_talk: {label: Push to talk, about: "for a loud room; press Space, then speak"}
  night_voice: {label: Voice at night, about: "neighbours may overhear a whisper, and learn a secret"}
  volume:
    label: Volume
    choices: {0.5: Soft, 1: Normal, 1.5: Loud}
  speed:
    label: Speed of the voice
    choices: {0.85: Slow, 1: Normal, 1.25: Quick}
  speaker: {label: Speaker}
  microphone: {label: Microphone}
