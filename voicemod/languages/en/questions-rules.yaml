# What a table asks about the rules. docs/dev/questions.md explains an entry.

# The game

rules.overview:
  label: How to play
  examples: |
    How do we play?
    I've never played this before | this is my first time | I'm new to this game | explain the rules | what are the rules | how does this game work | can you teach us the game
    give us a quick rundown of the rules | what is this game about | what is Wedding Werewolf | some of us don't know how to play | I don't understand this game | go over the basics for the beginners
    explain it like I'm five | is this like mafia | I have no idea how this works | remind me how the game goes | what's the short version of the rules | my grandma hasn't played, can you explain
    how do you play werewolf | what are we playing | so what's the gist | first timer here, what do I need to know | okay how does this thing work in a nutshell | none of us have played, walk us through it
    rules please | what's the premise | quick refresher on how to play | what kind of game is this | it's been years since I played, how does it go again | break the game down for me
    can someone explain what we're doing here | I missed the explanation at the start | what's the game about in one sentence | how's it played | give me the idiot's guide | what are the basics
    I'm a total beginner, help me out with the rules | what's the general idea
  answer:
    always: "Wolves hide among you, and each night they take a victim. Each day you talk, and may put a suspect on trial and vote."
    rule parity false: "The village wins when no wolf is left, and the wolves win when nobody else is."
    rule parity true: "The village wins when no wolf is left, and the wolves win as soon as they are half of you."

rules.goal:
  examples: |
    How is the game won?
    what's the goal of the game | how do we win | how do I win | what's the point of all this | what is the objective | what are we trying to do | what's the aim | when does the game end
    how does the game end | what are the win conditions | how do you decide who wins | when is it over | what does it take to win | how does someone lose | how will we know that the game is finished
    what am I trying to achieve | how does each side win | so how do you actually win this | what's the end goal here | what are we aiming for | how is the winner decided
    what's each team trying to do | and how does it finish | what decides the game | what do I need to do to win | what are we playing for | when's the game finished | what's the object of the game
    how does anybody win
  answer:
    rule parity false: "The village wins when no wolf is left. The wolves win when only wolves are left."
    rule parity true: "The village wins when no wolf is left. The wolves win as soon as they are half of the living."
    all own_ending: "Some play for an ending of their own: {cards}."

rules.village_wins:
  examples: |
    How does the village win?
    how do the villagers win | what do the good guys need to do to win | do we have to get all the wolves | do we win if we kill one wolf | when does the town win | is it over once the last wolf is dead
    what happens if we catch the last werewolf | do we need to find every single werewolf | how do the humans win | what's the goal for a villager | how do we beat the wolves
    what happens when all the wolves are out | how many wolves do we have to kill to win | what are the villagers trying to do | what does our side need | is catching most of the wolves enough
    does the village win if there's one wolf left | what's the village's job | so we just have to find all the wolves | if we get the last one is that it | what's the win condition for the town
    how do the good guys win | does every wolf have to be dead for us to win | do the villagers win as soon as the wolves are gone | what has to happen for the village to win
    if we kill two wolves have we won
  answer:
    always: "The village wins when every player on the wolves' side is out."
    has lone_killer: "{card} must be out too, or have no kill left."

rules.wolves_win:
  examples: |
    How do the wolves win?
    when do the werewolves win | what do the wolves need to win | what's the wolves' goal | how do the bad guys win | do the wolves have to kill everybody | do the wolves win when they equal the villagers
    what if there are as many wolves as villagers | do werewolves win by outnumbering us | is there a parity rule | what happens if it's one wolf and one villager | what if only two people are left
    is it over when the wolves have the majority | how does the village lose | do the wolves win at half | what if it's two against two | when have we lost | does the game stop when the numbers are even
    how do I win as a werewolf | what are the wolves after | and for the wolves, what's the goal | is it game over once the wolves match us | three wolves and three villagers, is that a wolf win
    do they need to eat every last one of us | at what point do the wolves take it | in other versions the wolves win at equal numbers, is that so here | do we lose if we're outnumbered
    what do the werewolves have to do | do wolves win on a tie in numbers | if there are more wolves than us is it over | do the wolves need everyone dead | one wolf and one human left, who wins
    is there a parity win | how do the wolves end the game
    two wolves and two villagers, is that game | at my cousin's it ended when the wolves matched the rest, same here
    how few of us can there be before we lose
    when is it game over for the village
  answer:
    rule parity false: "The wolves win only when everyone living is on their side. Equal numbers are not enough, so the game goes on."
    rule parity true: "At this table the wolves win as soon as they are half of the living."
    rule parity true, all plays_on: "But the game goes on while any of these can still win alone: {cards}."
    has ally: "They need not get rid of {card}, who wins with them."
    has lone_killer: "They cannot win while {card} lives and can still kill."

rules.win_when_out:
  examples: |
    Can a player who is out still win?
    do I still win if I'm dead | do dead players win with their team | if I die have I lost | do you have to survive to win | does a dead wolf win if the pack wins | do only the survivors win
    I got killed, can I still be a winner | if the village wins after I'm eliminated does it count for me | do I need to be alive at the end | I'm dead but my team won, does that count | can ghosts win
    do eliminated players share the victory | if they've killed me do I win with my side anyway | do dead villagers win if the village wins | I was voted out, can I still win | does dying mean I lose
    can I still be a winner after being eaten
  answer: "You win with your side whether you are living or out, unless your card says otherwise."

rules.other_endings:
  examples: |
    Can anyone win alone?
    are there other ways to win | is there a third team | are there any neutral roles | which cards win on their own | can one person win by themselves | what are all the possible endings
    can there be more than one winner | does anybody have their own win condition | are there solo winners | can both sides win | is it a team win or individual | is anyone playing just for themselves
    how many different ways can it end | do we win as a team
  answer:
    all own_ending: "Beside the village and the wolves, these can win by an ending of their own: {cards}."
    otherwise: "With this deck, one whole side wins: the village, or the wolves."

rules.nobody_wins:
  examples: |
    Can the game end with no winner?
    what if everybody dies | can the game end in a draw | what if the last two die at the same time | is it possible that nobody wins | can the whole game be a tie | what happens if no one is left alive
    who wins if the last wolf and the last villager both die | can everyone lose | is there a stalemate | what if we all end up dead | say everyone gets wiped out, who wins
    could it finish with zero survivors | can it be that no one wins | what if the last two kill each other
    can it be a draw
  answer: "If nobody is left living, the game ends and nobody wins."

rules.ending_order:
  examples: |
    When do you check who has won?
    can the game end in the middle of the night | what if two sides win at the same time | which ending takes priority | does the game stop the moment the last wolf dies | can it finish at night
    who wins if two win conditions are met together | is the win checked at dawn | which win comes first | who wins if the cult and the wolves both finish together
    if the last wolf dies at night does it end right then | when is a win decided
  answer:
    always: "I check for a winner at dawn and whenever somebody goes out by day, and never during the night."
    all own_ending: "If a card wins by itself just as a side does, the card comes first."

rules.length:
  examples: |
    How long does a game take?
    how long does this game last | how many rounds are there | is this going to take all night | how many days do we play | is there a limit on the number of nights | will we be done in half an hour
    how much longer will the whole game go on | are we nearly at the end of the game | how long is a typical game | is it a long game | how many more rounds until it's finished
    do we have time for a game before dinner | how long will this take all in all | roughly how many rounds does it go | will this be over soon | how long do games usually run
    how long is this going to go on | will we be done by eleven
    could this go on forever | Is there a cap on how many days this goes
    is there a set number of days
    is there a last day | can the game run out of days | is there a round limit
  answer:
    game_length: "There is no fixed number of days: it goes on until somebody wins. With {n} players still in, allow up to about {m} minutes."
    otherwise: "This game is over."

