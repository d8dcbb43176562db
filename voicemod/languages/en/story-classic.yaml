# What the storyteller adds to the classic script at a live table. docs/scripts.md says when each remark is made.
# A frame holds a line's facts and its cue, which never change. {text} is where a remark goes.
frames:
  welcome: "Welcome to Wedding Werewolf. {text}"
  evening.begins: "The table is set. {text}"
  night.first: "{text} Everyone, close your eyes, and pat your knees."
  night.falls: "Night {n}. {text} Close your eyes, and pat your knees."
  werewolf.ask: "{text} Agree on one victim, not a wolf."
  seer.ask: "{text} Choose another player."
  sentinel.ask: "{text} Guard someone new. It may be you."
  dawn: "{text} Everyone, open your eyes."
  night.quick: "Night {n}. {text} Eyes on your own phone, and on nothing else."
  dawn.quick: "{text} Everyone, look up."
  dawn.quiet: "{text} Nobody went out in the night."
  out.night: "{text} {a} is out."
  day.begins: "Day {n}. {text}"
  nominated: "{a} nominates {b}. {text} Is there a second?"
  nominated.unnamed: "{a} is nominated. {text} Is there a second?"
  trial.begins: "{text} {a} is on trial."
  vote.defence: "{a}, your final defence. {text}"
  vote.convicted: "{n} of {m}. {text} {a} is convicted."
  vote.spared: "{n} of {m}. {text} {a} is spared."
  out.convicted: "{text} {a} is out."
  reveal.card: "{a} was {card}. {text}"
  reveal.card_wolf: "{a} was {card}, on the wolves' side. {text}"
  reveal.card_wolf.werewolf: "{a} was {card}! {text}"
  reveal.card_village: "{a} was {card}, not a wolf. {text}"
  reveal.card_village.villager: "{a} was {card}. {text}"
  reveal.wolf: "{a} was on the wolves' side. {text}"
  reveal.village: "{a} was not a wolf. {text}"
  dusk: "{text} The day ends with no conviction."
  ending.village: "{text} The village wins!"
  ending.wolves: "{text} The pack wins!"
  over.goodbye: "{text} Good night."

