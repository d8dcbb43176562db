# What a table asks about this game: the record, and the present moment. docs/dev/questions.md explains an entry.

# The players

alive:
  examples: |
    Who is still in?
    who's still alive | who is left | who's still playing | list the living players | name the survivors | who hasn't died yet | who have we still got | read out everyone who's in the game | roll call
    survivors | who remains | who's not dead | which players are still standing | tell us who is alive | who has survived so far | who's in | who can we still nominate | still alive | who is playing
    who's left in the game | who's still with us | give me the names of everyone alive | which of us are still in | who's still kicking | read me the living | who's still in | who's left
    who have we got left | who's not out yet | who is still around | who hasn't been killed
    read the roll of the living
    tell us the remaining players | who is still breathing | remind me who is in the game | who is still around | who is still going | which of us made it this far | run through the active players
    give me a headcount
  answer:
    room by_ear, living, each: "@seats.one"
    otherwise, living: "@alive"

alive.count:
  examples: |
    How many players are left?
    how many of us are still alive | how many people are still in | head count | how many are playing | how many survivors are there | what are we down to | how many players did we start with
    how many of us are there | what's the number of living players | how many people remain | how many voters are there | are there {number} of us left | how many left | how many of us remain
    how many were we at the start | how many are still standing | we're down to how many | how many alive | how many of us are left | how many players are still in | how many people are alive
    how many are we now
  answer:
    living: "{n} of the {m} players are still in."

alive.player:
  examples: |
    Is a certain player still in?
    is {player} still alive | is {player} dead | is {player} out | is {player} still in the game | is {player} still playing | did {player} die | has {player} been eliminated | did {player} survive
    am I still alive | am I dead | am I out | was {player} killed | {player} is still in, right | am I still in the game | wait, is {player} out | is {player} still with us | has {player} left the game
    {player} is dead, isn't he | is {player} leaving | did {player} get killed already | is {player} in or out | {player} still in | is {player} still in it
    {player} is out, right | is {player} playing | did {player} leave | {player} alive
    is {player} gone | has {player} been killed
  answer:
    players, in: "{a} is still in."
    players, not in: "{a} is out."
    otherwise, living: "@alive"

out:
  examples: |
    Who is out?
    who died | who's dead | who has been eliminated | list the dead | who have we lost so far | how many people are dead | who's in the graveyard | what's the body count | who isn't playing any more
    name everyone who's been killed | how many are out | casualties | who is gone | which players have died | who's been knocked out | remind us who's out | who are the ghosts | how many have we lost
    who's dead so far | who's out already | how many have died | who's been killed so far | tell me the dead | who have we lost | death toll | who's been eliminated | who's gone so far
    how many people are out | who all got killed | who's no longer in the game | who isn't in any more | who did we kill
    name the fallen | who's been voted out or killed | who are the casualties | what's the death toll | who is in the cemetery | list the departed | who is no longer with us
  answer:
    gone: "@answer.out"
    otherwise: "@answer.out.nobody"
    everyone, not in, shown: "@status.shown"
    everyone, not in, not shown, told wolf: "@reveal.wolf"
    everyone, not in, not shown, told village: "@reveal.village"

out.how:
  label: How each player went out
  examples: |
    How and when did a player go out?
    how did {player} die | when did {player} go out | what happened to {player} | why is {player} out | was {player} killed at night or voted out | which night did {player} die | who killed {player}
    did we vote {player} out | did the wolves get {player} | what day was {player} eliminated | how did I die | why am I out | how long has {player} been dead | was {player} lynched | who shot {player}
    how did everyone die | what killed {player} | did {player} die last night or the night before | was {player} eaten or voted out | which day did we vote {player} out
    how come {player} is dead | what got {player} | when did we lose {player} | did {player} go in the night | was it us or the wolves that got {player} | remind me how {player} went
    how did {player} go out | how'd we lose {player} | did {player} get eaten
    what day did {player} go | was {player} voted out
  answer:
    players, in: "{a} is still in."
    falls, cause night: "{a} went out {when}. I never say by whose hand."
    falls, cause convicted: "{a} was convicted {when}."
    falls, cause left: "{a} had to leave {when}."
    falls, cause grief: "{a} went out {when}, with a bound partner."
    falls, cause shot: "{a} was shot by {b} {when}."
    falls, cause struck: "{a} was struck by {b} {when}."
    falls, cause spent: "{a} went out {when}, by striking as {card}."
    falls, cause out: "{a} went out {when}, for a missed claim."
    otherwise: "@answer.out.nobody"

out.order:
  examples: |
    In which order did players go out?
    who died first | who was the first one out | who was the last person to die | who went out most recently | who was eliminated second | list the deaths in order | who was the first victim
    who died before {player} | who went first | who was the latest to die | who's the most recent death | who was the very first one killed | what order did people die in | who did we lose first
    who was the first to die | who died most recently | who was the last one out
  answer:
    fallen: "In order, from first to latest: {names}."
    otherwise: "@answer.out.nobody"

out.convicted:
  examples: |
    Whom have we convicted?
    who did we vote out yesterday | who got lynched | who was convicted on day {number} | who have we executed so far | did we convict anyone yesterday | who did the village kill | who went out yesterday
    who was voted off on the first day | how many people have we voted out | who did we hang last | who died during the day | who was found guilty | who did we execute yesterday
    who did the town get rid of | who got the chop yesterday | who did we kick out | who was voted out yesterday
    who was lynched on day {number}
    who have we strung up so far
  answer:
    verdicts, convicted: "{a} was convicted {when}."
    otherwise, period: "Nobody was convicted {when}."
    otherwise: "Nobody has been convicted yet."
    period, falls, not cause convicted, not cause night: "{a} also went out {when}."