rules.lying:
  examples: |
    Am I allowed to lie?
    can we bluff | do I have to tell the truth | is lying against the rules | can I pretend to be something I'm not | can villagers lie too | is it cheating to lie about my card
    can I say I'm the {card} when I'm not | can a wolf pretend to be the {card} | can I fake claim | do I have to be honest if somebody asks my role | are the wolves allowed to lie
    is there a penalty for a false claim | can I make things up | what happens if I claim a card that I don't have | is bluffing okay | can the {card} lie | do I have to answer when they ask what I am
    can I claim a role that isn't mine | so lying's fine | do I have to own up to being a wolf | must a wolf answer honestly | can good players bluff too | is fibbing part of the game
    can I say I'm a villager when I'm a wolf | do I have to be truthful about what I saw | can I swear on my life and still be lying | does anyone have to tell the truth | am I allowed to lie about who I am
    is it okay to lie | can I fib | do wolves have to admit it if asked | can I lie in my defence | can I claim a role I don't have | can an innocent person lie
    are villagers allowed to fib
    can I make up a role
    so I can just say whatever I like about my card
  answer: "Anyone may lie, bluff or say nothing, about their card too. I never check a claim."

rules.show_card:
  examples: |
    Can I show my card?
    may I show people my card to prove it | am I allowed to flip my card over | can I let my neighbour see my role | can I show my phone to someone | can we look at each other's cards | can I reveal my card
    should I keep my card secret | how can I prove that I'm innocent | can I make {player} show the card | can I see {player}'s card | do I have to hide my card | can I show everyone that I'm a villager
    is it okay to share my screen as proof | can we swap cards | can I trade roles with somebody | can I just flash my card to clear my name | is it cheating to show someone my card
    can I turn my card face up | can I peek at my neighbour's card | can my wife see my card | what if I just show everybody | can two of us show each other our cards | can I hand my card to someone else
    can I prove it by showing my card | are we allowed to reveal our cards | could I let {player} look at my card | is flashing your card allowed
    what's stopping me from turning my card over
    can {player} show us his card to clear himself
  answer: "Keep your card to yourself, and hidden. You may say anything about it, but only I show cards."

rules.claims:
  examples: |
    How do claims work?
    what is a claim | what does claiming mean | how do I claim a role | can I tell people what I am | am I allowed to say my role out loud | do I have to claim | can two people claim the same card
    can I change my claim | do you check claims | does claiming reveal my card | can I claim during a trial | when can I claim | can I claim more than one role | does a claim prove anything
    can I say that I'm the {card} | is it legal to announce my character | what's the point of claiming | can the {card} tell everyone who they are | am I allowed to claim {card} | is a claim binding
    what does it mean to claim | do you verify what people claim | if I say I'm the {card} do I need proof | what if two people both say they're the {card} | can I switch my story about my role
    is saying what I am the same as showing it | does saying I'm a villager count as a claim | would you record it if I said I was the {card} | are claims allowed while someone's on trial
    can I take back a claim | can I claim a card that's not in the game | how do I tell you my claim | can I claim one thing today and another tomorrow | does anything happen when I claim
    should I say I claim {card} or I'm the {card} | do claims have to be true | what's the point of a claim | how do I make a claim | if I say I'm the {card} does that show my card
    what happens when someone claims | can I claim twice | can more than one of us claim {card} | is it too late to claim | do I have to say what I am | can I claim to be a werewolf
    if I claim {card} will you confirm it | who's allowed to claim | does claiming {card} protect me | does a claim make me safe
    what if two people say they're the same role | am I obliged to say what I am
  answer:
    always: "By day, any living player may claim any card, true or not, as often as they like. Tell me, and I note it, but it proves nothing."
    has copycat: "{card} must then claim the same, if it is a special card."

rules.talking:
  examples: |
    May we talk in private?
    can I whisper to my neighbour | are side conversations allowed | can we make deals | are alliances allowed | can we go and talk in the other room | can I text another player
    are there rules about who speaks | can I say whatever I want | do we have to take turns talking | do I have to speak | can I just stay silent | are we allowed to talk now | can we interrupt each other
    can I ask other players questions | who can talk during the day | can we use hand signals | can we discuss it first | is it a free for all or do we take turns | is there a speaking order
    are we allowed to whisper | can two of us have a private chat | can we form teams | can I pass notes | is there anything I can't say | is whispering allowed
    can I make a deal with {player}
    can I pull {player} aside for a chat | can I text someone during the day
    can two of us go off and confer
  answer: "By day the living may talk freely, in any order, or keep quiet. No rule forbids whispers or deals, so that is up to the table."

rules.notes:
  examples: |
    May I take notes?
    can I write things down | is pen and paper allowed | can I keep notes on my phone | are we allowed to keep track of the votes | are you keeping a record | do you remember everything
    can I jot things down | is note taking cheating
  answer: "No rule forbids notes. I keep a record too: ask me who claimed, nominated or voted."

rules.players:
  examples: |
    How many can play?
    what's the minimum number of players | what is the maximum number of people | can we play with four | do we have enough people for a game | is twenty too many players
    how many players does the game need | does it work with a small group | how many wolves should there be for ten players | how is the number of wolves decided | what's the smallest group that can play
    what's the most people this takes | how many wolves do you get with {number} players | would it work with thirty of us | is there a player limit | how many people do you need to play
    can you play with {number}
    what's the fewest people you need
  answer: "The game takes 5 to 30 players, with about one wolf for every four or five of them."

rules.dealing:
  examples: |
    Is the deal random?
    how are the roles assigned | who decides who gets which card | is this rigged | why am I always a villager | can I choose my role | did you shuffle properly | does the host know the roles
    do you know who everyone is | can the host see the cards | are you fair | do you cheat | can I have a different card | do you know who the wolves are | does everybody get a card
    does anyone else know my card | are you on somebody's side | can you lie to us | do you ever give away secrets | how did you pick the wolves | are the cards handed out at random
    does the computer know who's who | are you ever lying to us | is the moderator neutral | could I be the wolf twice in a row
    could I get wolf twice running
    did you pick who got what | are the roles handed out by chance
    how did you decide who's a wolf
  answer: "Everyone gets one secret card, and the host sees no more than any player. I keep track of them all, take no side, and never lie."

rules.spare:
  examples: |
    What are the spare cards?
    are there any cards left over | what's in the spare pile | which cards weren't dealt | are there extra cards in the middle | are all the cards dealt out | what does spare card mean
    how many spare cards are there | is every card in the deck held by somebody | what could the {card} draw | are there unused roles | what are the undealt cards for
    what's with the extra cards on the side | why are there more cards than people | do we know what the spare cards are | what's in the draw pile | which cards are spare
    are the spare cards public | is there anything left in the box that's in play
  answer:
    all spare: "The spare cards, which only the Actress can draw, are: {cards}. Their order is secret."
    otherwise: "There are no spare cards. Every card in the deck was dealt to one of you."

rules.house:
  label: House rules
  examples: |
    Which house rules are we using?
    are there any house rules | what settings are we playing with | are we playing the standard rules | which variant is this | any special rules tonight | what options are on
    is anything different from the normal game | what rules did the host pick | which version are we playing | what rules are we playing by | any variants in this game | are these the default rules
    what's been changed from the official rules | remind us of the settings
  answer:
    rule reveal role: "Cards are shown when players go out."
    rule reveal team: "Only the side of a player who goes out is told."
    rule reveal none: "Nothing is told of a player who goes out."
    rule first_night_kill true: "The wolves hunt from the first night."
    rule first_night_kill false: "The wolves do not hunt on the first night."
    rule parity true: "They win as soon as they are half of you."
    rule start day: "The game opens by day."
    failed_trials, one: "One failed trial ends a day."
    failed_trials, not one: "{n} failed trials end a day."

rules.printed:
  examples: |
    Is that in the printed rules?
    is that an official rule | did you make that rule up | is that in the rule book or is it your own thing | where does it say that | is the tie rule official | are these the real rules of the box
  answer: "I follow the printed rules. Where they are silent, as on a tie, I follow fixed rulings, which my manual lists."

