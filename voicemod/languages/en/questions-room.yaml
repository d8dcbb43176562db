# Wishes about the room, mishaps and courtesies. docs/dev/questions.md explains an entry.

# An entry with a command's name gives that command. None of these can change the game.

help:
  examples: |
    What can I say now?
    help | I need help | what are the commands | which keys do what | what are my options | list the voice commands | what do the buttons do | instructions please | can you help us | which key is for voting
    what do I press | how does the keypad work | what can we say to you | help me out here | give us a hand | commands | help please | can you help me | what do I say
    what are the voice commands | I need assistance | I'm new, what do I say
    give us the options | what am I supposed to say | which commands are there | instructions please | we need some assistance | what are our choices here | which buttons do what
    can you give us some instructions | kindly guide us | we need some guidance
    tell me what to say | I don't understand | what kind of things can I say | I don't know what I'm supposed to say | I don't get what to do | what words do I use
    I'm not sure what to ask

repeat:
  examples: |
    Shall I say that again?
    say that again | repeat that | what did you say | I didn't catch that | come again | pardon | sorry, what | one more time | we missed that | what was the last thing you said
    could you go over that once more | I wasn't listening | can you repeat the question | what was that | I didn't hear what you just said | run that by me again | tell me again
    would you mind restating that | nobody heard that over the noise | I need to hear it a second time | please repeat yourself | what did you just tell us | I didn't understand you
    could you say the last part again | repeat your answer | what was that last bit | missed that | say again | sorry, I didn't hear | can you repeat what you said | once more please | what did you just say
    could you say that one more time | can I hear that again | I didn't get that | what was it you said | repeat the last thing | I couldn't make that out, again please | go back over what you said | huh
    what did you say just now | sorry, say that again | could you repeat | didn't catch that | pardon me | one more time please | what was the question | we couldn't hear over the music, again
    restate the last thing you told me | say it another time | what was your question | please repeat | could you please say it again | I need that repeated | can you tell me that again
    could you run that past us again | say that over | repeat that last response | what did you just mention | replay what you said
    sorry run that past me again
    I beg your pardon, I didn't hear you | please say it one more time

pause:
  examples: |
    Shall I pause the game?
    pause the game | hold on a minute | we need a break | stop the clock | wait for {player} to come back | I need the toilet | the food is here, give us ten minutes | let's take five
    hang on, someone's at the door | time out | freeze the timer | wait, I'm getting a drink | can we stop for a bit | I have to take this call | hold everything | {player} is in the bathroom, wait
    the speeches are starting, hold the game | can we pause for a sec | hold the game | give us a moment, someone's in the loo | stop for a minute | break time | wait a minute, the baby's crying
    give us a minute, someone's spilled a drink

resume:
  examples: |
    Shall we go on?
    resume the game | we're back | carry on | let's keep playing | unpause | everyone's here again | start the clock again | break's over | we're ready to continue | let's get back to it
    okay we're all back | continue the game | we can go on now | let's get going again

more_time:
  examples: |
    Do you want more time?
    we need more time | give us another minute | add some time | extend the day | we're not done talking | a bit longer please | put two more minutes on the clock | don't rush us
    we aren't ready to vote yet | can we keep discussing | we need a few more minutes to talk this over

look:
  examples: |
    Does somebody want to see their card again?
    I forgot my role | what's my card | remind me who I am | can I see my card again | am I a wolf | I can't remember what I am | I didn't get to see my card | what am I | {player} forgot her card
    am I the {card} | what did I see last night | I missed my answer in the night | who am I bound to | show me my role | how do I check my card | what if I forget my role | I've forgotten what I am
    which card did I get | I can't remember my character | let me see my card | what was my role again | I never saw my card

# The moderator's voice