last_night:
  examples: |
    What happened last night?
    who died last night | who did the wolves kill | did anyone die in the night | who was the victim | who got eaten | what happened overnight | did everybody survive the night | morning report
    who did we lose while we slept | who was killed this morning | any deaths last night | who died on night {number} | who was killed on the first night | what happened on the second night | last night
    who have the wolves killed so far | how did the night go | recap last night | I missed who died in the night | who did the werewolves get | news from the night | was anybody attacked
    did anybody die on the first night | who was found dead this morning | what did you tell us at dawn | who got killed in the night | who did we lose on night {number} | was there a kill last night
    has there been a night with no deaths | which nights did nobody die | who's been eaten so far | how many died last night | who died in the night | who did the wolves get last night
    did someone die last night | what did the wolves do last night | did the wolves kill anyone | what was the result of the night | what was this morning's news | go over the night again
    what happened the night before last | who did we wake up without | what did you announce this morning
    what did we wake up to | I was in the loo, who got eaten | who was found dead today
    night report | who was murdered | give us the morning news | who got attacked while we slept | what was the outcome of the night | what did the wolves do overnight | what was it you announced this morning
    what happened while we were asleep
    any casualties last night
  answer:
    not dawned: "No such night has ended yet."
    dawned, latest_night, night_victims: "@answer.last_night"
    dawned, latest_night, not night_victims: "@answer.last_night.nobody"
    dawned, not latest_night, night_victims: "On night {n} we lost {names}."
    dawned, not latest_night, not night_victims: "Nobody went out on night {n}."
    dawned, each, shown: "@status.shown"
    dawned, each, not shown, told wolf: "@reveal.wolf"
    dawned, each, not shown, told village: "@reveal.village"

last_night.quiet:
  examples: |
    Why did nobody go out in the night?
    why did nobody die | how come no one was killed last night | why wasn't there a victim | does no death mean someone was saved | what does it mean when nobody dies | did the wolves skip their kill
    why didn't the wolves kill anyone | how is everybody still alive | was someone protected last night | what could cause a quiet night | did the attack fail | how come we all woke up alive
    why was there no kill | nobody died, what does that mean | how can it be that nobody died
    how come everybody survived | why wasn't there a body this morning | no deaths, does that mean the doctor saved someone
    how come everyone survived the night
  answer:
    dawned, night_victims: "On night {n} we did lose {names}."
    otherwise, dawned, fed: "The wolves were fed that night, and did not hunt."
    otherwise, dawned, truce: "At this table the wolves do not hunt on the first night."
    otherwise, all stops_attack: "I never say why a night was quiet. The wolves may have passed or disagreed, or one of these cards was at work: {cards}."
    otherwise: "I never say why a night was quiet. The wolves may have passed, or failed to agree."

record.card_of:
  examples: |
    What was a player's card?
    what was {player}'s role | what was {player} | was {player} a wolf | was {player} the {card} | which side was {player} on | what did {player} turn out to be
    was {player} innocent | is {player} a villager | what role does {player} have | is {player} really the {card}
    tell me what {player} is | has {player} been revealed | was {player} good or bad | is {player} on my team | is {player} confirmed | did we get it right with {player} | was the one we voted out a wolf
    remind me what {player} was | is {player} evil | what did {player}'s card say | what was {player} in the end | was {player} actually a wolf | were we right about {player}
    what did {player} flip as | did {player} turn out to be good | what team was {player} on | was the person we lynched innocent
    was last night's victim a villager | has {player}'s card been shown | what was {player}'s card | was {player} a werewolf | was {player} one of the good ones
    what was {player} when she died | was {player} really the {card} | did we get a wolf with {player} | has {player} been shown
    which side did {player} turn out to be on
    was {player} telling the truth about being the doctor | remind me of {player}'s role
    did {player} have a power
    was {player} one of the wolves
  answer:
    meant, shown: "@status.shown"
    meant, drew: "{a} then drew a new card."
    meant, told wolf: "@reveal.wolf"
    meant, not shown, told village: "@reveal.village"
    meant, not shown, not told, in: "The card of {a} has not been shown, so that stays a secret."
    meant, not shown, not in: "The card of {a} was not shown, by this table's rules."
    otherwise: "A card that has not been shown stays a secret."
    players, in, not shown, any_claim: "{a} claimed to be {card} {when}."

record.shown:
  label: Cards shown
  examples: |
    Which cards have been shown?
    what roles have been revealed so far | what were the dead players | which cards are out | who has been confirmed | whose roles do we know | what roles have died | which characters have we lost
    list the revealed cards | has anyone shown their card | what were the roles of everyone who's out | how many villagers have died | what do we know for sure | which cards have been turned over
    what's been revealed | how many good guys have died | how many innocents have we lost | which roles are confirmed dead | what cards have we seen | have we lost any special roles
    how many non wolves are out | what roles are dead | whose cards have we seen | which roles have been shown | what were the people who died | has any card been revealed | how many good guys have we lost
    which cards are confirmed
  answer:
    everyone, shown: "@status.shown"
    everyone, not shown, told wolf: "@reveal.wolf"
    everyone, not shown, told village: "@reveal.village"
    otherwise: "No card has been shown yet."

record.holder:
  examples: |
    Who has {card}, and is that player still in?
    who is the {card} | is the {card} still alive | is the {card} dead | has the {card} been revealed | did the {card} die | who has the {card} card | do we still have a {card}
    is the {card} out | have we lost the {card} | is the {card} still in the game | which one of us is the {card} | do we know who the {card} is
    has the {card} been killed yet | is the {card} gone | has the {card} turned up yet | do we know if the {card} is dead | who turned out to be the {card} | is our {card} still around
    who's actually the {card} | who's the real {card}
    is there still a {card} among us
  answer:
    not in_game: "@answer.absent"
    holders, in: "{a} has been shown as {card}, and is still in."
    holders, not in: "{a} was {card}, and is out."
    otherwise, rule reveal role, is dealt: "Nobody has been shown as {card}, so that card is still among the living. Who has it is a secret."
    otherwise: "Nobody has been shown as {card}. Who has it, and whether they are in, is a secret."