rules.changing:
  examples: |
    Can we change the rules or the cards?
    can we add another wolf | can we add the {card} | let's take the {card} out of the deck | can we play without reveals | change the house rules | can we use different roles next time
    can we make up our own card | turn off the first night kill | can we switch the rules in the middle of the game | put in more special cards | can you make an exception | can we make ties convict instead
    can we change the number of wolves | can we allow ghost votes | can we throw in another role now
    could we make the days longer
  answer: "The cards and the house rules are fixed once I have dealt. The host can change them for the next game."

rules.sides:
  examples: |
    Which cards are on which side?
    what are the teams | which roles are evil | which cards count as wolves | who's on the wolf team in this deck | which roles are the good guys | how many sides are there | what does wolf side mean
    which characters are bad | what kinds of werewolf are there | are all special cards on the village side | what is the pack | who are the two teams
    is wolf side the same as being a werewolf | what's the difference between a wolf and the wolf team | list the wolf roles | are there different types of wolf
    what does non wolf mean | what's the difference between your card and your side | what do you mean by side | which roles are on the wolf team
    is everyone on the wolf side a werewolf
    who counts as the village team
    is a plain villager any different from the others
  answer:
    all wolf: "There are two sides. On the wolves' side in this game: {cards}. No other card starts as a wolf."

rules.changing_sides:
  examples: |
    Can a player change sides?
    can a villager become a wolf | can I be turned into a werewolf | can roles change during the game | can people switch teams | can the number of wolves go up | do I keep the same card all game
    can the wolves recruit | if I get bitten do I become a wolf | can a wolf become good | could someone who was cleared be a wolf now | can someone switch sides mid game | could I end up a wolf later
    are roles fixed for the whole game | do we get new cards each round | can your allegiance change | does my role ever change | can wolves turn people
    can my team change halfway
    do teams ever change
    is there any way a villager becomes evil
  answer:
    all changes_sides: "A side can change in this game, through these cards: {cards}. A player whose side changes is told."
    otherwise: "With this deck, everyone keeps their card and their side for the whole game."

rules.special:
  examples: |
    What is a special card?
    does everyone have a power | what's the difference between a card and a side | is villager a special card | can two people have the same card
    are there duplicates of roles | can there be two of the same special character | which roles have powers | could two of us be the same character | is each role unique | what makes a card special
    can there be more than one of a role | is werewolf a special card | does everybody have an ability | are there two of any card | can there be duplicates
    which cards count as special | what's the difference between special and normal cards
  answer:
    always: "Every card but the plain Villager and Werewolf is special."
    all special: "In this game: {cards}."

rules.first_night:
  examples: |
    Can the wolves kill on the first night?
    does someone die on night one | is there a kill the first night | can I die before I've even spoken | is the first night safe | what happens on the first night | do the werewolves hunt straight away
    is night one any different | do the wolves only meet on the first night | is first night kill on | do they already kill on night one | can you get eaten before the first day
    is there a free night at the start | can the wolves kill straight away on night one | does anybody die the very first night | is night one a free night
    can I die before I've even had a turn
  answer:
    rule first_night_kill true: "At this table the wolves may attack on the very first night."
    rule first_night_kill false: "At this table the wolves only meet on the first night, and hunt from the second."

rules.start:
  examples: |
    Does the game start by night or by day?
    do we begin with a night | what comes first, day or night | how does the game begin | why did we start in the daytime | is there a day before the first night | what's the order of the phases
    why did it open with a night | is it always night first | does it start with everyone asleep | do we start with night or day | does night come first
  answer:
    rule start night: "This game starts with a night. Then day and night take turns."
    rule start day: "This game starts with a day. Then night and day take turns."

# The day

rules.day:
  examples: |
    What happens by day?
    how does the day work | what do we do during the day | explain the day phase | what's the daytime for | what are we meant to be discussing | how does a round go | how do we get rid of somebody
    how do we eliminate a suspect | how do we kill a werewolf | what are the steps to vote someone out | how do we lynch somebody | what am I supposed to do in the daytime | what's the day for
    what do we do when we wake up | walk me through a day | what's the difference between a nomination and a vote | how do we go about getting someone out | what's the procedure by day
    so we just argue all day | what's the sequence, nominate, second, then vote | what happens in the day | how does daytime go | how do we actually get rid of a wolf
    what are we supposed to talk about
  answer: "By day you talk. One of you nominates a suspect, another seconds, and after the trial you all vote: more than half convicts."

rules.day_ends:
  examples: |
    Must we convict somebody each day?
    do we have to vote someone out | can we go a day without killing anyone | is it okay not to nominate anybody | what if nobody gets nominated | are we allowed to skip a day | how does the day end
    what ends the day | do we have to have a trial | can the day end early | is a lynch mandatory | what if we can't decide on anyone | do I have to nominate someone | how do we get to the night
    what happens if we don't accuse anyone | is passing the day allowed | must somebody die every day | how do I end the day | what is dusk | what happens if we end the day without a trial
    who decides when night falls | can we just go to sleep without killing anybody | does the day finish on its own | who's allowed to end the day
    do we all have to agree to go to night | is there a penalty for not convicting anyone | what would happen if we ended the day now | when is a day over | are we obliged to put someone on trial
    is it okay to have no lynch | who can call for night | do we have to kill somebody every day | can we end the day without a vote | what makes the day end
    when does night come | can we skip straight to night without a trial | what if we don't want to lynch anybody | if we go to sleep now does anyone die | how do we move on to night
    is it compulsory to hold a trial
    who decides that we go to bed
    can we skip the vote and go to sleep if we want
  answer:
    always: "You need not nominate or convict anyone: outside a trial, just tell me to end the day."
    failed_trials, one: "A conviction ends it too, and so does a failed trial."
    failed_trials, not one: "A conviction ends it too, and so do {n} failed trials."

rules.timers:
  examples: |
    How long is a day, and what if time runs out?
    how long does a day last | is there a time limit | what happens when the timer runs out | how long do we get to discuss each day | how long is a trial | is the day timed | what if we run out of time
    how many minutes is each day | does night fall automatically | what's the timer for | is there a clock on the trial | what happens at zero on the clock | are we allowed to extend the timer
    how do we get more time | what happens when time's up | is there a timer on the day | how much time do we get per day | if the clock hits zero does someone die
    does the clock keep running during a trial | can we get extra time
    is there a limit on discussion | what happens when the clock hits zero
    do we get cut off if we talk too long
  answer:
    timers: "A day has {day}, and then I ask whether to end it. A trial has {trial}, and then comes the final defence. You can always ask for more time."

help.nominate:
  examples: |
    How do I nominate somebody?
    how do nominations work | what does nominate mean | how do I accuse someone | what do I say to put somebody on trial | who can nominate | can anyone make an accusation | how do we start a trial
    when can we nominate | do I need a reason to accuse | do I need evidence to nominate | what is a nomination | what happens after I nominate someone | how do I nominate {player}
    is {player} allowed to nominate | what happens if I nominate {player} | am I allowed to accuse anybody I like | can we nominate on the first day
    is nominating the same as voting | what are the words to nominate | so I just say I nominate and a name | do I say accuse or nominate | what do I do if I suspect someone
    if I nominate {player} is that a trial already | can anybody accuse anybody | is it still possible to nominate | who's allowed to put someone up
    does nominating someone kill them | what's it mean to be nominated | how would I get {player} on trial | do I have to justify an accusation | how does nominating work | how do you put somebody on trial
    what do I have to say to accuse {player} | does it count if I say I suspect {player} | is accusing the same as nominating
    what happens once someone's nominated | would nominating {player} start a trial | am I allowed to nominate right now | how do I get a trial going
    how do I put someone forward | what's the procedure for accusing | Is it too late to nominate {player}
    can anybody nominate or do we take turns | do I just shout out a name
    I want to point the finger at someone, how
  answer: "By day, outside a trial, any living player may nominate another: say, I nominate, and then the name. The trial begins when somebody else seconds it."