wish.slower:
  label: Slower
  examples: |
    Shall I speak more slowly?
    speak slower | slow down | you're talking too fast | not so fast | can you talk more slowly | take it slower please | I can't keep up with you | lower your speaking speed | you speak too quickly
    say it slowly | reduce your talking rate | don't talk so fast | you're rushing your words | slower | use a slower voice | decrease the speed of your speech | ease off the pace a little
    grandma can't follow at that speed | way too fast | could you slow it down a bit | you're going too quickly | talk slowly | slow your speech | please speak at a slower pace | I need you to talk slower
    you're gabbling | a bit slower for the old folks | slow down please | too fast | talk a bit more slowly | you need to slow down | whoa, slow down | slow your roll
    you're talking too quickly for me to understand | change how fast you talk to be slower | say things more slowly | make your speech slower | speak at a slower rate | can you slow down your replies
    switch to a slower voice setting | take it easy, English isn't my first language | speak slowly | stop talking so fast | you're speaking too rapidly
    take it down a gear
    I want you to talk more slowly | decrease your speaking rate | I can't follow because you speak so rapidly | change your options so you speak slower | don't speak fast
    could you go a bit steadier | that was way too quick for me
    one word at a time please
  answer:
    at_limit: "This is as slowly as I can speak."
    otherwise: "I will speak more slowly."

wish.slower.again:
  examples: |
    Shall I say that again, more slowly?
    say that again slower | once more, slowly | repeat that but not so fast | again please, and slow down | can you repeat that more slowly | one more time but slower
    one more time but slower

wish.faster:
  label: Faster
  examples: |
    Shall I speak faster?
    speak faster | talk quicker | you're talking too slowly | speed up your voice | can you speak more quickly | increase your speaking rate | you talk so slow | faster | pick up the pace when you talk
    read it out faster | speed up | don't speak so slowly | raise your speech speed | use a quicker voice | stop dragging your words | talk at a higher speed | talk quicker, we haven't got all night
    you can speed it up | you're so slow | speak more rapidly | go faster | can you talk a bit faster | I need you to speed up your speech | quicker please | stop talking so slowly | hurry up and talk
    you're too slow | speed it up a bit | get through it quicker | I want you to talk more quickly | increase the speed of your talking | say things more quickly
    your voice is too slow, increase the speed | make your speech faster | speak at a faster rate | can you speed up your replies | switch to a faster voice setting | talk at double speed
    you talk like a snail | pick up the pace a bit
    adjust your speech rate to be faster | I want you to talk more quickly
    can you speed through it a bit
    get a move on with the talking
  answer:
    at_limit: "This is as fast as I can speak."
    otherwise: "I will speak faster."

wish.louder:
  label: Louder
  examples: |
    Shall I speak louder?
    louder | speak up | turn it up | we can't hear you | volume up | you're too quiet | raise your voice | increase the volume | can you be louder | I can barely hear you at this end | crank up the sound
    full volume | it's noisy in here, talk louder | make your voice louder | more volume please | turn yourself up a bit | your volume is too low | set the volume higher | max volume | boost the speaker
    you're really faint | we can't hear at the back | a bit louder | can you speak up | pump up the volume | I can hardly hear you | you need to be louder | turn the volume up to {number} | you're too soft
    project a bit | raise the volume | turn it up please | can't hear you | speak louder | you're too quiet for this room | volume up a bit | we can barely hear | can you go any louder
    make the speaker louder | boost the volume to {number} | bump the volume up | increase your voice | increase the volume to {number} | make the sound greater | go up in volume | I need it louder
    the band's drowning you out
    turn your volume up a level | I want you to raise your volume | increase the volume setting
    can barely make you out
    you're mumbling
    raise your voice a bit
  answer:
    at_limit: "This is my loudest. For more, turn the speaker itself up."
    otherwise: "I will speak louder."

wish.louder.again:
  examples: |
    Shall I say that again, louder?
    say that again louder | once more, and speak up | repeat that but louder | again, we couldn't hear, louder

wish.quieter:
  label: Quieter
  examples: |
    Shall I speak more quietly?
    quieter please | turn it down | you're too loud | volume down | lower your voice | not so loud | speak more softly | stop shouting | decrease the volume | keep it down, the baby's asleep
    you're hurting my ears | turn yourself down a bit | less volume | can you talk quieter | reduce the sound | your volume is too high | set the volume lower | softer | you'll wake the neighbours
    ow, that's loud | no need to shout | take it down a notch | you're deafening | shh, the kids are sleeping | bring the volume down | a bit softer | could you be less loud
    turn the volume down to {number} | lower the volume | too loud | turn it down a bit | quieter | can you lower your voice | you're blasting us | keep your voice down | softer please | limit your volume
    decrease the volume to {number} | make the speaker quieter | go down in volume | I need it quieter
    you'll wake the baby
    can you turn this down | turn your voice down | I want you to lower your volume
    indoor voice please | too shouty | Bit less shouty please
    dial it back a little
    a little less loud | stop shouting at us | softer voice please
  answer:
    at_limit: "This is my quietest."
    otherwise: "I will speak more quietly."