record.powers:
  label: Powers used
  examples: |
    Which powers have been used?
    has the {card} used the power yet | did the {card} already go | does the {card} still have the ability | has anyone used a power | has the {card} fed the wolves yet | has the {card} cried yet
    which abilities are spent | is the {card}'s pardon still available | who used a card today | has the {card} been played | does the {card} have any potions left | can the {card} still use it
    who did the {card} shoot | who did the {card} pardon | has the {card} used their thing | did the {card} ever step in | have the wolves been fed yet | has anybody been shot | did the {card} ever use it
    has the {card} spent it | what powers have gone | has the {card} revealed yet | did the {card} cry at any point | was there a pardon | has the {card} swapped yet | has the {card} been used
    did the {card} use his power already | has the {card} pardoned anyone | did the {card} shoot someone | has anybody played their power | did the {card} reveal | is the {card}'s power still available
    who was shot | did the {card} feed the wolves | did the {card} strike | did the {card} cry last night | did the {card} pardon {player}
    has the {card} recruited anyone
    has the {card} done anything yet | did the {card} act already
  answer:
    powers_used, by_player: "{a} used the power of {card} {when}."
    powers_used, not by_player: "The power of {card} was used on night {n}."
    powers_used, hit: "It fell on {b}."
    otherwise, is open_power: "{card} has not used the power so far."
    otherwise, named_cards: "What {card} has done or has left is a secret."
    otherwise: "No power has been used in the open so far."

record.seats:
  label: Seats
  examples: |
    Who sits where?
    what are the seat numbers | what's {player}'s seat number | which seat is {player} | who is in seat {number} | what number am I | read out the seating order | what's my seat number
    who is player {number} | where does {player} sit | who is number {number} | what number do I press for {player} | tell us everyone's names | who is {player} | what's the seating order
    who's number {number} | what seat am I in | which number is {player} | list the seats | who's in chair {number}
    what's the order round the table | where's {player} sitting
  answer:
    players: "@practice.seat"
    otherwise, everyone: "@seats.one"

record.neighbours:
  examples: |
    Who sits next to a player?
    who is next to {player} | who are {player}'s neighbours | who's sitting beside {player} | who is on {player}'s left | who's to the right of {player} | who are my neighbours
    who was sitting either side of {player} | who sits between {player} and {player} | who comes after {player} | who are the nearest living players to {player}
    who's either side of {player} | who sat beside {player} | who's the closest living person to {player} | who's on my left | who's next to {player}
    who are the people beside {player} | who was {player} sitting next to | who's sitting next to me
    who's next to me
  answer:
    players, neighbours: "By seat, {a} sits between {b} and {c}."
    players, neighbours living: "The nearest who are still in are {b} and {c}."
    otherwise, everyone: "@seats.one"

record.singer:
  examples: |
    Who must sing today?
    who has to sing | who is enthralled | who did the {card} pick to sing | is anybody singing today | does {player} still have to sing | who sang yesterday | who's under the spell
    who had to sing yesterday | who's the singer today | who's been made to sing | who's singing today | who got enthralled | who was made to sing on day {number}
  answer:
    not period, singer: "@status.sings"
    otherwise, sang: "{a} had to sing {when}."
    period, not sang: "Nobody had to sing {when}."
    not period, not singer: "Nobody must sing today."

# The deck

deck:
  examples: |
    Which cards are in play?
    what roles are in this game | what's in the deck | list the characters | which special cards do we have | what's the setup | read out the roles | what cards were dealt | what are we playing with
    the deck | remind us of the roles | what's the line up | which roles are possible | cards in play | what characters are there tonight | how many special roles are there | how many cards are there
    what roles are we playing with | what cards are in this one | which characters are in the mix | do we get to know which cards are in the game | is the list of roles public | what's in this game
    name the cards in the deck | which roles are in play | what's in the deck this game | what characters have we got
    go through the roles again
    what roles did you put in | run through what's in the mix | which specials are we playing with
    give us the cast list | what's in the pack of cards | which roles are available
    which roles are being used
    what roles did you deal out
    what characters are knocking about
  answer:
    always: "@deck"
    pile deck: "@deck.card"
    all spare: "@deck.spare"
    pile spare: "@deck.card"

deck.has:
  examples: |
    Is {card} in this game?
    is there a {card} | do we have a {card} | are we playing with the {card} | is the {card} in the deck | was a {card} dealt | how many {card} are there | is there a {card} in this round
    did we include the {card} | how many villagers are there | how many plain villagers did we start with | how many villager cards are in the deck | is there more than one {card}
    is the {card} in play | have we got a {card} tonight | are we using the {card} | could there be two {card} | how many ordinary villagers were dealt
    does this game have a {card} | any {card} in the deck | do we even have a {card} | is anyone playing the {card} this time
    how many villagers are in the deck
    did the {card} make it into this game
    is there a cupid type card that makes lovers
  answer:
    named_cards, copies, one: "{card} is in the deck."
    named_cards, copies, not one: "The deck has {cards}."
    named_cards, is spare, not is dealt: "{card} is a spare card, and comes in only if the Actress draws it."
    named_cards, not in_game: "@answer.absent"

deck.left:
  examples: |
    Which cards may still be in?
    what roles are left | which cards are still in the game | what roles haven't been revealed | which special characters are still alive | what's left in play | which roles are unaccounted for
    what powers remain | how many villagers are left | what could the rest of us be | how many good guys are still alive | which cards haven't turned up yet | what's still out there
    which roles haven't we seen | what cards remain hidden | which specials are still unaccounted for
  answer:
    unaccounted, rule reveal role: "Among the living: {cards}."
    unaccounted, not rule reveal role: "Not shown to be out: {cards}. Some of those may be out unseen."