rules.nominate_self:
  examples: |
    Can I nominate myself?
    am I allowed to accuse myself | can I put myself on trial | can someone nominate themselves | is self nomination a thing | can I volunteer to be tried | can {player} nominate himself
    is it allowed to put yourself up | could I accuse me | can you be your own nominee
    can you put your own name up
    what if I put my own name forward | could someone put themselves up for trial
    am I able to accuse myself for a laugh | can {player} nominate {player}
  answer:
    always: "You cannot nominate yourself. Somebody else must do it."
    has mayor: "Only {card} can put themselves on trial."

rules.unnamed:
  examples: |
    Can I nominate without giving my name?
    can I accuse someone anonymously | do you need to know who is nominating | are nominations secret | can I second without saying who I am | do I have to say my name first | how do you know who's speaking
    can I accuse someone without everyone knowing it was me | do I have to own up to a nomination
  answer: "You nominate and second in the open, but you need not tell me your name. I cannot tell voices apart, so I then record none."

rules.nominations:
  examples: |
    Can there be several nominations at once?
    can I nominate two people | can I nominate more than once | how many nominations do I get | can we nominate someone else while {player} is nominated | is there a limit on nominations
    what if two people are nominated | can I nominate again today | what happens to the other nominations | can I nominate the person who nominated me | which nomination goes first
    can we accuse several players at the same time | can two people be on trial together | does a nomination carry over to tomorrow | can two nominations be open together
    is there a cap on how often I nominate | what becomes of the other accusations when a trial begins | does my nomination expire at night | if the day ends is the nomination lost
    can we try two people at once | can I put up a second name | how many people can be nominated | can I accuse back the one who accused me | do nominations stay open
    can one person make all the nominations | can more than one person be nominated | how many times can I accuse in a day | what if there are two nominations
    do old nominations stay after a trial | can {player} nominate again | is my nomination still there tomorrow | can we nominate {player} and {player} both | does going to night cancel a nomination
    are we allowed to try two people together
    can we try two together as a package | can I nominate again if mine flopped
    can we have two people up at once | can there be two names on the table at once
    can I nominate someone else while {player}'s still waiting for a second | can there be more than one suspect on the go
    does a new nomination replace the old one
    how many people can be up for trial at one time | do nominations stack up
  answer: "Nominate as often as you like, and several nominations may be open. The first to be seconded goes to trial, and the rest are dropped, as they are at nightfall."

rules.nominate_in_trial:
  examples: |
    Can we nominate during a trial?
    can I accuse someone else while the trial is on | can we switch the trial to another person | can we cancel a trial | can we stop the trial without voting | can we end the day in the middle of a trial
    do we have to finish this trial first | can the accused nominate somebody | can we vote for someone else instead | can I vote for a person who isn't on trial | does a trial have to end in a vote
    can we go to sleep with a trial still open | can I put up someone else right now during this trial | can we drop this trial | can we call the trial off | could we skip to night without voting on this
    can I vote for {player} instead of the accused | can you nominate while a trial is running
    can I accuse someone else before we vote on {player} | can a trial be abandoned | can there be two trials at once
    can I accuse {player} while {player}'s still on trial
    can I accuse {player} in the middle of {player}'s trial
  answer:
    always: "A trial is about the accused alone, and comes to its vote before anyone else is nominated or the day ends."
    has governor: "{card} can halt one."

rules.withdrawing:
  examples: |
    Can I take a nomination back?
    am I allowed to withdraw my nomination | can a second be withdrawn | what if I change my mind about accusing someone | can I change who I nominated | how do I retract an accusation
    is it possible to unsecond | what if I nominated the wrong person | can an accusation be withdrawn | can I un-nominate | is it too late to take back my second | how would I cancel a nomination
    can the nomination of {player} be taken back
    I regret nominating, can I unnominate | can a second be retracted
    can a seconder back out
  answer: "Say undo, and I take back the latest nomination or second. A nomination that nobody seconds does no harm."

help.second:
  examples: |
    What is a second?
    what does seconding mean | how do I second | do we need a second | does a nomination need to be seconded | why do we need a seconder | how many seconds does a nomination need | what if nobody seconds
    what happens if there's no second | what happens after someone seconds | is one person enough to start a trial | how long do we have to second | can we have a trial without a second
    does it need backing from another person | do we still need someone to second it | we need a second | who wants to second | what's seconding | what's a seconder | why do you keep asking for a second
    what do I say to second | is saying I second enough | does seconding mean I think he's guilty | is a second the same as a vote | so it takes two people to start a trial | and if no one backs it
    what does it mean to back a nomination | does the nomination die without a second | is a second required | do we need somebody to second that | what's the point of a second
    how many people have to second | what happens when it's seconded | if I second does the trial begin | do you need a second for every nomination | how do I back a nomination
    is I second that all I have to say
    does a nomination on its own do anything | does being nominated mean I'm on trial | what's the difference between being nominated and being on trial
    one second or two
  answer: "A nomination becomes a trial only when one other living player says, I second that. With no second, nothing happens, and you may nominate somebody else."

rules.who_seconds:
  examples: |
    Who may second?
    can I second my own nomination | can the accused second | can the nominator also be the seconder | can anybody second | can {player} second his own trial
    is the nominee allowed to second it | can the same person nominate and second | is {player} allowed to second | I'm the one accused, can I second it | can you second yourself
    does it have to be a particular person who seconds | can I second twice in a day | can {player} second if she seconded before | who's allowed to second | can I both nominate and second
    can the person who nominated also second | can {player} second her own nomination | may the nominee second | can I second it if it's against me | can anyone at all second
    can I back my own accusation
  answer: "Any living player but the nominator may second, even the nominee."

rules.trial:
  examples: |
    How does a trial work?
    what happens in a trial | what does being on trial mean | explain the trial | what are the stages of a trial | I'm on trial, what do I do | who gets to speak in a trial | what happens to the accused
    can we question the accused | can other people defend {player} | can we keep talking during the trial | what is deliberation | am I out if I'm on trial | take me through a trial | what's a trial
    what do we do in a trial | once someone's on trial what happens | how does the trial go | what comes after the second | can witnesses speak | how do trials work
    what are the steps of a trial | what does the accused do
    what's the order of things in a trial
  answer: "In a trial everyone living may argue, and then the accused gives a final defence. Then you all vote, and more than half convicts."

rules.defence:
  examples: |
    Does the accused get a defence?
    does {player} get last words | do I get to defend myself | can the accused speak before the vote | what is the final defence | how long is the defence | do I get a chance to explain myself
    does the defendant get a speech | can we skip the defence | can we interrupt the final defence | does he get to say anything first | who has the last word
    can the accused say something first | does {player} get to speak before we vote | do you get a final speech | is there a right of reply | how long can the accused talk | when do I get to plead my case
    does the accused get last words | when does {player} get to defend himself | is there a defence speech | can the defendant talk
    how long is the last word
    can others speak up for the accused
    does {player} get the final word
  answer:
    timers: "The accused has the last word before the vote: a final defence of up to {defence}, which begins when you call the vote."

rules.retrial:
  examples: |
    Can a player be tried twice?
    can we nominate the same person again | can we put {player} on trial again | is there double jeopardy | if he's spared is he safe for the day | can we retry somebody who was acquitted
    can we have a revote | can I be nominated twice in one day | can we accuse {player} again tomorrow | does surviving a trial give you immunity | can we try the same player a second time
    can the same guy be tried again today | if he gets off can we nominate him again | can you be put on trial more than once | is {player} immune now that she was spared | can we have another go at {player}
    can we try {player} again today | can somebody be nominated a second time | if {player} is spared is he safe | can you be tried twice for the same thing
    once you're acquitted are you safe for the day | can somebody who was spared be put up again
    can the same guy go on trial twice in a day | if she's spared today can we try her tomorrow
    does getting spared make you immune | can we have another crack at {player}
  answer:
    always: "A player who was spared can be nominated and tried again."
    failed_trials, one: "But here one failed trial ends the day, so that is for tomorrow."
    failed_trials, not one: "That can be the same day, until {n} trials have failed."

