# What the storyteller adds to the wedding script. Frames and remarks that are not here are the classic ones.
frames:
  welcome: "Dearly beloved, welcome to Wedding Werewolf. {text}"
  nominated: "{a} objects to {b}. {text} Is there a second?"
  vote.defence: "{a}, your speech. {text}"

remarks:
  welcome:
    couple: ["We are gathered here for {couple}. Some of us are gathered for dinner."]
    place: ["The staff at {place} accept no liability."]
  evening.begins:
    couple: ["The first dance is for {couple}. The rest is for survival."]
  night.first:
    any:
      - "Another wedding, and the same band. Night falls."
      - "New guests, old grudges. The hotel goes dark."
      - "The rehearsal dinner is over, and night falls."
    place: ["The band packs up, and the lights go out at {place}."]
  night.falls:
    any:
      - "The disco ball stops."
      - "The fairy lights fail."
      - "Someone put Grandpa to bed."
      - "The ice swan drips."
      - "The night porter is asleep."
      - "The conga has dispersed."
      - "Drink some water."
      - "That howl was not karaoke."
      - "The marquee flaps."
      - "Do not disturb."
      - "The minibar hums."
      - "Ties off, chains on the doors."
    wolf:
      - "One gatecrasher fewer."
      - "That deserves a nightcap."
      - "The wolves' table has a gap."
      - "Security is very proud of you."
    innocent:
      - "That will come up at Christmas."
      - "The wolves send a thank-you card."
      - "That one had an invitation."
      - "Somebody should send flowers."
    nobody:
      - "Too polite to throw anyone out."
      - "All speeches, and no verdict."
    place: ["They are locking up at {place}.", "Something pads through {place}."]
  werewolf.ask:
    any:
      - "Room service."
      - "Chicken, fish or cousin?"
      - "Napkins on."
      - "Whose speech ran long?"
      - "The canapés were tiny."
      - "Consult the seating plan."
      - "Something borrowed, something chewed."
      - "Mind the hired suits."
      - "Time for the midnight snack."
      - "Who took the last profiterole?"
      - "The kitchen never closes."
      - "You have the master key."
      - "Who goes with red wine?"
      - "Start with the outside fork."
      - "Save room for cake."
      - "Your table is ready."
  seer.ask:
    any:
      - "Lift one veil."
      - "Who is blurry in the photos?"
      - "Gaze into the champagne."
      - "Who sheds on the chairs?"
      - "Check the guest book."
      - "Who ordered the steak raw?"
      - "Whose plus-one is that?"
      - "The disco ball knows."
      - "Who avoids the silverware?"
      - "Read the confetti."
      - "Who brought no present?"
      - "Aunts always know."
      - "Whose tailcoat wags?"
      - "Peek at one place card."
      - "Who howled at the hymn?"
  sentinel.ask:
    any:
      - "Patrol the corridor."
      - "Walk somebody to their room."
      - "Who looks tasty?"
      - "Ushers never sleep."
      - "One door, one chair."
      - "Think like a wolf."
  dawn:
    any:
      - "Housekeeping!"
      - "The coffee has arrived."
      - "The flower girl found a drum."
      - "The florist is shouting."
      - "There is a shoe in the fountain."
      - "The organist is practising."
      - "This is your wake-up call."
      - "The caterers drop a tray."
      - "An aunt opens all the curtains."
      - "The bacon is going fast."
      - "Somebody is testing the microphone."
      - "There is confetti in the eggs."
      - "The peacocks are screaming."
      - "The hairdresser is early."
      - "Aspirin is on the terrace."
      - "The doves have got loose."
    place: ["Good morning from {place}.", "The sun climbs over {place}."]
  dawn.quiet:
    any:
      - "The caterer's numbers stand."
      - "Not a croissant to spare."
      - "Everyone made the photo."
      - "Only dignity was lost."
    again:
      - "{count} quiet nights in a row. The planner weeps for joy."
      - "That is {count} nights running. We may run out of cake."
  out.night:
    any:
      - "One place card is face down."
      - "A hat floats in the fountain."
      - "One room has checked out early."
      - "A coat is never collected."
      - "The group photo just got easier."
      - "One glass is still full."
      - "A single shoe, on the dance floor."
      - "The flowers will do for both occasions."
      - "One thank-you card fewer to write."
      - "There is more room at the top table."
      - "One breakfast tray is untouched."
      - "The conga is a little shorter."
      - "A hired suit will be late back."
    first:
      - "Every wedding has one hiccup."
      - "And it was all going so well."
      - "The first change to the seating plan."
    another:
      - "And another cancellation."
      - "Do not put the tissues away."
      - "The planner sits down. There is more."
    accuser:
      - "The one who objected to {who} now holds their peace."
      - "One day you object to {who}, and the next, this."
      - "There will be one objection fewer to {who}."
  day.begins:
    any:
      - "Bride's side, groom's side, or wolves'?"
      - "Who is not hungry this morning?"
      - "Smile for the camera. Show the teeth."
      - "So, how do you know the couple?"
      - "There is fur on the dance floor."
      - "Small talk, big questions."
      - "Who left the party early?"
      - "Somebody chewed the bouquet."
      - "Gossip is now being served."
      - "Is that really wine on that cuff?"
      - "Nobody has that many cousins."
      - "For better or for worse, discuss."
    village_won: ["The last wedding went ahead. No pressure.", "The wolves lost last time, and came back hungry."]
    wolves_won: ["The wolves won last time. Do better.", "At the last wedding, the guests were eaten."]
    few:
      - "Only {count} guests are left."
      - "{count} guests. We call that intimate."
      - "Down to {count}. One taxi would nearly do."
      - "A table for {count}, please."
    half: ["Half the guest list is gone.", "Half of you are gone, so it is two slices each."]
    couple:
      - "{couple} did not pay for wolves."
      - "{couple} ask you to keep smiling."
      - "Do it for {couple}."
  nominated:
    any:
      - "A fork drops."
      - "Bold."
      - "Hats turn."
      - "Oh dear."
      - "An aunt faints."
      - "The band stops."
      - "In church, too."
      - "Goodness."
      - "Awkward."
      - "Keep filming."
      - "Gloves off."
      - "A scene!"
      - "Ouch."
      - "Pearls are clutched."
      - "Before the cake?"
      - "Nothing personal."
      - "Families!"
      - "How festive."
      - "Scandal."
      - "Well, I never."
    revenge: ["Tit for tat.", "The toast is returned.", "Who seated those two together?"]
  trial.begins:
    any:
      - "Forks down."
      - "Please be seated."
      - "Stop the music."
      - "Clear the floor."
      - "Hold the soup."
      - "Spotlight, please."
      - "Ushers!"
      - "Tap a glass."
      - "Up the aisle."
      - "Pray silence."
      - "The cake can wait."
      - "Hats off."
      - "Children, outside."
      - "Drum roll."
      - "Gather round."
      - "Cameras ready."
      - "No heckling."
      - "Pause the buffet."
      - "Be upstanding."
    again: ["An encore.", "Back so soon?", "You know where to stand."]
    second: ["Next!", "The second course.", "Change partners."]
  vote.defence:
    any:
      - "Keep it clean."
      - "Look innocent."
      - "No growling."
      - "Tears may help."
      - "Thank the caterers."
      - "From the heart."
      - "No slides."
      - "Charm them."
      - "Skip the poem."
      - "No pressure."
  vote.convicted:
    wide: ["A landslide.", "Both families agree, for once.", "More hands than for the bouquet.", "Not even close."]
  vote.spared:
    wide: ["Hardly a ripple.", "Flat as old champagne.", "Nowhere near.", "Objection overruled."]
  out.convicted:
    any:
      - "The ushers close in."
      - "Here is your coat."
      - "Leave the centrepiece."
      - "No cake for you."
      - "We are keeping the present."
      - "Cropped from the photos."
      - "Down the aisle, the wrong way."
      - "The band plays something sad."
      - "No confetti for this exit."
      - "Hand back the buttonhole."
      - "Out through the kitchens."
      - "It was lovely to have you."
    couple: ["{couple} thank you for coming.", "With love from {couple}: goodbye."]
  reveal:
    wolf: ["That explains the buffet.", "Never even replied.", "One howl fewer.", "And such a good dancer.", "Got one!"]
    villager:
      - "Only came for the cake."
      - "And bought such a nice toaster."
      - "Drove six hours for this."
      - "Replied on time, too."
      - "Cried at the vows."
      - "Had ordered the vegetarian."
      - "Knew all the dances."
      - "Bought a new hat specially."
      - "Helped to stack the chairs."
      - "Granny's favourite."
      - "Booked the room until Sunday."
      - "Never bit anyone."
      - "Had a lovely speech ready."
      - "Even gave cash."
    werewolf:
      - "So that is where the roast went."
      - "That was no fur stole."
      - "Hence the tailcoat."
      - "Bad dog."
      - "Caught the bouquet by mouth."
      - "No wonder the singing was odd."
      - "And you shared a taxi."
      - "Friend of neither family."
    baby: ["The invitation did say no children."]
    baker: ["Now who will finish the cake?"]
    bride: ["On her wedding day! The bouquet falls, and nobody catches it."]
    groom: ["Till death did them part. It was quick."]
    hunter: ["It is a shotgun wedding after all."]
    influencer: ["The wedding hashtag falls silent."]
    preacher: ["Can anyone else do a ceremony?"]
    ring_bearer: ["Please tell me somebody has the rings."]
    siren: ["We need a new wedding singer."]
    twinkle_toes: ["That was the last dance."]
  dusk:
    any: ["Everyone holds their peace.", "The buffet opens, and justice can wait.", "The band strikes up."]
  ending.village:
    any:
      - "No wolf is left. Cut the cake!"
      - "That was the last wolf. You may all kiss somebody."
      - "Ring the bells, for the wolves are gone."
    couple: ["No wolf is left. Raise your glasses to {couple}!"]
  ending.wolves:
    any:
      - "Only wolves are left, and they compliment the catering."
      - "The wolves have the last dance."
      - "A beautiful wedding. Delicious, even."
    place: ["The wolves give {place} five stars."]
  over.goodbye:
    couple: ["Thank you for coming. One last toast: to {couple}!"]