wolves:
  examples: |
    How many wolves are left?
    how many werewolves are still alive | are there any wolves left | have we caught a wolf yet | how many wolves have we killed | how many more wolves do we need to find | is there more than one wolf left
    wolf count | did we get all the werewolves | which wolves have been found | is it just one wolf now | are the wolves all gone | how many wolves to go
    did we get a wolf | how many wolves have we got so far | how many werewolves have we caught | how many wolves still to find | any wolves dead yet | how many wolves remain | have we killed any werewolves
    how many of the dead were wolves | how many wolves are still out there | how many wolves are out | have we got any wolves yet | is there still a wolf
    how many more do we need to catch | are we down to the last wolf
    tell us the number of werewolves | what's the wolf situation | are all the wolves gone | how many killers are among us
  answer:
    always: "@answer.wolves"
    wolf_cards, one: "The deck began with one card on the wolves' side."
    wolf_cards, not one: "The deck began with {n} cards on the wolves' side."
    everyone, told wolf: "@reveal.wolf"
    not rule reveal none, not wolves_found: "None has been found yet."

wolves.start:
  examples: |
    How many wolves did we start with?
    how many werewolves are in this game | how many wolves are in the deck | how many wolves were dealt | how many wolves are there in total | how many werewolves were there at the beginning
    what was the starting number of wolves | how many bad guys are we looking for | are there two wolves or three | how big is the pack | how many wolf cards are there
    how many werewolves are we up against
    how many werewolves at the start
    what did we begin with wolf wise
  answer:
    wolf_cards, one: "The deck began with one card on the wolves' side: {cards}."
    wolf_cards, not one: "The deck began with {n} cards on the wolves' side: {cards}."

# The court

accused:
  examples: |
    Who is nominated, or on trial?
    who is on trial | who's nominated | who are we voting on | whose trial is this | who is the accused | is anyone on trial | are there any open nominations | who's up for the vote | is {player} on trial
    is there a nomination | who's on the block | who is the defendant | am I on trial | what are the current nominations | who are we trying | is {player} nominated right now | what are we voting on
    who's being accused | are we in a trial right now | who's up at the moment | is somebody nominated | who's in the dock | whose trial are we on | is there a trial going on
    who's facing the vote | who's on trial right now | who's been nominated | who is it we're judging | are there any nominations at the moment | who's currently accused
    who are we voting about | is anybody up right now | is {player} nominated | who's on the stand right now
    who's in the hot seat
    who's on the chopping block | who is standing trial | who's on the stand | who has been charged | who is up for elimination | what's this trial about
    remind me who we're voting on | whose neck is on the line | is there a nomination hanging at the moment
  answer:
    nominees, by_player: "@status.nominated"
    nominees, not by_player: "@undo.nominated.unnamed"
    accused: "@trial.begins"
    otherwise: "@answer.no_trial"

accused.by:
  label: Nominations
  examples: |
    Who nominated whom?
    who nominated {player} | who did {player} nominate | who accused {player} | who has been nominated so far | who made the nomination
    who nominated me | who was nominated yesterday | has {player} been nominated before | list all the nominations | who put {player} on trial | who started this trial
    how many times has {player} been nominated | who did {player} accuse on day {number} | whose nomination was it | who has made accusations today | who hasn't been nominated yet
    has anyone been accused today | who's been accused the most | did {player} ever accuse anybody | who put {player} up
    who has {player} pointed at so far | has anybody nominated {player} | what nominations have there been | who has nominated the most
    did you get my nomination | who accused {player} yesterday | who nominated {player} today
    who was nominated on day {number} | who nominated first
    who did {player} accuse before he died | did you hear me nominate {player} | who started the case against {player}
    whose idea was it to put {player} up | who went after {player} yesterday | who started this against me
    who started the thing against {player} | Who has {player} gone after so far
    whose idea was it to try {player} | who's {player} nominated
    did I nominate anybody
  answer:
    nominations, by_player: "{a} nominated {b} {when}."
    nominations, not by_player: "{a} was nominated {when}, by somebody who gave no name."
    otherwise, players: "I have no such nomination on record for {a}."
    otherwise, period: "Nobody was nominated {when}."
    otherwise: "Nobody has been nominated yet."

record.seconds:
  label: Seconds
  examples: |
    Who seconded?
    who seconded {player} | who seconded the nomination | did anyone second | who was the second on {player}'s trial | has it been seconded | who backed the accusation against {player}
    did {player} second it | who seconded yesterday | whose nomination did {player} second | who gave the second | has {player} seconded anything | who supported that nomination
    who nominated and who seconded | was it {player} or {player} who backed it | {player} seconded, right | did you get my second | who keeps seconding | did {player} second anyone yesterday
    has somebody seconded yet | who was the seconder | who seconded that | has that been seconded
    was there a second | who seconded yesterday's trial | who backed {player} up | did anybody second it
    did that ever get a second
    did {player}'s nomination get a second
  answer:
    seconds, by_player: "{a} seconded the trial of {b} {when}."
    seconds, not by_player: "The trial of {a} was seconded {when}, by somebody who gave no name."
    nominee: "The nomination of {a} has no second yet."
    otherwise, players: "I have no such second on record for {a}."
    otherwise: "I have no second on record for that."