rules.trials_a_day:
  examples: |
    How many trials can we have in a day?
    what happens if the vote fails | what if he's found not guilty | what is a failed trial | what happens after two failed trials | is there a limit to the trials | can we convict two people in one day
    can we vote out more than one person a day | do we get another go if this one fails | does the day go on after an acquittal | what if there aren't enough votes | how many chances do we get each day
    what happens if we spare {player} | does a failed vote end the day | what if nobody votes guilty | how many trials are allowed per day | and if both votes fail
    if he's acquitted can we go after someone else | does a trial with zero guilty votes still count | how many tries do we get | what if two trials in a row fail | can we kill more than one a day
    does sparing him use up a trial | what happens when somebody is let off | is there a maximum number of votes a day | how many trials per day | what happens after a failed trial
    if this vote fails can we nominate someone else | is there a limit to how many we can try | what happens when the second trial fails | how many people can we put on trial in one day
    how many can we vote out per day | what if he isn't convicted | does a vote with no guilty hands still count as a trial
    how many failed votes before night comes | How many goes do we get before it's night again
    is it three strikes and then night
    how many chances do we get to convict someone today | how many votes can we hold before nightfall
  answer:
    failed_trials, one: "If a trial fails, the accused stays in, and at this table the day is over. A conviction ends the day too."
    failed_trials, not one: "If a trial fails, the accused stays in and you may hold another, until {n} have failed that day. One conviction ends the day."

rules.conviction:
  examples: |
    What happens after a conviction?
    what happens if I'm found guilty | what does convicted mean | does the day end when we vote someone out | what happens if we convict {player} | what if we lynch an innocent person
    is there a penalty for voting out a villager | do we go straight to night after the execution | what if we get it wrong | does guilty mean you're dead | can we keep going after a conviction
    is it night straight after a guilty verdict | do we get punished for hanging a villager | so guilty means they're out for good | once we vote someone out is the day finished
    what happens to whoever's found guilty | what if the person we kill was good | does the game carry on if we execute the wrong one | what happens when someone is convicted | if we convict does the day end
    can we have another trial after a conviction | what happens if we lynch a villager | what happens if we vote {player} guilty | does a guilty verdict kill you
    is there a penalty for getting it wrong | if he's guilty is he out straight away
  answer:
    always: "A convicted player goes out, wolf or not, and the day ends."
    all survives_conviction: "These cards can survive it: {cards}."

rules.surviving:
  examples: |
    Can anyone survive a conviction?
    why is {player} still alive after we voted guilty | how did {player} survive the vote | we convicted him, why isn't he out | which cards survive being voted out | is anybody immune to lynching
    what does it mean that {player} survives | why didn't {player} die when convicted | does the day still end if the convicted person survives | do we find out why someone survived the trial
    can anything save you after a guilty verdict | what do you mean he survives | how can someone be convicted and live | is there a way to escape execution | why would somebody survive
    which card was it that survived | does a conviction always kill | how did he survive the vote | can a convicted person stay in | why isn't {player} out after being convicted | what does survives mean
  answer:
    all survives_conviction: "These cards can survive a conviction: {cards}. The day ends all the same."
    otherwise: "With this deck, nobody survives a conviction."
    has survives_conviction, hidden_survivors: "Where it could be more than one card, I do not say which it was."

rules.accused_goes_out:
  examples: |
    What if the accused goes out before the vote?
    what happens if the person on trial dies | does it count as a failed trial if the defendant is killed | what if the nominee gets shot | what if the nominator dies | why was the trial dropped
    does the nomination still stand if the nominator is killed | if the one who accused dies what happens to the accusation | suppose the accused dies mid trial | what if the accused leaves before the vote
    point of order, does a nomination survive if the nominator dies | Say the accused gets killed mid trial, does that use up one of our two
  answer: "If the accused goes out before the vote, the trial is dropped and does not count as failed. A nomination is dropped when its nominator or nominee goes out."

# The vote

help.vote:
  examples: |
    How does voting work?
    how do I vote | how do we vote | explain the vote | do we raise our hands | what does hand up mean | do I put my hand up for guilty or innocent | how do I vote not guilty | when do we vote
    how do we call a vote | who counts the hands | how do I tell you the result of the vote | do we all vote at once | can you see our hands | who can call the vote | what are the choices in a vote
    do we point or put hands up | how do I vote on my phone | how do I vote to spare | how are votes counted | is it hands up or what | who goes first in the vote | do we vote one at a time
    how do we show guilty | do I say guilty out loud | do I give you names or a number | who's counting, you or us | how do we start the vote | when do we put our hands up
    do we vote on everyone or only the accused | what's the voting procedure | when will we vote on {player} | does hand down mean innocent | how does the vote go
    how do we actually vote | do we vote by raising hands | hands up means guilty, right | what do I do to vote innocent | how do you count the votes | do we say it or put a hand up
    is the vote simultaneous
    who votes first
    is it thumbs or hands
  answer:
    always: "In a trial, tell me, let's vote. After the defence I count down, and all at once you raise a hand for guilty, or keep it down to spare. Then tell me the count."
    room phones: "With a phone, tap your vote instead."

rules.tie:
  examples: |
    What if the vote is tied?
    what if it's a tie | what happens on a draw in the vote | who breaks a tie | is half enough to convict | what if it's fifty fifty | does a tie count as guilty | is there a tiebreaker
    what if the vote is split evenly | what happens if it's {number} against {number} | what if exactly half of us vote guilty | do we revote if it's even | it's a tie, now what
    does a tie count as a failed trial | what if it's an even split | what if it's dead even | {number} all, what then | does a draw mean he lives | who gets the casting vote | is exactly half a conviction
    what if it's {number} each | in a tie who wins the vote | what about a deadlock | what happens with a tie | what if the votes are equal | if it's half and half does he go
    what happens if we're split | who decides if it's level
    is exactly half enough | five five is a spare isn't it
    do ties go to the accused
  answer: "A tie spares the accused, and the trial has failed. It takes more than half to convict."

rules.sparing:
  examples: |
    What does it mean to spare somebody?
    what does spare mean in the vote | is spare the same as not guilty | what's a vote to spare | what does spared mean | does sparing prove he's innocent | what's the difference between guilty and spare
  answer: "To spare is to vote not guilty. A player who is spared stays in the game, and no card is shown."

rules.abstaining:
  examples: |
    Do I have to vote?
    can I abstain | what if I don't vote | is voting compulsory | can I sit this vote out | does not voting count as innocent | what if someone doesn't raise their hand | does everyone have to vote
    do abstentions count | I don't want to vote | can I pass on the vote | what if I can't make up my mind in the vote | {player} didn't vote | can I stay neutral | what if somebody is away for the vote
    can I just not vote | if I keep my hand down is that a spare | is abstaining an option | am I forced to pick a side in the vote | what if I refuse to vote | can I skip the vote
    can somebody vote on my behalf | what does an abstention count as | can I sit out the vote | what if I don't put my hand up | does everybody have to take part in the vote
    is not voting the same as sparing
    does not raising my hand count as innocent
    does keeping my hand down count as innocent
    does everyone have to vote one way or the other
    do abstentions lower the majority
  answer: "Everyone living counts in the vote, and there is no abstaining. If you do not vote guilty, you have voted to spare."

rules.who_votes:
  examples: |
    Does the accused get a vote?
    can I vote for myself | can I vote in my own trial | does the person on trial vote | can {player} vote on his own trial | who gets to vote | can I vote myself guilty | can I vote to save myself
    does the nominator get to vote | is the defendant counted in the total | do the wolves get to vote | does {player} get a vote | can I vote against myself | who is allowed to vote | do you get a vote
    does the accused put a hand up too | can {player} vote not guilty on himself | do werewolves vote by day like the rest | does everyone alive get a vote | I'm on trial, do I vote | does the seconder vote
    is the accused allowed to vote | do wolves take part in the vote | do I get a vote when I'm the one on trial | who all gets to vote
    can you vote to convict yourself | does the person who nominated vote too
    does {player} get a say in his own trial | can the nominator vote too
  answer: "Every living player votes, the accused too, and either way."