wish.usual_voice:
  examples: |
    Shall I speak as I did at first?
    go back to normal speed | reset your voice | normal volume please | talk at your regular pace | default speed | put the volume back how it was | speak normally again | can you talk at a normal speed
    return to your original speed
  answer: "I am back to my usual speed and volume."

help.voice:
  examples: |
    Can I change how I speak?
    change your speed | can you adjust the volume | set the volume to {number} | I want to change how fast you talk | how do I change the volume | alter your speaking rate | can your speech speed be changed
    volume level {number} | can you use a different voice | change your accent | can you speak Spanish | switch language | I don't like your voice | do a spooky voice | use a woman's voice
    turn the volume to {number} | volume needs to be at {number} | make sure the volume is on {number} | put the volume at level {number} | I want the volume on {number}
    adjust your speaking speed
  answer: "Tell me slower or faster, louder or quieter. Another voice or language is chosen in the set-up, before a game."

wish.music_off:
  label: Music off
  examples: |
    Shall I turn the night's music off?
    turn the music off | stop the music | no more music | kill the background sound | mute the night sounds | the music is annoying | can we play without the music | switch off the ambience
    enough with the crickets | the music is too loud | turn the music down | get rid of that spooky noise | no more background noise | lose the soundtrack | cut the music
    that creepy music is getting on my nerves | music off | can you stop those night noises | we don't want the music | silence the music | can we turn off the music | stop that music | mute the music
    lose the sound effects | no music please | shut off the background track | enough with the spooky soundtrack | could the music be softer
    that night tune is doing my head in | can we do the nights in silence
  answer: "The night's music is off. Pat your knees well, to cover the sounds."

wish.music_on:
  label: Music on
  examples: |
    Shall I turn the night's music on?
    turn the music on | bring the music back | put the night sounds back on | we want the music again | can we have some ambience at night | unmute the music | switch the background sound on
  answer: "The music will play at night."

wish.hush:
  examples: |
    Shall I stop talking?
    stop talking | shut up | be quiet, moderator | we know, skip it | enough, we get it | skip the explanation | you talk too much | hush | okay okay stop | you can stop reading now | no need to go on
    you don't need to keep explaining | alright, that's enough | yeah yeah we know | could you be less chatty
  answer: "All right."

wish.pronounce:
  examples: |
    Am I saying a name wrongly?
    you're saying my name wrong | that's not how you pronounce {player} | it's pronounced Shivawn | {player} is pronounced Kay lee | say {player} as Eeva | you keep mispronouncing {player}'s name
    my name is said Neev | can I fix how you say my name | pronounce {player} like Lee oh | that's not my name | you got {player}'s name wrong | learn to say my name properly | call {player} Benny
    please call me Sam | it's not {player}, it's Ahna | can you say {player} like Ah-na | it's Ee-lie, not Ellie | my name is pronounced Loo | you're butchering my name | that's not how you say it
    the stress in {player} is on the first syllable | {player} rhymes with day | you say {player} wrong | you're pronouncing {player} wrong | it's said Kee-ra | my name's not said like that
    say it Dayv, not Dev | {player} sounds like Joe | it's Ah-na, not Anna | could you pronounce my name properly | {player} is pronounced clay oh | {player} is pronounced Ee lie | it's pronounced like Anna
    it's {player} like loo, not low
  answer:
    players, pronounced: "From now on I will say {a}."
    otherwise: "Tell me the seat and how the name sounds, as in: seat two is pronounced Ah-na."

# The table

wish.order:
  label: Call for order
  examples: |
    Shall I call for order?
    everybody be quiet | tell everyone to shut up | call for order | order in the court | get them to settle down | it's too noisy, quiet the table | make them stop talking over each other | silence please
    can you get everyone's attention | one at a time, people | everyone is shouting | calm everybody down | ask the room to listen | tell {player} to be quiet | nobody is listening
    {player} keeps interrupting | quiet, everyone | bang the gavel | tell them to stop arguing | it's chaos in here | everyone's talking at once, do something | order, order | get everybody to hush
    can you quiet them down | tell them to pipe down | nobody can hear each other | get their attention | make everyone listen | people, quiet please | restore some order | shut them up
    can you call for order | quiet everyone down | tell everybody to be quiet | it's too loud in here, settle them | everyone shut up | shush everyone | get people to stop talking | we need some order
    people won't stop shouting | one at a time please | can you settle this lot down
    I can't hear myself think, do something
    call the room to order
  answer: "Order, please! One voice at a time."