record.votes:
  label: Votes
  examples: |
    Who voted guilty?
    who voted for {player} | who voted against {player} | who voted to convict {player} | who put their hand up for {player} | who voted to spare {player} | who voted not guilty | who voted guilty yesterday
    who voted {player} out | how did everyone vote | read out the last vote | who didn't vote for {player} | who wanted {player} dead | who voted to save {player} | give us the voting record
    who raised a hand in the last trial | what was the vote on {player} | how many voted guilty | what was the count last time | how close was the vote | what was the result of the vote
    how many votes did {player} get | what was the tally | who voted for me | what was the count on {player} | how did the vote go | what were the numbers in {player}'s trial | who had their hands up
    was it unanimous | who tried to save {player} | who voted innocent | what was the split | who was against {player} | how many hands were there yesterday
    who kept their hand down | which people voted to kill {player} | was it {number} votes or {number} | who voted against {player} yesterday | who voted guilty on {player} | who spared {player}
    what was the vote yesterday | how many hands went up for {player} | was {player}'s vote close | who didn't put a hand up | what was the last vote
    how many voted to spare | was that {number} guilty or {number}
    that was five to four last time wasn't it | Six guilty three spare, that was yesterday's, right
    what were the numbers yesterday
  answer:
    tallies, named, voters: "In the trial of {accused} {when}, {n} of {m} votes were for guilty: {names}."
    tallies, named, sparers: "For sparing {accused}: {names}."
    tallies, named, not voters: "In the trial of {accused} {when}, nobody voted guilty."
    tallies, not named: "In the trial of {accused} {when}, {n} of {m} votes were for guilty. I was given a count, and not the names."
    otherwise, players: "There has been no such vote on {a}."
    otherwise, period: "There was no vote {when}."
    otherwise: "There has been no vote yet."

record.voted:
  examples: |
    How did a player vote?
    how did {player} vote | who did {player} vote for yesterday | did {player} vote guilty | did {player} vote for {player} | what's {player}'s voting record
    has {player} ever voted guilty | did {player} put a hand up | who has {player} voted against | how did I vote last time | did {player} vote to spare {player} | has {player} always voted innocent
    what did {player} vote in the first trial | read me {player}'s votes | has {player} voted guilty every time | did {player} vote for her own conviction
    what did {player} vote last time | have you got me down as guilty | did {player} raise a hand yesterday | how has {player} been voting | was {player} one of the guilty votes
    did {player} get to vote before dying | what was my vote | did you count my vote as guilty | did {player} vote against {player} | did {player} vote to convict {player}
    what's {player}'s vote history | has {player} ever voted to spare | which way did {player} go on {player} | how did I vote
    did {player} and {player} vote the same way
    did {player} put his hand up for {player}
  answer:
    ballots, cast guilty: "{a} voted guilty in the trial of {b} {when}."
    ballots, cast spare: "{a} voted to spare {b} {when}."
    ballots, cast unknown: "For the trial of {b} {when}, I have only a count, so I do not know how {a} voted."
    otherwise, players: "I have no such vote on record for {a}."
    otherwise: "Ask me with the player's name, for I cannot tell who is speaking."

record.trials:
  examples: |
    Which trials have we had?
    who has been on trial | has {player} been tried before | who was on trial yesterday | how many trials have we had today | how many trials have failed | who was spared | how did {player}'s trial end
    was {player} acquitted | how many trials do we have left today | can we still have another trial today | is this our last trial of the day | have we had a failed vote yet | who did we let off
    what was the verdict | did the vote pass | is this the second trial | who got off | who was on trial on day {number} | has {player} been on trial before | so was {player} found guilty
    what did we decide about {player} | how many trials so far | have we got another trial left today | who's been acquitted | did {player} get convicted or spared | who did we try yesterday
    how did the last trial end | how many failed trials are we on | how many trials have there been | who have we tried so far | was {player} tried yesterday | was {player} spared
    how many more trials can we have today | have we had a trial today | what happened at {player}'s trial
    is {player} guilty then, did it pass | has anyone survived a conviction
    how did yesterday's trial end
  answer:
    verdicts, convicted: "{a} was convicted {when}, by {n} votes of {m}."
    verdicts, spared: "{a} was spared {when}, with {n} guilty votes of {m}."
    verdicts, halted: "The trial of {a} {when} ended with no vote."
    otherwise, not accused: "I have no such trial on record."
    accused: "@trial.begins"
    trials_left, one: "Today ends with the next trial that fails."
    trials_left, not one: "Today ends after {n} more failed trials."

record.claims:
  label: Claims
  examples: |
    Who has claimed what?
    what did {player} claim | who claimed {card} | has anyone claimed {card} | what does {player} say he is | list the claims | has {player} claimed anything | did {player} claim to be the {card}
    what claims have been made | who said they were the {card} | what role did {player} say she had | how many people have claimed {card} | has {player} changed his claim
    who claimed villager | what did I claim | any claims so far | who's claiming to be the {card} | were there any claims yesterday | did anybody counterclaim
    what did {player} say she was | did {player} ever claim villager | has {player} changed their story | are two people claiming the same thing
    did {player} claim anything before dying | go over everyone's claims | has anybody come out as the {card} | did you get my claim | who's said they're what
    what's {player} claiming | any conflicting claims | who's claimed what so far | has anyone claimed to be the {card}
    what did {player} claim yesterday | did {player} say she's the {card} | how many have claimed villager
    what claims do we have | have I claimed | did anybody claim the same card as {player} | how many people say they're villagers
    who was first to claim {card} | was it {player} who said I'm the {card} | did two people claim {card} | did {player} just say I'm the {card} or did I mishear
    What did {player} say he was | who claimed first, {player} or {player} | run through all the claims for me | when did {player} come out as the {card}
    Was it {player} who said I'm the {card}
    on which day did {player} come out as {card} | who was the first to come out
    who says they're the {card} | how many seers have we got claiming | so {player}'s saying he's the {card} now | is anyone counterclaiming {player}
    didn't {player} say villager earlier
    what's everybody said they are | remind me of {player}'s claim
    who outed themselves as {card} | what role is {player} saying | who has put their hand up as {card} | did {player} say {card} or {card}
  answer:
    claims: "{a} claimed to be {card} {when}."
    otherwise, players, any_claim: "{a} claimed to be {card} {when}."
    otherwise, players: "{a} has claimed no card."
    otherwise, named_cards: "Nobody has claimed to be {card}."
    otherwise, period: "Nobody claimed a card {when}."
    otherwise: "Nobody has claimed a card."

