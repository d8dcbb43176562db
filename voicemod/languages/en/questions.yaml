# What all the questions share. docs/dev/questions.md explains it.

# The day or the night that a question is about.
periods:
  today: "today|this round|this morning|so far today"
  yesterday: "yesterday|last round|the (previous|last) day|the day before"
  two_ago: "two (days|nights|rounds) ago|the (day|night) before (yesterday|last)"
  latest: "last (time|trial|vote)|(previous|latest|most recent) (trial|vote)|just now|just (happened|recorded|write)|last thing|that (trial|vote)"
  numbered: "(day|night|round) [number] {number}"
  first: "(first|1st|opening) (day|night|round|morning)"
  second: "(second|2nd) (day|night|round|morning)"
  third: "(third|3rd) (day|night|round|morning)"
  fourth: "(fourth|4th) (day|night|round|morning)"
  every: "so far|all game|each night|every night|ever|record"

# What people call a card whose name they have forgotten.
nicknames:
  seer: "psychic|oracle|clairvoyant|prophet|detective|mystic"
  sentinel: "(the|a) (guard|bodyguard|guardian|sentry|watchman)"
  doctor: "medic|nurse|healer|doc"
  advocate: "lawyer|attorney|barrister|solicitor"
  auditor: "accountant|tax man"
  cryptographer: "code (guy|breaker|person)|letter (guy|person)|crypto"
  ring_bearer: "cupid|matchmaker"
  tanner: "jester|fool"
  hunter: "(one|guy) with the (gun|rifle)|gunman"
  influencer: "(instagram|tiktok|social media) (one|girl|guy|card)"
  cub: "[little] wolf (pup|puppy)|baby wolf"
  siren: "mermaid"
  preacher: "priest|vicar|pastor"
  preachers_wife: "(priest|vicar|pastor) [is] wife"
  twinkle_toes: "twinkle|dancer"
  spy: "little girl"
  mayor: "mayoress"
  redshirt: "cannon fodder"

# Words that stand for a card in the game, where none is named.
implied:
  witch: "poison|potion"
  hunter: "shoot|shot|bullet|gun"
  siren: "sing|singing|enthrall"
  cult_leader: "cult|recruit"
  preacher: "convert|conversion"
  governor: "pardon"

# Before a sentence is matched, each of these is replaced by the word that it stands under. A star is any ending.
senses:
  wolf: werewolf, baddie, bad guy
  wolves: werewolves, baddies, bad guys
  card: role, character
  cards: roles, characters
  thanks: thx, ty, tnx
  dead: ded
  anyone: anybody
  someone: somebody
  everyone: everybody
  nobody: no one
  can i: am I allowed to, may I, is it okay if I, is it okay to, is it legal to
  can we: are we allowed to, may we, is it okay if we
  hang of it: hang of it
  convict: lynch, execute, hang, vote out, vote off
  convicted: lynched, executed, hanged, voted out, voted off
  conviction: lynching, execution, hanging
  nominate: accuse
  nominated: put up
  nomination: accusation
  nominations: accusations
  hold on: hang on
  five: three, four, six, seven, eight, nine, ten, eleven, twelve
  "-": um, uh, please, actually, literally, basically, technically, anyway, just, even, really, so, okay, hey, totally, honestly, strictly speaking, for the record, by the way, quick question, or what, or nah, or not, at all, on earth, the hell, mate, guys

# What comes before the sound of a name, as in "Siobhan is pronounced Shivawn".
pronounced: "pronounced [as|like]|pronounce (it|that|{player}|my name) [as|like]|(said|sounds) (as|like)|say (it|{player}) (as|like)|call {player}"

lines:
  answer.unsure: "Do you mean: {text}"
  answer.unknown: "I cannot help with that. Ask me about the rules, a card, or what has happened so far."
  answer.absent: "{card} is not in this game."
  answer.which_card: "That depends on the card. Ask me again, with its name."
  answer.more: "There is more before that. Ask me about one day, or one player."
  answer.floor: "{a}, you have the floor."
  answer.floor.done: "Everyone has had a turn."
  answer.passed_on: "I have passed that on."
  when.today: "today"
  when.day: "on day {n}"
  when.day.zero: "on the opening day"
  when.night: "on night {n}"
  span.minute: "a minute"
  span.minutes: "{n} minutes"
  span.seconds: "{n} seconds"