wish.round:
  label: Go round the table
  examples: |
    Shall I give each player the floor in turn?
    let's go round the circle | give everyone a turn to speak | can we each say something | go around the table | let's hear from everybody one by one | everyone gets thirty seconds
    do a round of statements | call on each of us in order | let's take turns speaking | can everyone introduce themselves | let each person have their say | round robin please
    start with {player} and go clockwise | make sure that everybody gets to talk | give each person thirty seconds | take us through one by one | let's all speak in turn
    give us the floor one at a time starting with {player} | the quiet ones haven't had a turn | can we do a go round | everybody says their bit | let's do a circle | can everyone get a turn to talk
    go round the table | let's go one by one | let each of us speak | give everybody a chance to speak | can we take it in turns | call on people in order
    go clockwise and ask everyone
    can you make everyone take turns | one by one please, you chair it | one at a time clockwise, you run it
    everyone should get thirty seconds each
  answer:
    by_day: "We go round the table. When you have finished, tell me: next."
    otherwise: "We can go round the table by day."

wish.floor:
  examples: |
    Shall I give somebody the floor?
    let {player} speak | let {player} defend himself | give {player} the floor | I want to hear from {player} | {player} has something to say | let {player} finish | give {player} thirty seconds to explain
    it's {player}'s turn to talk | can I say something | let me speak | I'd like the floor | let the accused talk | can we hear {player}'s side | ask {player} to explain herself
    give {player} a chance to answer | I want to defend myself | can {player} have a word | let {player} explain | {player} hasn't had a chance to talk | everyone listen to {player} | let {player} talk
    can {player} speak now | give {player} a turn | {player} wants to say something
    {player} has been trying to speak for ages | make them listen to {player} | I'd like to be heard
    it's {player}'s turn to explain himself
  answer:
    players, in: "Quiet, please. {a} has the floor."
    otherwise, players: "{a} is out, and stays silent."
    otherwise, accused: "Quiet, please. {a} has the floor."
    otherwise: "Quiet, please. Somebody wants to be heard."

wish.next:
  label: Next speaker
  examples: |
    Shall the next player speak?
    next | next person | I'm done speaking | that's all from me | next speaker please | I pass my turn | I've finished | move on to the next player | who's next to speak | nothing to add
  answer:
    not in_turn: "Nobody has the floor just now. To take turns, ask me to go round the table."

wish.hurry:
  examples: |
    Shall I hurry the table along?
    hurry it up | this is taking forever | can we speed the game up | move things along | we're going round in circles | tell them to hurry | let's get on with it | shorten the day | put some pressure on
    give us less time | I'm bored | cut the discussion short | tell them to make up their minds | this is dragging | set a one minute timer | make the nights shorter | can you move this along
    we need to wrap this up | chivvy them a bit
    tell them to get a move on
  answer:
    accused: "Come to a decision on {a}, please. When you are ready, tell me: let's vote."
    otherwise, by_day: "Come to a decision, please: nominate somebody, or tell me to end the day."
    otherwise: "This part takes a fixed time, so that it gives nothing away."

# Mishaps

mishap.latecomer:
  examples: |
    Can a latecomer join?
    my friend just arrived, can she join | can we add another player | someone new wants to play | can you deal one more person in | is it too late to join | we have a late arrival
    can I join in the middle of the game | two more people just turned up | add my cousin to the game | we forgot to include somebody | is there room for one more | can somebody watch and play next round
    my sister just got here, can she play | one more person wants in | is it too late to deal Marco in | somebody's just walked in | can a new person take a dead player's place | a friend showed up late
    can we squeeze in another | can Sam jump in | we've got a newcomer | can my friend join in | someone's just arrived | can we add a player now | my cousin wants to play too | can somebody join halfway
    another guest just showed up, can he be dealt in | somebody just turned up, what do we do with him
    can we deal in someone new
    two more people have arrived, can they play
    is there space for my mate who just got here
  answer:
    scene lobby: "Anyone may join until I deal."
    otherwise: "Nobody can join a game once it is dealt. A newcomer may watch in silence, and take a seat for the next one."