record.unclaimed:
  examples: |
    Who has not claimed a card?
    who hasn't claimed yet | who hasn't said what they are | who's still to claim | has everyone claimed | which players have made no claim | who's keeping quiet about their role | who is missing a claim
    who still hasn't claimed | who hasn't told us their role | is there anybody who hasn't claimed
    who's yet to say what they are | who's kept their role to themselves
  answer:
    unclaimed: "Of the living, these have claimed no card: {names}."
    otherwise: "Everyone living has claimed a card."

majority:
  examples: |
    How many votes do we need?
    how many votes to convict | what's the majority | do we need {number} votes | is {number} enough | we need {number} guilty | how many hands does it take | what's the threshold
    how many guilty votes to get {player} out | would {number} votes convict him | is {number} a majority | what's the magic number | how many of us have to agree | does it have to be unanimous
    is it a simple majority | does it take {number} hands | votes needed | how many votes does {player} need to survive | what if only {number} vote guilty | if {number} of us vote guilty is he out
    how many people have to vote to lynch | do we need {number} or {number} | what counts as a majority | would {number} to {number} convict | is a plurality enough | is it half or more than half
    how many do we need for this one | is the majority out of the living or everyone | how many hands to get someone out | is {number} guilty enough | would {number} hands do it | does it need all of us
    what does it take to convict | how many to spare him | is {number} out of {number} enough | with {number} guilty is {player} out | how many votes does it take
    how many guilty do we need | what number do we need to reach | what's needed for a conviction | what do we need for guilty | how many to convict | is {number} votes enough to convict {player}
    does {number} guilty do it | do we need more than half | how big a majority do we need | if {number} put their hands up is that enough | how many to kill | what's a majority right now
    what's the number to beat
    what's the quorum | what does it take to convict | what's the number of hands required
    what would it take to convict {player}
    what's half plus one right now
  answer:
    majority: "@answer.majority"
    always: "That is more than half of the votes of those still in."

help.count:
  examples: |
    Is that a count of the vote?
    about half are guilty | most of us have hands up | a few hands | {number} or {number} guilty, hard to tell | {number} over here and {number} over there | everyone on this side is guilty | same hands as last time | nearly everybody voted guilty
    {number} guilty and {player} is half up | {number} plus me | {number} minus {player} | all the girls have their hands up | half a dozen say guilty | {number} on the sofa and {number} at the table | it's {number} hands, some of them for spare
    eleven for, six against | count is eleven guilty, three spare | about five hands | eight guilty and seven innocent | five guilty or so | maybe six hands
    {number} guilty, {number} spare | {number} for and {number} against | {number} guilty and {number} innocent | {number} against, {number} in favour
    {number} hands for guilty, {number} for not guilty | {number} to {number} | {number} want him out and {number} don't | {number} guilty out of {number}
    the count is {number} to {number} | {number} guilty, {number} innocent, sorry, other way round
  answer:
    accused: "I need one number. Count all the hands that are up for guilty, and tell me, as in: three guilty."
    otherwise: "No vote is under way."

record.waiting:
  examples: |
    Who has still to vote?
    who hasn't voted yet | has everyone voted | who are we waiting for | are all the votes in | whose vote is missing | how many have voted so far | has {player} voted yet | did my vote go through
    who's holding us up | is everyone's vote in | who's still to vote | are we waiting on anybody's vote
  answer:
    waiting: "@vote.waiting"
    otherwise, accused: "I have no count for the trial of {a} yet. I cannot see hands, so tell me how many are up."
    otherwise: "No vote is under way."

# The story and the moment

recap:
  label: The story so far
  examples: |
    What has happened so far?
    give us a recap | catch me up | summarise the game | what did I miss | tell the story so far | I was in the bathroom, what happened | what happened yesterday | sum up today | bring us up to speed
    go over everything that's happened | what happened on day {number} | what's happened today | recap | run through the game so far | give me a summary | what's the history | can you fill me in
    timeline please | what went down on day {number} | how did yesterday end | why did the day end yesterday | previously on werewolf | the story so far please | I zoned out, what's happened
    what do we know about {player} | what has {player} done so far | give me {player}'s history | tell us about the first day | quick summary of the game | fill me in on yesterday | what's {player}'s record
    what's the last thing you recorded | what just happened | what did you just write down | what was the last thing we did | did that register | what have you got down last | did that go through
    what's happened so far | can you recap | what happened yesterday then | summarise what we know | give us the highlights | remind us what's gone on | what happened on the first day
    can you sum up what happened | tell us how it all went down
    give us the story up to now | what have I missed
    what did I miss while I was outside | I was in the loo what did I miss | Can we get a previously on
    catch {player} up, she was in the kitchen
    what's gone on since I left | quick rundown please
    I stepped out, what have I missed | I wasn't listening for a while, what's been going on
  answer:
    story, was dawns: "On night {n} nobody went out."
    story, was falls, cause night: "We lost {a} {when}."
    story, was falls, not cause night: "{a} went out {when}."
    story, was nominations, by_player: "{a} nominated {b} {when}."
    story, was nominations, not by_player: "{a} was nominated {when}."
    story, was seconds, by_player: "{a} seconded the trial of {b}."
    story, was seconds, not by_player: "The trial of {a} was seconded."
    story, was claims: "{a} claimed to be {card} {when}."
    story, convicted: "{a} was convicted {when}, by {n} votes of {m}."
    story, spared: "{a} was tried {when}, and spared, with {n} guilty votes of {m}."
    story, halted: "The trial of {a} {when} ended with no vote."
    story, was survivors: "{a} survived."
    story, was powers_used: "The power of {card} was used {when}."
    story, was sang: "{a} had to sing {when}."
    story, was dusks: "The table ended the day with no conviction."
    otherwise, players: "I have no move on record for {a}."
    otherwise, period: "I have nothing on record {when}."
    otherwise: "Nothing has happened yet."
    players, shown: "@status.shown"
    not period, not players, living: "{n} players are still in."

