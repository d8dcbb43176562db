# Words that only the recap and the printed sheet need. All else comes from the script and the cards.
footer: Made by voicemod. Wedding Werewolf is a trademark of FOMO LLC, with which voicemod is not affiliated.

recap:
  title: "Wedding Werewolf: the recap"
  back: Back to the table
  size: {one: "{players} players · 1 night", other: "{players} players · {n} nights"}
  who: Who was who
  then: ", then "
  seat: "Seat {n}"
  sides: {wolf: wolf, turned: turned wolf, village: not a wolf}
  out: "Out:"
  survived: Survived
  won: Won
  nobody: nobody
  turns: The best turns
  breaches: Breaches of duty
  chapters: Night by night
  secret: secret
  guilty: "Guilty:"
  spare: "Spare:"
  hands: "Hands counted:"
  with: ", with "

timeline:
  # By event, with the blanks of a script. For a private event, {a} is the one who was told.
  lines:
    nominated: "{a} nominates {b}."
    nominated.unnamed: "{a} is nominated."
    seer.yes: "{a} looks at {b}, and sees a wolf."
    seer.no: "{a} looks at {b}, and sees no wolf."
    russian_spy.no: "{a} looks for the Seer, and it is not {b}."
    russian_spy.yes: "{a} looks for the Seer, and finds {b}."
    actress.used: "{a} is the Actress, and trades the card."
    note.turned: "{a} joins the wolves."
    baby.used: "The Baby cries, and the night is cut short."
    ring_bearer.grief: "{a} wore the other ring, and is out with a broken heart."
    note.attack.escaped: "{a} dances away from the pack."
    note.attack.failed: "The pack reported the wrong peeker, and its attack on {a} fails."
    note.attack.guarded: "The guard holds, and {a} is safe."
    note.attack.taken: "{a} falls in the place of {b}."
    note.caught: "The pack has caught {a} peeking."
    note.chose.nemesis: "{a} makes enemies of {b} and {c}."
    note.chose.preacher: "{a} converts {b}."
    note.chose.preachers_wife: "{a} turns the attack on {b}."
    note.chose.ring_bearer: "{a} binds {b} to {c}."
    actress.drawn: "{a} draws {card}."
    note.chose.baker: "{a} feeds the wolves."
    note.chose.cult_leader: "{a} recruits {b}."
    note.chose.sentinel: "{a} guards {b}."
    note.chose.siren: "{a} enthralls {b}."
    note.chose.werewolf: "The pack goes for {b}."
    note.shot: "{a} shoots {b}."
    note.no_shot: "{a} shoots nobody."
    note.letter: "{a} gives the letter {text}."

sheet:
  title: "Wedding Werewolf: how to play with voicemod"
  game: Wedding Werewolf
  heading: Talking to the moderator
  voice: By voice
  voice_how: >-
    Start with {wake}, then talk as you would to a person: these are only examples. A {name} may be a seat: “seat four”.
    When the moderator asks you something, just answer.
  quoted: “{text}”
  blanks: {player: name, players: names, number: number, card: card, letter: letter}
  pad: By number pad
  num_lock: Num Lock
  enter: Enter
  day: By day
  erase: Erase, or cancel
  nobody: Nobody
  send: Send, or skip a line
  day_how: >-
    Press a command, and the moderator asks for the rest. A player is their seat number, then {enter}. For yes, key
    {yes}, and for no, {no}. A command with no key of its own is in the list that {menu} opens.
  night: At night
  take_back: Take it back
  between: Between two seats
  night_how: >-
    When your card is called, key a seat number. No key makes a sound, and you can change your mind until the call ends.
    Key nothing to pass. For a yes, key {yes}.
  seats: The seats
  deck: The cards in this game
  cards: The cards
  rounds: "Each night the wolves take a victim. Each day one player nominates, another seconds, and all vote: more than half convicts."
  failed_trials:
    1: A conviction ends the day, and so does a failed trial.
    2: A conviction ends the day, and so does a second failed trial.
    other: A conviction ends the day, and so do {n} failed trials.
  goal: The village wins when no wolf is left, and the wolves when nobody else is.
  goal_parity: The village wins when no wolf is left, and the wolves as soon as they are half of the living.
  by_day_first: The game opens with a day.
  reveal:
    role: Whoever goes out has their card shown.
    team: Of whoever goes out, you learn only the side.
    none: Of whoever goes out, you learn neither card nor side.
  no_first_kill: There is no attack on the first night.
  wolf: Wolf
  no_wolf: Not a wolf
  spare: "{n} spare"
  not_dealt: ", not dealt"
  say: "Say:"