mishap.peek:
  examples: |
    What if somebody peeked?
    {player} peeked | {player} had her eyes open in the night | I accidentally opened my eyes | someone is cheating | I saw who the wolves are by accident | {player} was looking during the night
    what do we do about a cheater | I woke up at the wrong time | I think somebody was peeking | is there a penalty for peeking | I opened my eyes on the wrong call | {player} cheated
    {player} talked during the night | I heard who was moving | {player} is looking through her fingers | I saw {player} open his eyes | I opened my eyes by mistake last night | somebody's peeking
    I said my night choice out loud | I accidentally saw the wolves | a kid is going round telling people the cards | I woke up when it wasn't my turn | {player} had his eyes open | I think {player} looked
    somebody cheated at night | I peeked by accident | I saw something I shouldn't have | {player} was watching the wolves | I heard {player} move at night
    I blurted out my night choice, oops | I think {player} is cheating
    what's the penalty for looking
  answer:
    has spy: "{card} may peek at the wolves. Nobody else may."
    always: "Whoever saw too much should keep it to themselves, or leave the game. If it is spoilt, tell me to end it, and deal again."

mishap.card:
  examples: |
    What if a card was seen?
    someone's card fell face up | I dropped my card and everyone saw it | I saw {player}'s card by accident | {player} showed me his card | {player} looked at my phone | my card got flipped over
    I think my neighbour saw my role | a card fell on the floor | {player} revealed her card to the table | I glimpsed someone's screen | we mixed up our cards | I accidentally gave away my role
    I lost my card | two of us got the same card | I spilled wine on my card | there's a card under the table | I got two cards stuck together | the dog took a card | {player} is showing everyone his card
    my card is torn | there's an extra card lying here | I never got a card | I dropped my card face up | we might have swapped cards by accident | I dropped my card | {player}'s card fell over
    everyone saw my card | I saw my neighbour's card | I can't find my card | my card got wet | someone knocked the cards off the table | I flipped my card by mistake
    I caught sight of {player}'s card | I think we've got each other's cards
    I think I saw {player}'s card
    two of us have the same card
  answer:
    scene deal: "If a card was seen or mixed up, tell me to deal again."
    otherwise: "If a card was seen, you can play on and keep it quiet, or its player can leave. If the game is spoilt, tell me to end it, and deal again."

mishap.missed:
  examples: |
    What if somebody missed their call?
    the wolves forgot to choose | I missed my turn last night | the {card} didn't wake up | I didn't hear you call my role | the {card} forgot to pick | can the wolves have another go
    {player} fell asleep and missed the call | I didn't have time to make my choice | the werewolves ran out of time | can you call the {card} again | I forgot to use my power | you skipped me last night
    I picked the wrong person last night | can we replay the night | I pressed the wrong name last night | I slept through my turn | you went too fast and I couldn't choose
    I didn't realise it was my turn last night | I forgot to wake up
  answer: "A call that was missed counts as a pass, and a night cannot be played again. Do not say whose it was: the next night brings a new chance."

mishap.away:
  examples: |
    What if somebody has stepped away?
    {player} has wandered off | {player} went to the bar | we're missing a player | {player} isn't at the table | can we play on while {player} is away | {player} fell asleep | {player} is too drunk to play
    someone stepped outside | {player} has gone to the loo, do we wait | grandma has actually dozed off | {player} is on the phone outside | what do we do if someone's not here for the vote
    {player} is in the bathroom | {player} went to get a drink | {player} has disappeared | {player} stepped out for a call
    {player}'s popped to the toilet | {player}'s gone to take a call, do we wait
    {player} is getting a drink, should we hold on
    do we wait for {player}, he's outside
  answer: "Tell me to pause until they are back. If they are gone for good, tell me by day who has to leave, and they go out."

mishap.seats:
  examples: |
    May we change seats?
    {player} and I swapped seats, is that okay | can I move to another chair | does it matter where we sit | we've changed places | can I sit somewhere else | do we have to stay in the same seats
    can I swap chairs with {player}
  answer: "Sit where you like. Each of you keeps the same card and the same seat number for the whole game."