# Sentences that are about nothing here. They teach it what to refuse.
unrelated:
  examples: |
    what's the weather like tomorrow | will it rain this weekend | how hot is it outside | what's the capital of Peru | how tall is Mount Everest | who wrote Pride and Prejudice | when did the war end
    who is the president of France | how far away is the moon | how many people live in Canada | what's the square root of eighty one | what is twelve times seven | how many ounces are in a pound
    convert ten miles to kilometres | how do you spell necessary | what does ubiquitous mean | how do you say cheese in German | tell me a joke | sing us a song | tell me a fun fact | tell me a bedtime story
    flip a coin | roll a die | what's the meaning of life | do you believe in ghosts | order us a pizza | where's the bathroom | is there any more wine | what's for dinner | when is the cake being cut
    who brought the crisps | pass the salt | can you get me a beer | who wants another drink | is the bar still open | what's the wifi password | where did I park | where are my keys | who's driving home
    call me a taxi | when is the last train | how do I get to the station | is there traffic on the motorway | how long is the drive to the airport | call my mother | send a text to my boss | read my emails
    set an alarm for seven | remind me to buy milk | add eggs to my shopping list | what's on my calendar on Monday | book a table for two | cancel my reservation | schedule a meeting
    turn off the kitchen lights | make it warmer in here | open the window | lock the front door | start the dishwasher | turn on the television | take a photo of us | play some Beatles
    skip to the next song | what song is this | make me a playlist | who won the football last night | what was the score of the match | when do the Olympics start | who is the best tennis player
    how many players are on a rugby team | what are the rules of chess | how do you play poker | who won the election | what's in the news today | how is the stock market doing | what's my bank balance
    pay my electricity bill | transfer money to my savings | what's my credit score | freeze my credit card | my card was declined | I need a new debit card | what's the limit on my visa card
    report my bank card stolen | how many reward points do I have on my account | when is my bill due | how do I file my taxes | what's the interest rate | how much is a dollar in euros
    how much did I spend on food | how do I make pancakes | how long do I boil an egg | what can I use instead of butter | how many calories are in a banana | is this chicken still safe to eat
    what wine goes with fish | suggest a good restaurant nearby | give me a recipe for soup | book a flight to Rome | do I need a visa for Japan | what time zone is Sydney in | what time is it in Tokyo
    is my flight delayed | find me a hotel | my luggage is lost | what should I see in Paris | which plug do they use in Italy | do I need any vaccines | when should I change my oil | my tyre is flat
    how much petrol do I have | how do I jump start a car | what's the mileage on this car | how do I fix a leaking tap | how do I get a stain out of a shirt | how often should I water a cactus
    how many holiday days do I have left | when do I get paid | how do I ask for a raise | what does my insurance cover | how do I reset my password | why is my computer so slow | update my address
    track my parcel | where is my order | I have a headache | what are the symptoms of flu | how do I lose weight | how much sleep do I need | find a dentist near me | should I see somebody about this cough
    how do I do a push up | what's your favourite colour | how old are you | do you have any pets | where were you born | what are your hobbies | do you like pizza | will you marry me | do you dream
    who's your favourite singer | how was your day | what's a good film to watch | who starred in Titanic | recommend me a book | when is the new season out | who sings this | what's on television tonight
    how do I learn the guitar | who invented the telephone | why is the sky blue | are werewolves real | what do wolves eat in the wild | when is the next full moon | how long do dogs live
    what's the biggest animal | how did the dinosaurs die | how do planes fly | how does the internet work | is there life on Mars | how did the happy couple meet | when is the first dance
    how much did this wedding cost | where is the honeymoon | I love your dress | whose coat is this | how old is {player} | what does {player} do for a living | is {player} single | where does {player} live
    my feet are killing me | it's freezing in here | this cake is delicious | I have work in the morning | the dog needs to go out | did you see that video | we went to Spain last summer
    she said she would be late | that's a lovely photo | what's today's date | what year is it | when is Easter | how many days until Christmas | what's my horoscope | what are the lottery numbers
    how do I register to vote in the election | how do I get out of jury duty | buy me some batteries | how much is a new phone | yes that's right | that is true | no that's false | absolutely not
    I'm not sure | maybe | it could be either | I don't know the answer | blah blah blah | banana | the thing with the other thing | purple monkey dishwasher | are there nuts in this
    is there any more prosecco | has anyone seen my phone | where's my jacket | is there any ice | what do I owe for the food | who's got a charger | does {player} have a girlfriend
    what time does the venue close | is the kitchen still open | can you get me an Uber | how's the match going | who made the salad | is it snowing | where do they keep the glasses
    what's the exchange rate | can you dim the lights | when's the bus | how do I get home | what's the name of this wine | what's the time in New York | where's the loo | who's the best man | when do we eat
    is this gluten free | can I have more cake | where's the bride's mother | who's paying for the drinks | what's the football result | how do I connect to the speaker | have you seen my glasses
    can you order more wine | when does the band start | is it raining outside | how old is the groom | what's two plus two | play something by Queen | what's for dessert | is there parking nearby
    who's picking me up | find my phone | help me locate my phone | I've misplaced my phone | connect to my phone | pair with my phone | who made you | who programmed you | who do you work for
    who created the {card} | who is your boss | when's my next day off | when is the next holiday | add {number} and {number} | what's {number} times {number} | a thief used my credit card
    my bank card is damaged | order me a replacement card | when does my card expire | what company built you
    is {player} seeing anybody | does {player} fancy me | how tall is {player} | what's {player}'s surname | is it {player}'s birthday | who's got the corkscrew | what time's breakfast
    did {player} drive here | where did {player} get that dress
    my car battery died, what should I do | what's our purpose in life | what do you do in your spare time | did my visa application go through | tell me a joke about a {card}