rules.changing_a_vote:
  examples: |
    Can I change my vote?
    can I take my vote back | what if I change my mind after raising my hand | is my vote final | can I put my hand down again | I voted the wrong way | can I switch my vote to guilty
    is it too late to change my vote | I tapped the wrong button in the vote | can I put my hand up late | {player} changed his vote | can I vote guilty and then change my mind
    once my hand's up is it locked in | can people switch their votes | can I lower my hand
    can I flip my vote after seeing the others
  answer: "You can change your vote until the count is confirmed. After that it stands, unless the table has me undo it."

rules.open_vote:
  examples: |
    Is the vote secret?
    is voting anonymous | can people see how I voted | can we have a secret ballot | will everyone know my vote | do we vote with our eyes closed | are the votes public | do phone votes stay hidden
    is it a blind vote | is the ballot hidden | does everybody see who voted what
  answer:
    always: "The vote is open: everyone sees who votes guilty."
    room phones: "Votes on phones are hidden until the vote is called."

rules.free_vote:
  examples: |
    May I vote as I like?
    if I nominate do I have to vote guilty | does seconding mean I must vote guilty | can a wolf vote against another wolf | can werewolves nominate each other | can I vote to spare someone I accused
    can I vote out my own teammate | is anyone forced to vote a certain way | do I have to vote with the majority | can wolves vote out one of their own | do I have to explain my vote
    I seconded, am I stuck voting guilty | can a wolf sell out another wolf | do wolves have to stick together in the vote | can the nominator vote innocent | can wolves vote guilty on each other
    am I bound to vote for the one I accused | do I have to vote guilty if I nominated | can I second and then vote to spare | can werewolves vote each other out | can a wolf nominate a wolf
  answer:
    always: "Vote as you like, even against your own side, and whoever you nominated or seconded."
    all duty: "Only these cards have a duty in the vote: {cards}."

rules.vote_weight:
  examples: |
    Does every vote count the same?
    does anyone get extra votes | whose vote counts double | can I vote twice | how many votes does each person get | why does {player}'s vote count more | are all votes equal
    why are there more votes than players | can I raise both hands | how much is my vote worth | does somebody have a triple vote | does anybody's vote count extra | is it one person one vote
    who has more than one vote
  answer:
    always: "Everyone living has one vote."
    heavy_voters: "But the vote of {a} now counts as {n}."
    not heavy_voters, has heavy: "But {card}, once shown, counts as {n}."

# Being out

rules.out:
  examples: |
    What happens when I am out?
    what do I do now that I'm dead | I died, now what | what does being out mean | what can dead players do | what happens if the wolves kill me | do I have to leave the table when I die
    is there anything for ghosts to do | what happens when you get eliminated | I'm out, can I go get a drink | am I still part of the game after dying | can I stay and watch once I'm out
    I'm dead, do I just sit here | so what do the dead do | what are eliminated people supposed to do | I got eaten, am I done | what happens to you when you die | is that it for me now I'm out
    what do I do once I'm out | what happens after you die | can I do anything when I'm dead
    can I still help my team after I'm killed
  answer:
    always: "Once you are out, you stay silent and have no vote, but you can stay and watch, and you still win with your side."
    room phones: "On a phone, you can guess who the wolves are."

rules.out_talk:
  examples: |
    Can players who are out talk?
    can dead people talk | are ghosts allowed to speak | can I give hints after I die | can I still join the discussion when I'm eliminated | {player} is dead but keeps talking
    can the dead tell us who killed them | do I get last words after being killed | can I say what I was once I'm out | can I say one last thing before I go | can we ask the dead questions
    can a dead player nod or point | do the dead have to stay quiet | can the victim say anything | a dead player is giving clues | can dead players talk to each other | the dead keep chatting
    {player} is out and won't stop hinting | a ghost just told us who the wolf is | am I allowed to speak now I'm dead | can people who are out give their opinion | can a dead person help us
    do you get dying words | {player} is supposed to be dead and is still arguing | can I react if I'm out | can I talk after I die | are the dead allowed to give hints | can {player} speak now he's out
    do ghosts have to be silent | which cards can do things after they're dead
    do I get any last words
    {player}'s dead, is he allowed to chip in
    do I have to shut up when I'm out | can the ghosts pull faces
    can I heckle once I'm dead | can I say who I suspect on my way out
    must the dead keep quiet | may a ghost comment on the game
  answer:
    always: "Players who are out stay silent: no last words, and no hints."
    all speaks_when_out: "The only exceptions are on these cards: {cards}."

rules.out_vote:
  examples: |
    Can players who are out vote?
    do dead people get to vote | can ghosts vote | can I nominate when I'm dead | can an eliminated player second | do the dead count towards the majority | I'm out, do I still put my hand up
    is there a ghost vote | can dead players accuse someone | can I claim a card after dying | a dead person just voted | can {player} still vote even though she's out | do ghosts get a say in the vote
    can someone who's out accuse | do eliminated players vote | does a dead person's hand count | can the dead second | can I still nominate if I'm out
    can {player} vote even though he's dead | can the dead accuse
    can a ghost second | can I still nominate after I die
    does {player} get to nominate | can {player} still second from the grave | does {player} get to second
    {player}'s out, does her hand count | can eliminated people accuse anyone
    can the dead put someone on trial
    can someone who's been killed still nominate | do eliminated players get to second | can a dead player raise a hand
  answer: "Players who are out cannot vote, nominate, second or claim, and do not count towards the majority."

rules.out_eyes:
  examples: |
    Can players who are out watch the night?
    do dead people have to close their eyes | can I keep my eyes open at night now that I'm dead | can ghosts see who the wolves are | am I allowed to look once I'm eliminated | do the dead go to sleep too
    can I find out everyone's role after I die | can the dead peek | can dead players look at the cards | now that I'm out can I watch at night | do I still shut my eyes if I'm dead
    can eliminated players stay awake
    do the dead get to watch the wolves
  answer:
    all speaks_when_out: "Players who are out keep their eyes shut at night too, because this game has {cards}."
    otherwise: "With this deck, players who are out may watch the night, as long as they give nothing away."

rules.reveal:
  examples: |
    Is a card shown when its player goes out?
    do we find out what someone was when they die | are roles revealed on death | will you tell us if he was a wolf | do dead players flip their cards | do we get to see the card after a lynch
    why didn't you tell us their role | does my card get revealed if I'm killed | do you announce the team of the dead | are we playing with reveals | how will we know if we got a wolf
    do night victims get their role shown | what do we learn when a player is eliminated | does your card get flipped when you die | do we learn the role of whoever's voted out
    when someone's killed do you say what they were | are cards turned over at death | will we find out if he was innocent | do you show the card when someone dies | do we find out what they were
    are roles revealed when people go out | will you say if {player} was a wolf once he's out
    do we find out what they were after the hanging
    do you flip the card after a lynching
    do we get told the exact card or only the side
  answer:
    rule reveal role: "At this table, when a player goes out I tell you their card and their side."
    rule reveal team: "At this table, when a player goes out I tell you their side, but not their card."
    rule reveal none: "At this table, when a player goes out I tell you neither their card nor their side."
    not rule reveal role, has hunter: "{card} is always shown."

rules.coming_back:
  examples: |
    Can a player who is out come back?
    can the dead be revived | is there any way back into the game | can somebody resurrect me | is death permanent | can I rejoin after being killed | can we bring {player} back to life
    do I get a second life | can I get a new card now that I'm out | can the {card} bring someone back from the dead | is there any resurrection | once you're out are you out for good
    can anyone be brought back | can ghosts return | is there a card that revives people
    is dead dead for good
  answer: "Nobody comes back once they are out. They play again in the next game."

rules.out_targets:
  examples: |
    Can a player who is out be chosen?
    can we nominate a dead person | can you target someone who's already dead | can the {card} pick a dead player | can I check somebody who is out | can the wolves attack a dead player
    can we put a ghost on trial | can I accuse {player} even though he's dead | can a dead player be put on trial | can the {card} look at someone who's out | can you guard a dead person
    can the {card} check a corpse | can you shoot somebody who's already out
    can the {card} check someone who's already out
  answer: "Only living players can be nominated, or chosen by any card."