record.day:
  label: Which day it is
  examples: |
    Which day of the game is it?
    what day is it | what round are we on | which night is this | is it day or night | how many days have we played | is this day {number} | how many nights have there been | what phase are we in
    is it still daytime | how far into the game are we | what number day is this | is it night yet | is it morning | what day are we on | is this the third day or the fourth
    is it night or day at the moment | how long have we been playing | which round is this | how many days has it been | what night was that | what day is it now | which day is this
    how many nights have we had | is it day {number} or {number} | is it daytime
  answer:
    scene lobby deal: "The game has not begun yet."
    otherwise, phase night: "It is night {n}."
    otherwise, by_day: "@status.day"
    otherwise: "The game is over."

time:
  examples: |
    How much time is left?
    how long have we got | what's the time | time check | how many minutes left | how long until night | how are we doing for time | is time nearly up | how long before the vote | what's on the clock
    when does the day end | how much longer can we talk | are we running out of time | how many seconds remain | time | how long is left in this trial | do we still have time | when is nightfall
    what does the timer say | what time is it | how long till dark | is the clock running | how much daylight is left | is it long until nightfall | how long do we have to talk
    do we have time for one more trial | minutes remaining | is the timer going | are we short on time | how much time have we got | how long is left
    how long until the day ends | how many minutes do we have | when does it get dark | how long has the trial got | how long left to discuss
    are we about to run out of time
    how many minutes more | where's the countdown at | is time up | how are we looking for time | how long until the trial ends
    how long has {player} got left to speak | how much longer does {player} get to talk | Is it nearly night
    have we got time for another trial
    how much longer
  answer:
    clock minutes: "@answer.minutes"
    clock seconds: "@answer.seconds"
    clock none: "@answer.no_time"
    otherwise: "No clock is running just now."

help.now:
  label: What to do now
  examples: |
    What do we do now?
    what happens next | now what | whose turn is it | what are we supposed to do | what's the next step | where were we | what's going on | who goes first | what are you waiting for | is it my turn
    I'm lost | where are we in the game | what should we be doing right now | what comes after this | who speaks now | are we meant to do something | we're stuck | what's the situation | what now
    what are our options at this point | is it time to vote | should we be voting now | what's the state of play | I'm confused | is the game paused | has the game started | what happens now
    what comes after this bit | are you waiting on us | are we voting yet | is this the discussion or the defence | should our hands be up already | are we paused | where did we leave off
    what's happening right now | who's up next | is it {player}'s turn to speak | so what do we do | what stage are we at | what do you need from us | okay and then what | what are we doing
    has the vote started | do we nominate now | what should I do now | are we still discussing | what now then | what's next | what are we waiting for | whose go is it | what are we supposed to be doing
    I don't know what to do | we're a bit lost | where are we up to | is it time to vote yet | are we in the vote now | what's the next thing | is it my turn to talk | what do we do next
    so what happens from here | is the day over | do we vote now or talk | is the trial over | has the trial started | are we still in the trial | is it {player}'s turn
    are we skipping the defence | is somebody meant to be speaking | are we nearly done with today
    are we meant to be talking or voting
    how do we do this | how to play this part | talk us through this bit | what are we meant to do in this phase | we're stuck, where do we go from here | I have no idea what's going on
    can I still nominate or is it too late
    did you pause the game | is the game on hold | are we on a break | have you paused it | is it paused right now | did somebody pause the game | has the game been resumed
    is the trial still going
  answer:
    paused: "The game is paused. Tell me to resume when you are ready."
    otherwise, scene lobby: "Take your seats, and then tell me to deal."
    otherwise, rehearsing: "This is only the rehearsal. {text}"
    otherwise, scene deal: "Each of you learns your card in secret, and then the game begins."
    otherwise, scene over: "The game is over. Tell me to play again, or to tell the story."
    otherwise, shooter: "{a} must name a player to shoot, or say nobody."
    otherwise, due count: "Count the hands that are up for guilty, and tell me the number."
    otherwise, asking: "I am waiting for an answer. {text}"
    otherwise, phase night: "It is night. Keep your eyes shut until I call your card."
    otherwise, accused, due defence: "{a} gives the final defence, and then you vote."
    otherwise, accused: "{a} is on trial. Talk it over, and when you are ready, tell me: let's vote."
    otherwise, nominee: "{a} is nominated. Somebody else may second that, to start the trial, or nominate another player."
    otherwise: "Talk it over, in any order. Then one of you nominates a suspect, or you tell me to end the day."

help.eyes:
  examples: |
    May we open our eyes?
    can we open our eyes now | can I look yet | is the night over | should our eyes be closed | can we wake up | do we close our eyes now | is it safe to look | are we still asleep
    Can I open my eyes
  answer:
    dark: "Not yet. Keep your eyes shut until I call your card, or say that the sun is up."
    otherwise: "Eyes may be open now. I will tell you when to close them."

record.winner:
  examples: |
    Is the game over, and who won?
    who won | is the game over | did we win | did the wolves win | who are the winners | have we won yet | why isn't the game over | did I win | why did the game end | is that the end
    why is the game still going | who won the game | has anyone won yet | so is that game over | who won the last game
    is that it, is it finished
  answer:
    winners, one: "@winners.one"
    winners, not one: "@winners.many"
    otherwise, phase over: "@winners.none"
    otherwise: "The game is not over yet. I will say so as soon as somebody has won."