mishap.restart:
  examples: |
    Can we start over?
    let's start over | can we restart the game | deal new cards | let's reshuffle | this game is ruined, start again | new game please | can we redo the deal | scrap this one and begin again | how do we quit
    how do I end the game early | can we play another round | reset everything | can the village give up | can the wolves concede | can we start again if it goes wrong | let's begin again from scratch
    can we redeal
  answer:
    scene deal: "Tell me: deal again, and I will shuffle anew."
    phase over: "Tell me: play again, and I will deal a new game."
    otherwise: "Tell me: end the game. It stops with no winner, and then you can play again with a new deal."

mishap.dispute:
  examples: |
    Do you think that I got it wrong?
    that's not fair | you're wrong | that's not the rule | I object | we play it differently at home | are you sure about that | this is nonsense | I want to appeal | I demand a ruling | you messed up
    that's not what the rules say | I think you've messed up
    that's not right, I never said that
  answer: "I go by this table's rules, and you can ask me about any of them. If I misheard a move, say undo."

help.access:
  examples: |
    Can somebody play who cannot see, hear or speak?
    my friend is deaf, how can she play | {player} can't hear you at night | I'm blind, how do I get my card | I can't speak, how do I nominate | are there captions | I can't read the screen | can I type instead of talking | I can't reach the keys
  answer: "All that I say is captioned, and every command has a key. A phone can also buzz for its player's call, read secrets aloud, and take typed words."

# Courtesies

chat.thanks:
  examples: |
    Are you thanking me?
    thank you | thanks | thanks a lot | cheers | much appreciated | that helps, thanks | good job | you're a great moderator | I appreciate it | thanks for explaining | well done | nice one
    you've been very helpful | I'm grateful | thank you so much for your help | that was kind of you | many thanks for the answer | I owe you one | you're the best | thanks for doing that for me
    glad you told me | cheers mate | ta | thanks so much | you're doing a lovely job | you're a star | brilliant, thank you | I appreciate the help | thanks for that | that was helpful | you're a genius
    thanks for the info | thank you for answering | I'm thankful | you did well | appreciate you | thanks moderator | thank you very much | nice, thanks | great job | you're brilliant | lovely, cheers
    perfect, thank you | you've been a big help, thank you so much | much obliged | I can't thank you enough | good answer | that answer was great | excellent | really great | I appreciate that answer
    you're so kind | I have a lot of gratitude | sweet, thanks | that's all I need, thanks | thank ya | I'm happy with that answer | it's appreciated | that was thoughtful of you | your effort is noticed
    thanks for providing that | gracias | merci | you're a dear | thanks for your response | I'm glad of your help | thanks for trying | you made that easy | thanks again | good job helping me
    good job helping me | that was an enjoyable answer | that's so nice of you
    you legend | you're a gem
  answer: "You are welcome."

chat.there:
  examples: |
    Are you asking whether I am here?
    are you there | are you listening | can you hear me | hello | is this thing on | are you awake | did you hear that | testing, one two three | are you still working | hi there | good evening
    have you crashed | anybody home | why aren't you answering | wake up | you've gone quiet | is the microphone working | did you get that | did you fall asleep | you still with us | hello, can you hear us
    have you frozen | are you alive in there | is it listening | you there | anyone there | are you still there | can you hear us okay | are you on | hello moderator | is this working | did you hear me
    earth to moderator | did you freeze
    did we lose you
    is it broken | wakey wakey
    did you hang | have you stopped working | are you stuck
  answer: "I am here, and listening."

chat.who:
  examples: |
    Are you asking who I am?
    who are you | what's your name | are you a robot | are you a real person | what are you | are you an AI | are you playing too | are you a werewolf | what does the moderator do | can we vote you out
    are you recording us | do you need the internet | are you always listening to us | where does our audio go
  answer: "I am the moderator: a program on this machine, with no card and no vote. I store no sound, and send none anywhere."

chat.fine:
  examples: |
    Is that all for now?
    okay | got it | I see | never mind | makes sense | all right then | understood | forget it | nothing | sorry | I wasn't talking to you | fair enough | no worries | ignore that | oh right | my mistake
  answer: "All right."