rules.ways_out:
  examples: |
    How can a player go out?
    what are the ways to die | can someone die during the day | can more than one person die in a night | why did two people die | how come we lost two players last night | which cards can kill
    can anyone besides the wolves kill | how many people die each night | can you be eliminated without a vote | can the wolves kill in the daytime | can two people go in the same night
    is there only one death a night | what can kill you in this game | how many can die at once | who else can kill apart from the wolves | can two people die in one night | how else can people die
    can somebody die in the daytime without a trial
  answer:
    always: "A player goes out by a conviction, or by the pack's one attack each night."
    all deadly: "These cards can cost a life too: {cards}."

# The night

rules.night:
  examples: |
    What happens at night?
    how does the night work | what do I do at night | explain the night phase | what do villagers do during the night | do I wake up at night | how do I know when it's my turn at night
    what if my card is never called | do I just sit there with my eyes closed | when do I open my eyes at night | what goes on while we're asleep | do villagers wake up | how will I know if I was killed
    what's going on while our eyes are closed | what do the rest of us do at night | walk me through a night | what is the night for | do I do anything at night if I've got no power
    so at night we just sleep | how does night time work | what do normal people do at night | what should I do when it's night
    what do plain villagers do at night | talk me through a night
  answer: "At night everyone shuts their eyes, and I call the cards one by one. Open yours only when I call your card, and choose in silence. At dawn I tell you who went out."

rules.night_order:
  examples: |
    In which order are the cards called?
    what's the night order | who wakes up first | which roles wake at night | who goes last at night | does the {card} go before the wolves | does the {card} wake before or after the {card}
    who acts after the werewolves | what is the sequence of the calls | who gets called tonight | when do the wolves wake up | which cards have a night action | do the wolves go first
    what order do people wake up in | which characters act at night | who's called first at night | is the {card} before the wolves | who's up after the {card} | which roles get woken | who wakes first
    who acts last at night
    who goes first, the wolves or the {card}
    do the wolves go last
  answer:
    night_order: "At night I call, in this order: {cards}."

help.night:
  examples: |
    How do I make my choice at night?
    how do I pick someone at night | how do I tell you my target without speaking | which keys do I press at night | how do the wolves choose their victim | do I point at the person
    how do I use my night power | how do the werewolves tell you who to kill | how do I enter my choice with everyone asleep | how do I get my answer at night | how do wolves communicate
    how do I choose without anyone noticing | how do I signal who I want at night | how do the wolves tell you | do I say the name out loud at night | how does choosing work in the dark
  answer:
    room all_phones: "When I call your card, open your eyes and tap your choice on your phone. Any answer comes there. The wolves must all pick the same player."
    otherwise: "When I call your card, open your eyes and key a seat number, in silence. The wolves agree by pointing, and one of them keys it."
    room phones, not room all_phones: "With a phone, tap your choice instead."

rules.night_silence:
  examples: |
    May we talk or look at night?
    can we talk during the night | do I have to keep my eyes closed | can the wolves speak to each other at night | am I allowed to peek | why do we close our eyes | can I make noise at night
    is peeking allowed | can I move around while we sleep | can I cover my face instead | do we have to be silent at night | what if I hear something at night | can I use what I heard in the night
    can I open my eyes a little at night | is it okay to talk while we're asleep | can wolves whisper at night | do I really have to shut my eyes | do we all have to close our eyes | can we speak at night
    why do we have to shut our eyes
    am I allowed to move during the night
    what if I sneeze at night | can the wolves whisper
  answer:
    room eyes_open: "At night nobody talks. Keep your eyes on your own phone, or shut until I call your card."
    otherwise: "At night nobody talks, and eyes stay shut until I call your card."
    has spy: "Only {card} may peek, while the wolves are awake."

rules.knees:
  examples: |
    Why do we pat our knees?
    what's the patting for | do I have to tap my legs | why are we slapping our knees | why is there music at night | what's that background sound for | can I stop patting
    what's all the thigh slapping for
  answer: "The patting and the night's music cover the sound of whoever is moving, so that nobody is given away."

rules.decoys:
  examples: |
    Why do you call a card that may be out?
    why did you call the {card} when she's dead | do you still call dead roles | you called the {card}, does that mean he's alive | why are you waking someone who is out | what is a decoy call
    why does the night take so long when nobody is choosing | can we tell anything from how long a call takes | why didn't you call the {card} | do you skip roles that have died | are some of the calls fake
    why call roles that might not be there | you woke the {card} but she's dead | why are the nights so long | what's a decoy | why do you keep calling dead characters
    why call a card that's dead | does calling a role mean it's still alive | why does every call take the same time
    How come the night takes the same time even when they've picked
    why are you still waking the {card} when he's dead
  answer: "I call every night card that could still be in play, as far as the table knows, and always for the same time. So a call tells you nothing."

rules.night_pass:
  examples: |
    Must I use my power at night?
    can I skip my night action | what if I don't choose in time | can I pass at night | what happens if I miss my turn at night | do I have to pick someone every night | how do I pass
    what if I fall asleep and miss my call | is using an ability optional | how long do I have to choose at night | what if I'm too slow at night | how long does the night last
    is it compulsory to use your power at night | can I do nothing when I'm called | what if I don't want to pick anybody | can I choose not to use my power
    what happens if I don't pick in time
  answer: "Any choice at night may be passed. Each call has a fixed time, and with no choice by then, you pass."

rules.night_change:
  examples: |
    Can I change my choice at night?
    what if I press the wrong number at night | I keyed the wrong seat | can I take back my night pick | can the wolves change their mind | what if I tap the wrong name in the night | can a night action be undone
    can I switch my target after picking
  answer: "You can change your choice until your call closes: just make another. After that it stands."

rules.saves:
  examples: |
    Are we told who was attacked or saved?
    will we know if someone was protected | do you announce a save | does a person know that they were attacked | do we learn how somebody died at night | do the wolves find out why the kill failed
    do you tell us the cause of death | would I know if the wolves tried to get me | do we find out who did the killing | do you tell us when someone gets saved | will we hear who was protected
    if I'm attacked and saved will I know | do we get told how they died | do you say who the wolves went for | would we be told if somebody got saved | do you say how people died
    do we find out who was attacked
    if the {card} saves someone do we hear about it
    will you say who nearly died
  answer: "At dawn I name only who went out. I never say who struck them, nor who was attacked and lived."

rules.dying:
  examples: |
    Does a victim still act that night?
    if I'm attacked do I still get my turn that night | is the victim alive until morning | can the {card} still act on the night she's killed | do you die straight away at night or at dawn
    if the wolves get the {card} can she still use her power that night | does my night action count if I'm eaten the same night | when exactly does the victim die
    is someone who got bitten still alive for the rest of the night
    if the {card}'s killed does she still get her look that night
  answer: "Whoever is attacked at night lives until dawn, and still acts that night as usual."

rules.protection:
  examples: |
    Can anything stop the wolves' attack?
    can you survive a wolf attack | is there a healer in this game | who can protect us at night | how do I avoid getting eaten | is anybody immune to the wolves | can the victim be saved
    is there any protective role | how can I defend myself at night | does the attack always work | is there a bodyguard type role | what cards can save people | can anyone block the wolves
    who can keep me safe at night | is there a medic of some kind | how can someone survive the night
    is there a way to not get eaten
    is there any defence against the wolves
    can a villager do anything to survive the night
  answer:
    all stops_attack: "These cards can keep the pack from its victim: {cards}."
    otherwise: "With this deck, nothing stops the pack's attack."

# The pack