# A remark under `any` must be true whenever its line is said. At dawn nobody knows who or what struck.
remarks:
  welcome:
    couple: ["The whole village is here for {couple}, and so are the wolves."]
    place: ["Something has been howling near {place}."]
  evening.begins:
    couple: ["Here we go, in honour of {couple}."]
  night.first:
    any:
      - "A new village, and the same old moon."
      - "All is forgiven, and night falls again."
      - "Fresh cards, fresh alibis. Night falls."
    place: ["Night falls on {place}."]
  night.falls:
    any:
      - "The owls clock in."
      - "Fog fills the lane."
      - "The inn stops serving."
      - "Even the dogs are hiding."
      - "That was only the wind."
      - "A gate creaks somewhere."
      - "The last candle gives up."
      - "The sheep count you."
      - "Check under the bed."
      - "The forest leans closer."
      - "The clock strikes thirteen."
      - "Sweet dreams, if any."
    wolf:
      - "One wolf fewer at the door."
      - "The pack has a grudge now."
      - "You have earned your sleep."
      - "The howling is a voice short."
    innocent:
      - "Sleep on that, if you can."
      - "The wolves thank you for your help."
      - "Nobody mention the trial."
      - "Tomorrow, try a wolf."
    nobody:
      - "All that talk, and no conviction."
      - "The wolves admire your restraint."
    place: ["The lights go out at {place}.", "The moon finds {place}."]
  werewolf.ask:
    any:
      - "Supper time."
      - "So many doors."
      - "Quiet paws, now."
      - "Who talked too much?"
      - "The moon is on your side."
      - "Somebody left a window open."
      - "No squabbling."
      - "What big teeth you have."
      - "Follow your noses."
      - "Lying is hungry work."
      - "Who snores the loudest?"
      - "The larder is open."
      - "Mind your table manners."
      - "Time to huff and puff."
      - "Off with the sheep's clothing."
  seer.ask:
    any:
      - "Polish the crystal."
      - "Who smiled too much?"
      - "The stars are gossiping."
      - "Trust that hunch."
      - "One peek, one soul."
      - "The candle leans."
      - "Who was too quiet?"
      - "The cards are restless."
      - "Look behind a face."
      - "The well shows the truth."
      - "Whose shadow has ears?"
      - "The spirits are listening."
      - "Doubt a friend."
      - "Your third eye itches."
  sentinel.ask:
    any:
      - "Take up your lantern."
      - "It is a cold watch."
      - "Who looks tasty?"
      - "Boots on."
      - "One door, one guard."
      - "Think like a wolf."
  dawn:
    any:
      - "The milk cart rattles by."
      - "Somebody is burning the toast."
      - "The birds know nothing."
      - "Morning, like it or not."
      - "The mill wheel turns again."
      - "There are tracks in the frost."
      - "The moon slinks off."
      - "The kettle is on."
      - "The geese are up, and furious."
      - "Shutters bang open."
      - "The fog lifts."
      - "The cows want milking."
      - "What a lovely day for a trial."
      - "The bell rings for breakfast."
      - "The owls clock out."
      - "Sunlight, at last."
    place: ["The sun rises on {place}.", "It is morning at {place}."]
  dawn.quiet:
    any:
      - "The gravedigger sleeps in."
      - "Every chimney smokes."
      - "Well, this is suspicious."
      - "Porridge for everyone."
    again:
      - "That is {count} quiet nights in a row."
      - "{count} nights running! The gravedigger wants other work."
  out.night:
    any:
      - "One bowl of porridge goes cold."
      - "A door hangs open."
      - "The cat came home alone."
      - "Two boots, and nobody in them."
      - "The milk is still on one step."
      - "A lantern lies in the lane."
      - "One knock gets no answer."
      - "The bell tolls once."
      - "A nightcap floats in the pond."
      - "The gravedigger was up early."
      - "There is a cottage to let."
      - "One candle burned right down."
    first:
      - "Somebody had to be first."
      - "So it begins."
      - "And it was such a nice village."
    another:
      - "And that is not all."
      - "It gets worse."
      - "Keep your hats off."
    accuser:
      - "The one who accused {who} has gone quiet."
      - "One day you accuse {who}, and the next, this."
      - "Somebody will not be accusing {who} again."
    spared:
      - "Spared by day, but not by night."
      - "Your mercy lasted until bedtime."
  day.begins:
    any:
      - "Who slept a little too well?"
      - "Look your neighbour in the teeth."
      - "Who skipped breakfast?"
      - "Alibis, please."
      - "The quiet ones worry me."
      - "The loud ones worry me."
      - "Whose boots are muddy?"
      - "Everyone looks innocent. Odd."
      - "Who has changed their story?"
      - "Be nosy."
      - "Who agrees with everybody?"
      - "The square is yours."
    village_won: ["The village won last time. No pressure.", "The wolves lost last time, and they remember."]
    wolves_won: ["The wolves won last time. Do better.", "The last village was eaten. Just saying."]
    lone_winner: ["{who} won the last game alone. Bear that in mind.", "Last time, {who} beat you all."]
    few:
      - "Only {count} of you are left."
      - "{count} left, and nowhere to hide."
      - "Down to {count}. Choose well."
      - "Just {count} chairs. How cosy."
    half: ["Half the village is gone.", "Half of you are in the churchyard."]
    spared:
      - "Yesterday you spared {who}. Any regrets?"
      - "{who} survived a trial, and then the night."
      - "{who} was spared yesterday, and knows by whom."
    couple: ["{couple} would like this settled.", "Find the wolves, for the sake of {couple}."]
  nominated:
    revenge: ["Tit for tat.", "The favour is returned.", "This is a feud now."]
    again: ["Not for the first time.", "Persistent!", "That grudge has legs."]
    spared: ["You spared that one before.", "So much for mercy.", "Once was not enough."]
  trial.begins:
    any:
      - "Order!"
      - "All rise."
      - "Fetch the stool."
      - "Hats off."
      - "Gather round."
      - "Pitchforks down."
      - "Ring the bell."
      - "Wake the judge."
      - "To the square!"
      - "Settle down."
      - "Wigs on."
      - "Hear ye!"
      - "Make way."
      - "Court is open."
      - "Knitting away."
      - "Bar the gate."
      - "No heckling."
      - "Step forward."
    again: ["A familiar face.", "Back so soon?", "You know where to stand."]
    second: ["Next!", "The stool is still warm.", "Let us try another."]
    claimed: ["We were told this is {claim}.", "So, is this really {claim}?"]
  vote.defence:
    any:
      - "Make it count."
      - "Look innocent."
      - "No growling."
      - "Tears may help."
      - "Deep breath."
      - "We are all ears."
      - "Be brief."
      - "Charm them."
      - "Begging is allowed."
      - "No pressure."
  vote.convicted:
    all: ["Unanimous, the accused included!", "Every single hand."]
    all_but_one: ["All but one.", "One lonely voice for mercy.", "Very nearly everyone."]
    close: ["Not a vote to spare.", "Only just.", "By a whisker.", "Every hand mattered.", "Just enough."]
  vote.spared:
    none: ["Not one hand.", "Even the accusers gave up."]
    close: ["One vote short!", "By a hair.", "That was close.", "One more would have done it."]
    wide: ["Hardly a ripple.", "The case falls flat.", "Nowhere near.", "Pitchforks droop."]
  out.convicted:
    any:
      - "The gate swings shut."
      - "Pack a sandwich."
      - "There is no appeal."
      - "Leave the key under the mat."
      - "The cart is waiting."
      - "Over the bridge, and away."
      - "Somebody feed the cat."
      - "The forest is that way."
      - "No hard feelings."
      - "The crowd parts."
      - "Mind the step."
      - "Do write."
    accuser: ["Once an accuser, and now this.", "What goes around comes around."]
    spared: ["Lucky once, but not twice.", "Mercy has run out."]
  reveal:
    lied: ["And claimed to be {claim}!", "So much for being {claim}.", "That tale of being {claim}? A fib."]
    truthful: ["Just as we were told.", "It was the truth all along.", "You were told, you know."]
    turned: ["Somebody changed sides!", "It did not start out that way."]
    spared: ["And you spared that one once!", "To think that you let that one go."]
    caught: ["Well spotted, {who}.", "{who} called it.", "Take a bow, {who}."]
    wronged: ["Anything to say, {who}?", "That was your idea, {who}.", "{who} studies the floor."]
    wolf: ["That explains the fleas.", "Good riddance.", "One howl fewer.", "And such good manners.", "Got one!"]
    innocent: ["What a pity.", "Gone too soon.", "Not a fang in sight.", "A moment's silence.", "Alas."]
    villager:
      - "Only ever wanted a quiet life."
      - "Grew lovely turnips."
      - "No secrets at all."
      - "Always returned a ladder."
      - "The choir is one short."
      - "Who will water the beans?"
      - "Harmless as a bun."
      - "Afraid of poodles, even."
      - "Made excellent jam."
      - "The hens will be upset."
      - "Salt of the earth."
      - "Never bit anyone."
      - "Owed nobody a penny."
      - "The darts team mourns."
    werewolf:
      - "So that is where the sheep went."
      - "The ears were a clue."
      - "That was no fur coat."
      - "Bad dog."
      - "The postman can relax."
      - "No more midnight snacks."
      - "And you lent that one sugar."
      - "The moon loses a fan."
    actress: ["Curtain, and no encore."]
    advocate: ["The defence rests."]
    ai: ["Switched off, and not on again."]
    assistant_seer: ["Such a promising career."]
    auditor: ["The account is closed."]
    baby: ["It was way past bedtime."]
    baker: ["And will not rise again."]
    bride: ["The bouquet falls, and nobody catches it."]
    copycat: ["Often imitating, never replaced."]
    cryptographer: ["The last words were in code."]
    cub: ["Those were only the milk teeth."]
    cult_leader: ["The robes are not refundable."]
    deadliest: ["The title is now vacant."]
    governor: ["The term ends early."]
    groom: ["Death did them part."]
    hunter: ["And never went anywhere unarmed."]
    influencer: ["Thoughts, prayers and likes."]
    lone_wolf: ["Alone at last."]
    loyalist: ["Faithful to the end."]
    mayor: ["There will be an election."]
    nemesis: ["The grudges live on."]
    optimist: ["And is sure it is for the best."]
    preacher: ["Here ends the sermon."]
    preachers_wife: ["The bake sale is cancelled."]
    redshirt: ["The shirt was a warning."]
    ring_bearer: ["Has anyone seen the rings?"]
    russian_spy: ["The embassy denies everything."]
    seer: ["And did not see that coming."]
    sentinel: ["The long watch is over."]
    siren: ["That was the last verse."]
    spy: ["No more peeking."]
    twinkle_toes: ["The dance is done."]
    doctor: ["No second opinion."]
    mason: ["The lodge lowers its trowels."]
    tanner: ["And never liked it here anyway."]
    witch: ["Do not drink anything in that kitchen."]
  dusk:
    any: ["The pitchforks go back in the shed.", "Much talk, little done.", "The judge goes fishing."]
  ending.village:
    any:
      - "No wolf is left, and the sheep throw a party."
      - "Unbar the doors! That was the last wolf."
      - "The moon rises, and nothing howls."
    couple: ["No wolf is left, and {couple} can sleep in peace."]
  ending.wolves:
    any:
      - "Nobody is left but wolves, picking their teeth."
      - "The village is under new management."
      - "Such lovely neighbours. Such big teeth."
    place: ["The wolves have {place} to themselves."]
  over.goodbye:
    couple: ["Thank you for playing, and three cheers for {couple}!"]
