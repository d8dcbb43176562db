# Words that only the pages need. The sheet's headings are in its template, and all else comes from the script.

recap:
  title: "Wedding Werewolf: the recap"
  back: Back to the table
  size: {one: "{players} players · 1 night", other: "{players} players · {nights} nights"}
  who: Who was who
  then: ", then "
  seat: "Seat {n}"
  sides: {wolf: wolf, turned: turned wolf, village: no wolf}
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
  # Said to run the table, and no part of the story. So is every `offer`.
  unsaid: [call.opens, call.closes, night.first, night.falls, dawn, day.begins, lapsed, trial.failed,
    trial.failed.several, cryptographer.used, hunter.declined]

sheet:
  # What fills a command's blanks, where that is not one player's name.
  blanks:
    hands: [number]
    vote: [names]
    claim: [name, card]
    explain: [card]
    cryptographer: [name, letter]
  left_out: [again, recap, goodbye, skip_look, redeal, time, out, last_night, accused, majority, deck, wolves]