rules.pack_knows:
  examples: |
    Do the wolves know each other?
    do werewolves know who the other werewolves are | do the wolves wake up together | how do I find my fellow wolves | do the bad guys know their teammates | do the wolves know our roles
    do the villagers know each other | can the werewolves see who has which card | does the pack meet | do wolves know who the {card} is | do the wolves know which kind of wolf the others are
    do wolves get to see each other | are the werewolves working together | does the pack know who's who
    do all the wolves wake up at once | do the werewolves know the other roles
  answer: "Everyone on the wolves' side wakes together each night, so they know one another. They are not told anybody's card, and plain villagers know nothing."

rules.pack_passes:
  examples: |
    Must the wolves attack?
    can the wolves choose not to kill | do the werewolves have to kill every night | can the pack skip a night | what if the wolves don't agree | do the wolves have to be unanimous
    what happens if the werewolves pick different people | what if the wolves choose nobody | can the wolves pass | which wolf has the final say | does somebody always die at night
    what if the pack can't decide in time | what if the wolves can't make up their minds | are the wolves obliged to eat someone | can they go a night without killing | what if the wolves split
    do all the wolves have to pick the same person | do the wolves have to kill | can the wolves decide to kill nobody | do the wolves all have to agree
    can the wolves skip a night
    can the wolves skip a kill
    can there be a night with no deaths | does somebody die every single night | is it possible that everyone wakes up alive | is it possible for nobody to die overnight
    could a night go by without a victim
    what if the wolves point at different people
    can we all make it through the night | is it ever the case that nobody is killed
  answer: "The wolves may choose not to attack. They must all agree on one victim in time, or there is no attack that night."

rules.pack_victims:
  examples: |
    Whom can the wolves attack?
    can the wolves kill one of their own | can a werewolf eat another werewolf | can a wolf kill himself | can wolves attack each other | how many people can the wolves kill a night
    does each wolf get a kill | can the pack take two victims | can the wolves go for the same person twice | can the last wolf still kill alone | can werewolves target anyone they want
    can wolves die at night | can a wolf be the pack's victim | could the wolves eat one of their own to look innocent | is it one kill per night or per wolf | who are the wolves allowed to attack
    can wolves eat each other | can the wolves attack one of their own | can the wolves kill two at once
    can the wolves take two people in a night
  answer:
    always: "The pack has one attack a night, however many wolves there are, on any living player who is not on its side."
    has preachers_wife: "{card} can move it once, even onto a wolf."

# The moderator

help.undo:
  examples: |
    Can a mistake be taken back?
    how do I undo something | what if you mishear us | is there an undo | what if we counted the hands wrong | can we undo a vote | how far back can we go | can we redo the night | you got the wrong person
    we miscounted | can you undo a death | that count was wrong | we need a recount | what does undo do | you eliminated the wrong player | what does undo take back | can a move be reversed
    does undo cancel the whole vote | can a verdict be annulled if we miscounted | who's allowed to undo | what happens if I say undo | is it possible to go back a step | can we fix a mistake
    can we undo that if it's wrong | what would undo do right now | can you undo a conviction | can a night be undone
    if you mishear can it be fixed
    is there a way to fix a wrong count
    can we rewind if we mess up
  answer: "Say undo, and I take back the latest move of the day, after reading it back. A night cannot be reopened."

help.powers:
  examples: |
    How do I use a power by day?
    how do I activate my ability | what do I say to play my card | when can I use my power | which powers can be used during the day | does using my power reveal me | how do day powers work
    what if someone uses a power they don't have | why did you say nothing happens | can I fake a power | why do I have to confirm with the key | does saying I'm the {card} set off the power
    how do you play a day card | is using a power the same as claiming | what do I tell you to use my card
    how do I trigger my day ability
  answer:
    all day_power: "Tell me your name and your card, and then confirm in secret. If it is true, the card is shown and works; if not, nothing happens. By day that goes for: {cards}."
    otherwise: "No card in this game has a power to use by day."

help.pause:
  examples: |
    Can the game be paused?
    how do we pause | what if someone needs the toilet | does the clock stop in a pause | how do we resume | can we finish the game later | is the game saved | what if the laptop dies
    can we continue tomorrow | does the timer freeze when we pause | what happens if we pause | can we take breaks | is there a pause button | how do I stop the game for a minute | are we allowed to pause
    can we stop for dinner and come back
  answer: "Say pause, or press the slash key, and the clocks stand still until you say resume. The game is saved as it goes, so it can go on later too."

help.leaving:
  examples: |
    What if somebody has to leave?
    can I leave in the middle of the game | what happens if a player goes home early | how do I drop out | what if I need to go before the end | can somebody quit mid game | can someone take over my card
    can my friend play for me | does the game go on if {player} leaves | how do we remove a player | does leaving count as dying | what if someone has to go home | what happens to my card if I go
    I might need to leave early, is that a problem | can someone quit during a trial | what if a player walks out | is my role revealed if I leave | what if I have to leave early | can a player drop out
    what happens if {player} has to go | if I leave do I count as dead
    my taxi comes at eleven, what happens to my role | if someone quits is their card shown
  answer: "By day, outside a trial, tell me who has to leave. They go out like any other player, and the game goes on."

help.talking:
  examples: |
    What can I ask you?
    what kind of questions can you answer | what do you know | what are you able to do | how do I talk to you | do I have to say moderator every time | what sort of things do you understand
    what can you help me with | what are your features | what are you good for | tell me what you can do | which topics can I ask about | what are your skills | how can you help us
    what kinds of things can I ask | what are you capable of | what subjects do you know about | do I need special words | list the things you can assist with | what can we ask you | what stuff can you do
    what do you help with | tell me what you're able to answer | what are you for | what can I use you for | what types of questions do you take | what areas do you know | how can you assist me
    what are your abilities | what can you tell me about | what are you programmed to do | what are you familiar with | what subjects are you versed in | which tasks can you do for me
    what questions are allowed | how can I benefit from you | tell me the kinds of subjects you know | what things should I ask you | can you help me with anything | what are you knowledgeable about
    what are some things you can answer | what sort of help can you give | what jobs can you do | show me what you can do | what else do you do
    what sorts of things should I ask you | what am I able to ask
    remind me how to talk to you
  answer: "Start with the word moderator, and use your own words. Ask me about the rules, any card, or what has happened so far, or tell me to nominate, vote, pause, or change my voice."

help.private:
  examples: |
    Can I ask you something in private?
    how do I ask without giving away my role | can I ask a question secretly | I have a question about my card but don't want the others to hear | can you tell me something privately | can I whisper a question to you
    can I ask about my role without everyone hearing
  answer:
    room phones: "Type or dictate it in the box on your phone, and only you get the answer."
    otherwise: "Without a phone I can only answer aloud. Ask about a few cards, and nobody will know which is yours."

help.phones:
  examples: |
    How do phones work here?
    how do I join on my phone | do I need a phone to play | what's the address for the phones | my phone died | my phone lost the connection | the page won't load | where is the QR code
    can I play without a phone | my battery is about to run out | I closed the tab by accident | my screen is frozen | my phone isn't showing anything | do I need an app | my phone's nearly flat
    I lost the page on my phone | how do I reconnect
    my battery died, what do I do
    do I need my phone for this
  answer:
    room phones: "Scan the code or open the address, on the same Wi-Fi, and reload the page if it sticks. If a phone is lost, its player keeps the seat and uses the shared keys."
    otherwise: "This game is played without phones, by voice and the shared keys."

help.points:
  examples: |
    How are points scored?
    how does the scoring work | how many points is a win | do I get points for surviving | what do I get for guessing the wolves | what are the points for | how do I earn points | how does scoring work
    what do you get points for
  answer: "A win brings points, and so does guessing the wolves on your phone once you are out. They add up over the evening."

help.afterwards:
  examples: |
    Do we learn everything at the end?
    will you tell us who was who afterwards | do we get to see all the roles when it's over | is there a recap at the end | what happens after the game | can we play again after this
    will we find out what happened at night | will the roles be revealed at the end | do we get the full story after
    do you reveal all the night stuff afterwards
  answer: "When the game is over I name the winners, and you can hear who was who and what happened in the nights. Then you can play again."
