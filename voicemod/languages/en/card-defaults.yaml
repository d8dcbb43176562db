# The words that a card gets for whatever its entry leaves unsaid. They also fix the keys and blanks of its `lines`.
# <name> is the card's name, <plural> its plural, and <holders> the one of them that its call needs. <found> is the card
# that an action finds, and <count> a number from the entry. The blanks in braces are a script's.

call:
  open: "<holders>, open your eyes."
  close: "<holders>, close your eyes."

# By what an action does. In a call with several actions, all but `close` have the action's name in front.
night:
  guard:
    label: Guard
    ask: "Choose a player to guard tonight."
    recap: "{a} guards {b}."
  guard.victim:
    label: Save the victim
    ask: "Do you save the pack's victim, if there is one?"
    victim: "The pack goes for {a}."
    no_victim: "The pack goes for nobody."
    recap: "{a} saves {b}."
  inspect:
    label: Inspect
    ask: "Choose a player, and see whether they are a wolf."
    guess: "Then Enter, and your guess: one for wolf, zero for not."
    yes: "{a} is a wolf."
    no: "{a} is not a wolf."
    recap: "{a} looks at {b}."
  inspect.card:
    label: Inspect
    ask: "Choose a player, and see whether they are the <found>."
    guess: "Then Enter, and your guess: one for the <found>, zero for not."
    yes: "{a} is the <found>."
    no: "{a} is not the <found>."
    recap: "{a} looks at {b}."
  kill:
    label: Put a player out
    ask: "Who is to go out tonight, if anyone?"
    recap: "{a} strikes at {b}."
  convert:
    label: Convert
    ask: "Whom do you bring over to the wolves, if anyone?"
    tap: "If you converted someone, tap their shoulder. Whoever is tapped wakes with the wolves from now on."
    converted: "You have been converted. You keep your card, but wake and win with the wolves."
    recap: "{a} converts {b}."
  bind:
    label: Bind two players
    ask: "Choose two different players to bind together."
    tap: "<holders>, tap those two on the shoulder."
    meet: "If you were just tapped, look up and find your partner."
    close: "<holders>, and any partners, close your eyes."
    bound: "You are bound to {a}. If one of you goes out, so does the other."
    grief: "{a} cannot live without a partner, and is out too. Die as dramatically as you can."
    recap: "{a} binds {b} to {c}."
  meet.own:
    ask: "Find one another, and remember those faces."
    met: "<plural>: {names}."
  meet:
    ask: "Wolves, keep your eyes shut, and raise a thumb to be seen."
    ask.all_phones: "Your phone shows who the wolves are."
    close: "Thumbs down. <holders>, close your eyes."
    close.all_phones: "<holders>, close your eyes."
    met: "The pack: {names}."
  meet.card:
    ask: "<found>, keep your eyes shut, and raise a thumb to be seen."
    ask.all_phones: "Your phone shows who the <found> is."
    close: "Thumbs down. <holders>, close your eyes."
    close.all_phones: "<holders>, close your eyes."
    met: "<found>: {names}."
    nobody: "There is no <found> among the living."

# A refusal cannot be told to everyone, so each question is followed by its limits.
limits:
  others: "Not yourself."
  non_wolves: "Not a wolf."
  not_next_night: "Not last night's choice."
  never: "Never the same player twice."
  once: "Once a game."
  uses: "<count> times a game."
  agree: "You must agree."
  yesno: "One is yes."

day:
  show:
    request: "{a} wants to show the card of the <name>."
    used: "{a} is the <name>."
  show.votes:
    request: "{a} wants to show the card of the <name>."
    used: "{a} is the <name>. That hand now counts as <count>."
  kill:
    request: "{a} wants to play the <name>, and put {b} out."
    used: "{a} is the <name>, and turns on {b}!"
    struck: "{a} falls, and is out."

# A power's entry in a menu, and how it is asked for. {0} is its user. See docs/dev/wordings.md.
powers:
  show:
    label: Show the <name>
    wordings: ["{0} is the <name>"]
  kill:
    label: Put a player out as the <name>
    wordings: ["{0} is the <name> and (picks|shoots|kills) {1}"]

votes:
  weighs: "{a} shows the card of the <name>. That hand counts as <count>."

survives:
  joins_wolves:
    turned: "You are on the wolves' side now. Wake with the pack."
  out_next_dawn:
    wounded: "You have survived, but you will be out at the next dawn."

wins_alone:
  first_out:
    ending: "First to fall, exactly as planned. The <name> ends the game."
  convicted:
    ending: "That is just what the <name> wanted, and the game ends here."
  last_living:
    ending: "Nobody is left but the <name>."

# The wolves' ending, while a card that is no wolf and wins with them is living.
ally:
  allied: "Only wolves and their allies are left. The pack wins!"