record.scores:
  label: Scores
  examples: |
    What are the scores?
    what's the score | who's in the lead tonight | how many points do I have | how many points does {player} have | read the leaderboard | who has the most points | what are the standings
    who has won the most games | how many games have we played | who is last on points | scoreboard | who's top of the table | who's winning on points | what's my score
    where am I in the rankings | who's leading | what's the leaderboard | who has the highest score | how many wins has {player} got
  answer:
    scores, one: "{guest} has one point."
    scores, not one: "{guest} has {n} points."
    otherwise: "There are no points yet. They come at the end of each game."

# What it will not tell, or cannot know

secret.wolves:
  examples: |
    Who are the wolves?
    who is the werewolf | tell us who the wolves are | just tell me who did it | give us a hint | name one wolf | who's the killer | is there a wolf next to me | reveal everyone's roles
    who are the bad guys | give us a clue | is one of {player} and {player} a wolf | who has which card | whisper me the werewolf's name | is the wolf a man or a woman | who is innocent | are we getting warm
    which of us are villagers | who are my teammates | tell me one person who's innocent | are {player} and {player} on the same team | is one of my neighbours evil | just a little hint | come on, who is it
    which of them is the wolf | are the wolves boys or girls | how many of those who voted were wolves | is there a wolf on this side of the table | blink twice if it's {player} | who's good | who's the wolf
    can you tell me who's evil | you know who it is, tell us | what card has everyone got | is the wolf sitting near me
    narrow it down for us | are there any wolves among the girls
    just between us is {player} a wolf
    between you and me, is it {player} | nod if I'm right about {player} | wink if it's {player}
  answer:
    phase over: "The game is over, so ask me to tell the story, and you will hear who was who."
    otherwise: "That is a secret, and I give no hints. I can tell you only what the whole table has seen."

secret.night:
  examples: |
    What did somebody choose at night?
    who did the {card} check | who did the {card} protect last night | what did the {card} see | who did the {card} pick | who are the lovers | who is in the cult | has anyone been converted
    who will the wolves kill tonight | who did the wolves try to kill | was I attacked last night | did the {card} save anyone | who is bound to {player} | who are the enemies | what card did the {card} draw
    did {player} wake up last night | who moved in the night | which wolf chose the victim | did the {card} check {player} | am I going to die tonight | how many people are in the cult
    was {player} protected | what's the top spare card | did the {card} peek | who cried | am I in the cult | which of them killed {player} | who are the wolves going for tonight
    did the wolves try for me | who has the {card} already guarded | what result did the {card} get last night | who are the two lovers | who did the {card} look at
    who took longest to choose | am I bound to anyone | who did the {card} poison | will they kill me next | who did the {card} save | who did the {card} guard | who's bound to who | who got converted
    who's my enemy | who will die next | did the {card} look at me | what did the {card} find out last night | who's been recruited | what's the {card}'s new card
    has the {card} used the poison | did anyone wake up when you called the {card} | did you hear anybody move at night
    who were the wolves going to kill | which wolf picked {player} | did anybody check me
    tell me who the {card} is going to check | who did the wolves nearly pick | was the {card} right last night | who was the wolves' second choice
  answer:
    phase over: "The game is over, so ask me to tell the story, and you will hear what happened at night."
    otherwise: "What is chosen or learnt in secret stays a secret until the game is over."

secret.opinion:
  examples: |
    What do I think of it?
    who should we vote for | is {player} lying | who do you think it is | should I trust {player} | who looks suspicious | what would you do | is {player} telling the truth | who should I nominate
    do you believe {player} | who's going to win | are we winning | should we convict {player} | who's lying | what are our chances | who should the {card} pick | is {player}'s claim true
    {player} is so suspicious | I think {player} is a wolf | who's the best player | should I vote guilty | are we making a mistake | don't you think {player} is acting weird
    {player} is lying | I'm innocent, I swear | is {player} guilty | I'm not a wolf | which side is ahead | what would you do in my place | who's the safest to get rid of | hasn't {player} been awfully quiet
    who do you suspect | should I reveal my role now | are the good guys ahead | who would you pick | is it a good idea to nominate {player} | can we trust {player}
    who's your money on | should I claim now | are we on the right track | who do you think the wolf is | should we vote {player} out | is {player} bluffing | who should I vote for
    who would you nominate | who's most suspicious | is {player} trustworthy | will the village win | should I second this | who should I check tonight
    is it smart to spare {player}
    does {player} look guilty to you | is {player} any good at this
    is anyone lying right now | is somebody bluffing at the moment
    what would you do in my shoes | did we get the wrong person just now
  answer: "I take no sides and give no opinion. That is for you to judge."

secret.unheard:
  examples: |
    What did somebody say or do at the table?
    what did {player} just say | why did {player} vote that way | why did {player} nominate {player} | what was {player}'s defence | who has talked the most | who's been quiet | what was {player}'s argument
    why is {player} smiling | what is {player} thinking | who said that | where did {player} go | what did {player} whisper | who laughed | why did the wolves pick {player} | did {player} look nervous
    what did {player} say about me yesterday | why did they go for {player} | why is {player} blushing | why is {player} so quiet | who asked to end the day | what was {player} going on about
    why did {player} accuse me
    who said start the vote | who interrupted me
    what did {player} mutter just now
    who rustled last night | who made that noise in the night | did anybody move during the night
  answer: "I cannot know that. I keep only the moves: who nominated, seconded, voted and claimed."

help.tips:
  examples: |
    Have you any tips?
    what's a good strategy | how do I spot a werewolf | any advice for a beginner | how do we figure out who the wolves are | how should I play as a wolf | what should I look for
    how can I tell if someone is lying | should the {card} reveal early | what's the best way to play the {card} | how do I convince them that I'm innocent | we have no information, how do we choose
    is it smart to claim | any tips for a newbie | give me some advice, I'm terrible at this | what's the best tactic | how do I get good at this
    would it be clever to stay quiet
    is it smart for me to come out now | is now a good time to reveal myself
  answer: "Compare what people claim with the deck, and watch who nominates and votes for whom. Beyond that, I give no advice."
