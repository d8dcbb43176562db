# The same game, told as a wedding weekend that is going badly. Lines that are not here are the classic ones.
extends: classic
lines:
  welcome: "Dearly beloved, welcome to Wedding Werewolf. I shall be officiating."
  intro.story: "Some of the guests are wolves. Each night they take a victim. Each day you may throw a suspect out."
  night.first: "The band packs up, and the hotel goes dark. Everyone, close your eyes, and pat your knees."
  night.falls:
    - "Night {n}. The bar is closed. Close your eyes, and pat your knees."
    - "Night {n}. Shoes off, lights out. Close your eyes, and pat your knees."
    - "The last slow dance of night {n}. Close your eyes, and pat your knees."
  dawn:
    - "Breakfast is served. Everyone, open your eyes."
    - "The church bells have no mercy. Everyone, open your eyes."
    - "The photographer wants you on the lawn. Everyone, open your eyes."
  dawn.quiet:
    - "The seating plan holds. Nobody went out in the night."
    - "Only headaches this morning. Nobody went out in the night."
  day.begins:
    - "Day {n}. Mingle, and be suspicious."
    - "Day {n}. Speak now, or forever hold your peace."
    - "Day {n}. Who invited that one?"
  dusk: "Nobody objects, and the day ends."
  nominated: "{a} objects to {b}. Is there a second?"
  trial.begins: "Glasses down. {a} is on trial."
  out.night:
    - "There is a spare slice of cake. {a} is out."
    - "{a} will not be needing the fish, and is out."
    - "A buttonhole lies on the stairs. {a} is out."
  out.convicted:
    - "{a} is struck from the guest list, and is out."
    - "A taxi is waiting. {a} is out."
  out.left: "{a} sends regrets, and is out."
  ending.nobody: "The band plays to an empty floor. Nobody is left."
  ending.village: "The last gatecrasher is gone. The village wins, and the wedding goes ahead!"
  ending.wolves: "The guests were the buffet. The pack wins!"
  vote.defence: "{a}, your speech. Make it a good one."
  time.day: "Last orders. One minute is left."
  time.day.over: "The carriages are here. Shall I end the day?"
  over.goodbye: "Thank you for coming. Mind the confetti."
  story.who: "And now, the real guest list."
  werewolf.ask:
    - "Agree on tonight's main course, who is not one of you."
    - "The buffet is open. Agree on one guest outside the pack."
  seer.ask:
    - "Choose another guest, and read their tea leaves."
    - "Whose invitation is forged? Choose another guest."
  sentinel.ask: "Chaperone one guest whom you have never guarded. It may be you."
  baker.fed: "Somebody has cut the cake! The wolves are fed, and will not hunt tonight."
  hunter.shot: "A champagne cork, at close range! {a} is out."
