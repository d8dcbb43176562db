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
