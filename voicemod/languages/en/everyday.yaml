# How people word the commands, beyond plain.yaml. These are matched against text, so there may be any number.
# Leave out what talk.yaml lets pass anyway: "{0} nominate {1}" takes "Ana would like to formally nominate Ben".
# `near` are words that may stand in or beside this command alone. docs/dev/wordings.md explains the notation.

rules:
  accuse: |
    nominate|accuse|charge|indict|prosecute|try|suspect|grill|arraign|judge|condemn|oust|boot|denounce|impeach|nom|put forward|put up|call out|point [the finger|fingers] at
    kill [off]|hang|lynch|execute|eliminate|burn|banish|exile|evict|arrest|convict|get rid of|string up|vote (out|off|for|against)|kick out|go after|take out|throw out
  accusation: nomination|accusation|charge|motion|case|indictment|complaint
  nominee: nominee|nomination|accusation|suspect|candidate|pick|choice|vote|accused|defendant
  dock: trial|stand|dock|block|chopping block|court|hot seat|gallows|witness stand|spot|stake|ballot|judgement|judgment|justice
  whom: "{1}|him|her|them"
  on_trial: |
    <accuse> {1}
    (names|naming|named|i name|pick|choose|propose|suggest|select|vote|offer|submit|volunteer|go for|go with|is after|target|finger|blame|challenge|summon|question|interrogate|call on) {1}
    (put|stick|send|bring|take|get|throw|chuck|pop|bung|shove|toss|plonk|march|move|set|place|call|drag|haul|want|have|see|like|need|summon) <whom> (on|to|in|into|up for|up on|for|before|in front of) (<dock>|village|jury|town|charges)
    (put|stick|bring|throw|call) <whom> (up|forward)
    (put|stick|bring|want|like) <whom> (up for|to|for) (vote|nomination|elimination|execution|lynching|questioning)
    (vote|kick|throw|boot|take|call|want|get) <whom> (out|off)
    (want|like|have|get|see) <whom> (tried|nominated|accused|hanged|hung|lynched|dead|gone|executed|eliminated|charged|killed)
    (<accusation>|trial|finger|vote) (against|for|of|on|at|to) {1}
    (string|have|haul|bring) <whom> up|throw <whom> (under the bus|to the (wolves|lions|mob))|add {1} to (nominations|list|ballot)|{1} (for|to) (<dock>|chop|elimination|execution)
    {1} [to] (face|answer to|answer before|go before|explain (himself|herself) to) (village|town|jury|music|us|table)|(hear|see) [what] {1} [has to say] (in|on) <dock>
    (call|order|demand|start|hold|want|have) trial (for|of|on|against) {1}
    {1} [should|must|needs to|has to] (on|stand|face|take|go on|go to|go in|in) <dock>
  second: second|2 nd|back|support|endorse|co sign|cosign|back up
  motion: that|it|this|<accusation>|trial|proposal|idea
  guilty: |
    guilty|[to|for] (convict|conviction|execute|execution|eliminate|elimination|lynch|hang|kill|condemn|get rid of|banish|oust|remove|kick out|vote out|send home|rope|chop|death|gallows) [{player}]|in favour|yes|aye|ayes|yeses|yea|yeas|yay
    against ({player}|him|her|them)|(want|vote) ({player}|him|her|them) (out|gone|dead|off|hanged|convicted)|to (kick|vote|throw|put|get) ({player}|him|her|them) out|{player} guilty|thumbs down
  innocent: |
    innocent|not guilty|no|noes|nos|nay|nays|against|opposed|[to|for] (spare|acquit|acquittal|save|free|keep|release|mercy|pardon) [{player}]|abstain|abstention
    let ({player}|him|her|them) (go|live|off|stay)|(hands|hand) down|(did|do|is|have) not [vote|raise|put] [guilty] [hand]|(kept|keep) hands down|in (his|her|their|{player}) favour|for ({player}|him|her|them) to (stay|live)|missing|short|not voting
  hands: hand|vote|member|folk|soul|verdict|people|person|player|voter|arm|of us|of them|guest
  besides: "[another] {number} [more|other]|{players}"
  group: "{number} [<hands>] [<guilty>] ([over] (here|there)|(on|at|from) (this|that|the [other]) (side|end|table|left|right|back|front))"
  all: everyone|everybody|all [of us|hands|the voters]
  but: but|except [for]|apart from|other than|bar|minus
  some: "{number} [<hands>]|{players}"
  vote: vote|voting|ballot|poll|show of hands|verdict
  night: night|night time|nightfall|dusk|sundown|sunset|bed|bed time|sleep|dark|darkness|evening
  day: day|today|round|discussion|debate|daytime|meeting|day phase
  begin: start|begin|bring on|move [on] (to|into)|go [on] (to|into)|skip to|on to|onto|proceed to|get to|jump to|head to|switch to|advance to|fast forward to|time for|ready for
  anyone: anyone|anybody|someone|somebody|people|a soul
  nobody: nobody|no one|none
  execute: nominate|accuse|kill|hang|lynch|execute|eliminate|convict|try|vote|put|die|burn
  moment: minute|second|sec|moment|mo|min|tick|while
  more: more|extra|another|additional|further|longer
  my_card: card|role|character|identity
  wolf: wolf|werewolf|bad guy|baddie|killer|villain|traitor
  last_move: last|previous|latest
  holder: |
    ({0}|i) is [in fact] <card>
    ({0}|i) (have|hold|got) <card> card
    (by|with|under) (my|the) (power|authority|right) [vested in me] (as|of) <card>
    [{0}] (use|play|reveal|show|invoke|activate|trade [in]|swap|exercise|flip|flash|declare|unveil|trigger|cash in|turn over|whip out|pull out|pull) [as] <card>
    [{0} [,]] (as|being) <card>
    [{0}] is stepping in as <card>
    <card> {0}|[{0}] step in as <card>
    {0} [,] (the|our) <card> [,]
    <card> (here|speaking|power|ability|privilege)

commands:
  nominate:
    near: from village jury chop nominate nomination accuse accusation trial vote suspect suspicion werewolf wolf guilty bring raise start open hold call file lodge press submit take new another defendant execution elimination murder head lynching case stand
    wordings: |
      [{0}] <on_trial>
      [{0}] (nominate|accuse) [<anyone>]
      [{0}] (make|have|bring|got|take|start|file|raise|like) [a|an] (nomination|accusation|charges)
      [{0}] put (<anyone>|him|her|them) (on <dock>|up)
      [{0}] <accuse> (him|her|them|you)
      [{0}] (nominate|accuse) {1} (as|of being|for being|of) (<wolf>|{any})
      [{0}] (nominate|accuse) (my|our|that|the) ({any} [{any}]|bride|groom|best man|host|[birthday] (boy|girl)|man|woman|lady|gentleman) [,] {1}
      (my|our|{0}) <nominee> (is|goes to) {1}
      (nominee|nomination|accusation|accused) [is] {1}
      {1} (is|as) (my|our|{0}) <nominee>
      {1} (is|was|been|be|gets|stands) (nominated|accused|charged|put forward|put up|tried) [by ({0}|me)]
      {1} (nominated|accused|charged|put forward|put up|named) by ({0}|me)
      <accusation> (from|by) {0} [(for|against|of|on|to) {1}]
      <accusation> (for|against|of|on|to) {1} (from|by) {0}
      {0} (against|versus|vs) {1}
      {1} should go|{1} (should|must|needs to|has to|has got to) (hang|die|be (tried|hanged|lynched|executed|eliminated))
      (it is|that is) {1} (i|{0}) (nominate|accuse)
      {1} is (who|whom|the one) (i|{0}) (nominate|accuse)
      [on] behalf of {0} [i] <on_trial>
      put (me|{0}) down [as|for|to] <on_trial>
      it is {0} who <on_trial>
      {0} (say|think|reckon|suggest|propose|move) [we] <on_trial>
      <accusation> (from|by) {0} , [it is] {1}
      i say {1}
      one (nomination|accusation) (for|against|of) {1}
      [{0}] (<accuse>|name|pick|choose|propose|put up) {1} to (be|get) (voted (out|off)|tried|hanged|lynched|executed|eliminated|killed|put on trial)
      [{0}] call {1} to (account|answer)|{1} (stand|face) trial|put [my|{0}] <accusation> down for {1}
      [{0}] (call for|want|demand) {1} (head|blood|scalp)|nominator is {0} [,] [and] (accused|nominee) is {1}|<accusation> [,] {0} (on|against|to) {1}
  second:
    near: from consider second nomination accusation motion trial provide offer count raise hand
    wordings: |
      [{0}] (second|2 nd) [<motion>]
      [{0}] <second> <motion> [up]
      [{0}] <second> (him|her|them|you) [up]
      [{0}] <second> [<motion>] {1}
      [{0}] <second> [<motion>] (against|nominating|trying|accusing|putting) {1}
      [{0}] (second|back|support) {player} [<accusation>] [up]
      [{0}] <second> {player} <accusation> (of|against|for) {1}
      {0} (back|support|agree|concur|is in|is on board|is in favour|joins)
      [{0}] (agree|concur|go along|is|stand|side|am on board) with ({player}|<motion>|him|her|you)
      [{0}] (is|stand|get) behind (<motion>|{player})|[{0}] (vouch for|approve|approve of|echo|sign off on|sign up for|join in on|go for) <motion>|add (my|{0}) (name|voice|support|vote)|{0} (has|got) (my|his|her|{player}) back|i am (in|game|down)
      i (agree|concur|am in favour|am on board)
      [<motion>] (seconded|second|backed|supported) (by|from) {0}
      (second|seconder) (is|comes from|will be) {0}
      [with] {0} (is|as|be) [{player}] (second|seconder)
      [<motion>] seconded
      {0} is with (me|us|him|her|them|{player})
      [{0}] [also] <on_trial> (too|as well|also)
      [{0}] (also|too) <on_trial>
      so (do i|does {0})|me too|{0} too ,|count (me|{0}) in
      put (me|{0}) down (as|for|to) (second|seconder)
      (have|got|there is|here is|that is) a (second|seconder)
      {0} is (my|our|his|her) (second|seconder)
      [i] (agree|concur) , [i] <on_trial>
      (i|{0}) (be|is) [the] (second|seconder)|i (support|back)
      that (makes|is) two of us|[{0}] join [in] ({player}|<motion>|him|her)
      [{0}] (stand|act|serve|step (in|up)|volunteer) as (second|seconder)
    replies: |
      (i|{0}) [just|sure|certainly|definitely|gladly|happily|already] (do|will|can|shall|would|is|have) [it|that|so|the honours|too]
      (i|{0}) (will|can) (do it|be it|take it|take that|go for it|get behind that|go with that|back|support)
      [that is|that would be|that will be|it is|it was|from|by|here is|there is] (me|{0})
      [right|over] here|{0} here|aye|i am (in|game|down|up for (it|that))|agreed|hear hear|same [here]|ditto|plus one|likewise|you (bet|got one|have one|got it)
      yes|yeah|yep|yup|sure|absolutely|definitely|of course|certainly|there is [one|indeed]|we (have|got|have got) one|why not|go on then
      {0} (says|said) (yes|so|aye|yeah|(he|she|they) (will|does))
      (my|{0}) [has|is|have] [got] [his|her|their] hand [is|went] (up|raised)
      (i|{0}) [is|has] (raise|put up|put) (my|his|her|their|a) hand [up]
      {0} (is nodding|nodded|nods|volunteers|wants to|would like to|is up for it|is game)
      (happy to|glad to|gladly|put (me|{0}) down|make it (me|{0})|allow me|let me)
  try:
    near: trial nomination vote both together
    wordings: |
      {0} and {1} (<accuse>|vote) {2}
      {0} and {1} (put|want|send|bring) {2} (on|to|in) <dock>
      {0} and {1} (put {2} (up|forward)|want {2} (out|tried|gone))
      {2} [is] (nominated|accused) by {0} and {1}
      {1} <second> {0} <accusation> (of|against|for) {2}
      ({1} and (i|me)|(me|i) and {1}) (<accuse>|vote) {2}
      ({1} and (i|me)|(me|i) and {1}) (put|want|send|bring) {2} ((on|to|in) <dock>|up)
  call_vote:
    near: bring clock o'clock everyone set from vote take call start begin open hold proceed run cast count time hand raise skip jump head final trial over done matter part phase stage bit business straight down round conduct commence launch trigger initiate hurry
    wordings: |
      <vote> [on ({player}|it|this)]
      (vote|decide) (on|about) {player} [fate]|decide {player} fate
      vote (on|to see|to decide) (whether|if) ({player}|he|she|they) is (guilty|<wolf>)
      (ask|call) for hands|(count|see|raise|show) [the|some|our|your] hands|hands up
      (count us (down|in)|[do|start] [the] countdown)
      (make|made|reach) [up] (our|their|a) (mind|minds|decision)
      (we have|we) heard enough|enough (talk|talking|discussion|debate|arguing)|(done|finished) (talking|discussing|arguing|debating|deliberating)
      [the] defence (rests|is (over|done|finished))|(end|close|finish|wrap up) [the] (defence|debate|discussion|arguments)
      (skip|cut) [the] defence|skip [ahead|straight] to <vote>
      (ready|time) to (decide|judge)|let us (decide|settle (this|it))|call the question
      (no|nothing) (more|else|further) to (say|add|discuss)|no more (talk|talking|discussion|arguing)|stop (talking|arguing) and vote
      (vote|voting) time
      (start|do|begin|take) [the] count|put (it|this) to (table|village|room|group|people|test)|let (village|people|table|town) (decide|speak|judge)|(we|everyone) (have|has) decided|do hands|(moment of truth|judgement time|decision time|crunch time)|(wrap|finish) (this|it) up
      kick off <vote>|(end|finish|close|wrap up) [the] trial [and <vote>]|talked enough|said enough
      (three|3) [,] (two|2) [,] (one|1) [[,] vote]
  hands:
    near: guilty from tally verdict member hand vote people person player count total tally altogether raise went air got final result score number show came comes makes exactly including include find found voter arm us them table guest cast who
    wordings: |
      {0} <guilty>
      {0} <hands> [<guilty>]
      {0} (raised|in total|in all|altogether|total|up)
      {0} (out of|of) {number} [<guilty>]
      {0} <guilty> (out of|of) {number}
      {0} [<hands>] [<guilty>] [and|to|versus|vs|but|with] {number} [<hands>] <innocent>
      {0} <guilty> [and|but] (the rest|everyone else|the others|<nobody>) <innocent>
      {0} (to|against|versus|vs) {number} [,] <guilty>
      {0} ([<guilty>] <hands>|<guilty>) (for|on) (this|that) one
      {0} <guilty> (to|versus|vs) {number}
      {number} [<hands>] <innocent> [and|to|versus|but] {0} [<hands>] (<guilty>|for|up|did)
      (guilty|hands|count|total|tally|votes|result|score) {0}
      guilty {0} [and] <innocent> {number}
      <innocent> {number} [and] guilty {0}
      (count|get|have|see|make|be|gives|mark|that is|it is|there is|it was|there was|put down|record|comes to|came to|looks like) {0}
      {0} for ,
      {number} [<hands>] <innocent>
      unanimous|(here is|i have|we have|give you|take) the count
      (ayes|yeses|guilty) (have|get) {0}|{0} [<hands>] (think|say|reckon|believe) (he|she|they|{player}) (did it|is (a|the) (wolf|werewolf)|should (go|die|hang))|{0} [<hands>] (want|would like) <guilty>
      i make (it|that) {0}
      , {0} ,
      {0} [<hands>] (<guilty>|up) [,] [and] {number} (not|down)
      {0} [<hands>] in favour of <guilty>
      (total|sum) of {0}
    sum: |
      {number} (<hands> [<guilty>]|<guilty>) [,] (and|plus) <besides> [[,] (and|plus) <besides>] [<hands>] [<guilty>]
      {number} [,] (plus <besides>|and {number} more) [<hands>] [<guilty>]
      {players} and {number} (others|more) [<guilty>]
      <group> [,] [and] <group> [[,] [and] <group>] [[,] <guilty>]
    rest: |
      <all> [vote|say|is] [guilty] [,] <but> <some> [[,] (vote|say|is) <guilty>|[,] guilty]
      <some> [vote|say|is] <innocent> [,] [and] (the rest|rest|everyone else|everybody else|[all] the others) [vote|say|is] <guilty>
      (everyone|everybody|all|unanimous|unanimously) [vote|say] [,] guilty|(all|every) hand up
    zero: |
      (<nobody>|no|not (one|a single)|zero) (<guilty>|hand|guilty vote|votes)
      <nobody> (raise|put|vote|has|have) (hand|guilty)
      (everyone|everybody|all|unanimous|unanimously) [vote|say] (innocent|not guilty|to (spare|acquit))
    replies: |
      [wrong|incorrect|not quite|not right|that is wrong|you (misheard|missed one|miscounted)] {0}
      (was|were) {number} [but] now {0}
      (one more|another) [hand] [so|makes] {0}
  vote:
    near: from vote hand raise count cast only people ones find found went who
    wordings: |
      {0} (vote|say|find|think|is for|for|is|go) <guilty>
      {0} [have|put|raise|with] hand (up|raised)
      {0} (raise|put up) hand
      {0} (voted|vote) ,
      (guilty|guilty votes|hands|hands up|votes) (from|is|by|was|came from|,) {0} [and from {0}]
      (voting|voted|vote) guilty {0}
      {0} (vote|say) guilty and so (do|is) {0}
      {0} (want|would like) <guilty>
  power:
    wordings: |
      (use|play|activate) (my|a|an) (card|power|ability|special)
  claim:
    near: from claim card role character reveal admit confess swear promise true truth fact out actually genuine one
    wordings: |
      ({0}|i) is [in fact|actually] {1}
      [{0}] (claim|declare|identify as|come out as|reveal|admit|confess|counterclaim|counter claim|hard claim) [is] {1}
      ({0}|i) (have|hold|got|drew|picked|pulled|was (dealt|given|handed)|play) {1}
      {0} (say|reckon|tell|insist|swear|announce) [is] {1}
      (my|{0}) (card|role|claim|character) (is|says) {1}
      (put|mark|write|count|note|record|list|register) (me|{0}) [down] (as|for) {1}
      {1} claim (from|by|for) {0}
      claim (from|by|for) {0} {1}
      {1} (is me|here|claim|is my (card|role|claim))
      [{0}] (make|have|like) [a] claim
      [{0}] claim [a] (card|role)
      myself {1}|go on record as {1}|according to {0} , (he|she|they) is {1}|(call|consider) (me|{0}) {1}
      ({0}|i) happen to be {1}
      {0} call (himself|herself) {1}|[{0}] (out|name|announce) (myself|himself|herself) as {1}
  dusk:
    near: send from day night today tonight phase round sleep early skip end finish over done vote trial time village town head straight off back away out
    wordings: |
      (go|skip|move|take us|send us) [straight|on] tonight
      (end|finish|close|conclude|wrap up|wind up|skip|stop|sit out|call time on|done with|done for|finished (for|with)|enough for|it for|all for|through with) <day>
      <day> (is|be) (over|done|finished)|<day> (over|end)|end of <day>|wrap (it|this|things|<day>) up
      <begin> <night>
      (make it|it be|let it be|bring|call|want|do|have|next|send us to|take us (to|into)|put us to|turn it to|it is) <night>
      <night> (fall|come|begin|start|please|now|time|phase)|, <night> ,
      call it a (day|night)|adjourn [until <night>]|(let|make) the sun (set|go down)|lights out|good night|night night|(close|shut) our eyes|turn in|hit the (hay|sack)
      (we|let us|everyone|village|town) sleep [on it]|we are (done|finished) [here]
      (no|without [a|any]|no more|skip|pass on|forgo) (lynch|lynching|trial|execution|hanging|nomination|accusation|kill|killing|conviction|elimination)
      (no|skip|without) (vote|voting) (today|this round|for today)|skip [the] (vote|voting)
      (let us|we [will|should|shall|is|do]) not <execute> [out|off] <anyone> [out|off|on trial|up]|, do not <execute> [out|off] <anyone>
      <execute> [out] <nobody>|(, not|rather not|prefer not to) <execute> [out|off] <anyone> [out|off] today
      <nobody> (today|dies|hangs|goes today|(is|gets|getting|be|to) (voted|lynched|hanged|killed|executed|tried|eliminated|nominated|nominate|accuse|dying|going) [out|off] [today])
      <nobody> wants to (nominate|accuse) [<anyone>]
      we (pass|abstain|skip) [today]
      leave it (for today|there [for today]|at that)|send (everyone|us|village|town) to <night>|(not|no) <execute> today|give up (for|on) today|enough for (today|one day)|nothing (more|else) (today|to (say|discuss))|move on|next (round|phase)
      (there will not be|we will not have|we do not (want|need)|not (have|having|holding|doing)) [a|any] (trial|lynch|lynching|execution|nomination|hanging|vote today)|sit <day> out
      sleep|nightfall|dusk|night time|bed time|time (to|for) <night>
      <day> (done|ended)|let [the] <wolf> (have their (turn|go|fun|dinner)|out|hunt|eat|come|do their thing)|wait (until|for) (tomorrow|<night>)|(try again|see) (tomorrow|what the night brings)|leave it (until|for) tomorrow
  undo:
    near: from last previous latest move action command step nomination accusation claim second vote count entry one bit thing record back mistake wrong just said
    wordings: |
      undo|rewind|revert|reverse|roll back|rollback|backtrack|back up|go back|step back|unwind|control z|ctrl z|take backs|takeback|oops|do over
      (undo|take back|cancel|reverse|withdraw|retract|remove|delete|erase|scrap|revoke|rescind) (<motion>|claim|second|move|vote count) [(of|against|for|on) {player}]
      (undo|take back|cancel|withdraw|retract|remove) {player} (<accusation>|claim|second|move)|(undo|take back|reverse|cancel|scratch) (what|whatever) ((i|we|you|{player}) (did|said|recorded|entered|wrote) [earlier|before]|happened)
      (take|roll|wind|walk) (that|it|this|<accusation>|move|<last_move> [one|move|thing]) back
      (undo|cancel|scratch|strike|scrap|erase|delete|remove|forget|ignore|disregard|take back|wipe) (that|it|this|<last_move> [one]|what (i|we|{player}) said)
      (that|it) was [a|an] (mistake|accident|wrong|error|not (right|meant))|(i|we|you) (make|made) [a] mistake
      you (misheard|misunderstood|(got|heard) [that|it|me|us] wrong)|(i|we) did not mean (that|to|it) [do that|say that]|that is not what (i|we) (said|meant)
      go back (one|a) (step|move)|(undo|take back|cancel|withdraw|retract|remove) (that|this|the) {any} (<accusation>|claim|second|move)
      (that|the) <last_move> (one|move|thing) was (wrong|[a|an] (mistake|accident))|go back [(one|a) step] , [that is|that was] (wrong|not right)
      (change|changed) (my|our) mind|(turn|wind) back (clock|time)
      (undo|go back|rewind) [that] , ((that|it) was (wrong|a mistake|an accident)|(i|we) (said|got|picked|pressed) [the] wrong (name|person|one|key|button|number))
      (redo|do over) (that|<last_move>)
  repeat:
    near: repeat again last line part bit sentence question announcement message
    wordings: |
      repeat|(say|read|play|tell|hear|run|go over|do) (that|it|this|us|me) [by (me|us)] (again|one more time|once more|back)|say again|come again|again|one more time|once (more|again)
      , (what|huh|eh|sorry|pardon|pardon me|excuse me|say what|you what|what is that) ,|, (what|huh|eh|sorry|pardon) ? ,
      [i] beg [your] pardon|what was (that|it)|what (did|was) you (say|ask)|what you said|what was the (question|last (thing|bit|part))
      (did|could|can) not (hear|catch|get|make out|understand) [you|that|it|a (word|thing)|what you said|any of that]|(missed|lost) (that|it|what you said|the last (bit|part))
      (repeat|say [that|it] again|one more time) for ({player}|[the] people at the back)
      (i|we) missed|(was|is) not (listening|paying attention)|<nobody> (heard|caught|could hear|was listening)
  pause:
    near: from pause game clock timer time break short brief everything things toilet bathroom loo drink snack smoke
    wordings: |
      pause [for [a|one|{number}] <moment>]|time out|freeze|suspend|intermission|recess|breather|stand by|standby|hold everything|half time
      (take|have|need|want|like|get|do|call) [{number} minute|{any}] break|, break ,|(quick|short|little|toilet|bathroom|loo|drinks|snack|smoke|comfort|tea|coffee|{number} minute) break|break time|time for break|take five
      (put|place) [game|it|things|everything|us] on hold|hold (the game|it|play|your horses|fire|that thought)
      (stop|halt|hold|freeze) (clock|timer|time|countdown)|(stop|halt|break|hold) [game] for [a|one|{number}|a few|a couple of] (<moment>|bit)
      (wait|hang on|hold on|hold up|hang about) [[for] [a|one] (<moment>|bit)]|wait for (me|us|{player})
      (just|give (me|us)) (a|one) (second|sec|moment|mo|tick)|, one (moment|sec|second|minute) ,|just a minute|be right back|brb|bear with (me|us)|, stop ,
      halt [game]|hold up|put a pin in (it|this)|take a (moment|minute|beat)|(stop|hold) (everything|right there|there)
  resume:
    near: from game play clock timer again back now break pause over resume continue
    wordings: |
      resume|unpause|un pause|unfreeze|continue|carry on|proceed|go on|go ahead|keep (going|playing)|play on|game on|press on|crack on|move on|onwards|onward|get on with (it|the game)
      (we|i|everyone|everybody|{player}|he|she|they) is (back|ready|here|set|good to go)|all (back|here|set)|, ready ,|ready to (go|play|continue) [on]
      back (to|in|on|into) (game|it|play|business|action|work)|get (back to it|going|started)|let us (go|play|roll)
      (start|restart) [clock|timer|game|playing|up] [again]|pick [it|things] [back] up [[from] where we (left off|were|stopped)]|where were we
      (break|pause) is (over|done|finished)|(end|stop|finish|lift|cancel) (pause|break)|(take|come) [it|us|game] off (pause|hold)|(carry on|continue) [from] where we (left off|were|stopped)
      back on|ready when you are|as you were|off we go|(we|everyone) is (done|finished)
      (hit|press) play
  more_time:
    near: time clock timer minute talk discuss think decide debate argue discussion day trial few couple longer extra more add defence
    wordings: |
      <more> [few|couple of|{number}] (time|minute|seconds|min)
      {number} <more> (minute|seconds|min)|(another|extra) ({any}|half a) (seconds|minute)|(a|one|{number}|few) minute (more|longer|extra)
      (extend|prolong|lengthen|increase|top up|reset) (time|timer|clock|<day>|trial|it|deadline)|extension|extend|overtime
      add [on] [{number}|{any}|a few|a couple of] (time|minute|seconds)
      (need|want|give us|give me|have|get) [bit|little] longer|(bit|little|while) longer
      (give us|need|buy us) [a|some|{number}|a few|a couple of] (minute|time)
      not (done|finished|through) [talking|discussing|arguing|debating|deliberating|yet] [yet]|(is|are) still (talking|discussing|arguing|debating|deciding|thinking)|keep (talking|discussing)
      (not|do not have) enough time|running out of time
  look:
    near: card role again another look second quick secret private privately check more once
    wordings: |
      [{0}] (see|check|look at|view|peek at|recheck|double check|review|read|glance at) (my|his|her|their) <my_card>
      [{0}] (have|take|get|want|need|like) [another|second] (look|peek|reminder ,)
      (show|remind|tell|give) ({0}|me|him|her) [what] [my|his|her|their] <my_card>
      (show|see|check) (my|{0}) <my_card>
      [{0}] (forget|can not remember|do not remember|do not know|does not (remember|know)|not sure) ((my|his|her|their|the) <my_card>|(what|who|which) [<my_card>] (i|he|she|they) (is|was|have|got)|(what|which) (my|his|her|their) <my_card>)
      (what|which) [is|was] my <my_card>|(what|who) (am|was) i|(what|which) <my_card> (am|do|did|was) i|remind (me|{0}) (who|what) (i|he|she) is
      [{0}] (see|check|find out) (what|who) (i|he|she|they) is
  leave:
    near: from game home early party table now soon out off away bed leave go night good
    wordings: |
      ({0}|i|he|she) (leave|left|depart|retire|resign|forfeit|bail|quit)
      ({0}|i|he|she) (have to|got to|need to|must|is got to|had to) (go|run|dash|head|shoot off|split|bounce|get going)
      ({0}|i|he|she) (go|head|gone|went|going) (home|off|to bed|away)
      ({0}|i|he|she) (drop|bow|pull|step|tap|duck|opt|check|sit|head|back) [this one] out
      ({0}|i|he|she) is (off|out of here|done playing)
      ({0}|i|he|she) (can not|does not want to|will not|is not) (stay|play [any more]|continue|keep playing|carry on)
      {0} (stop playing|give up|is gone|has gone|withdraws from the game|wants out)
      (remove|drop|withdraw) ({0}|me) [from [the] game]|excuse ({0}|me) from [the] game|(take|count|deal) ({0}|me) out of [the|this] game|(count|deal) (me|{0}) out
      {0} (is|has) (calling|called) it a (night|day)|{0} is (stepping|walking) away [from [the] game]|(take|get) (him|her|them) out of [the] game
      {0} (is|been|got) called away|(carry on|go on|continue|play [on]) without ({0}|me|him|her)
      <anyone> (leave|have to (go|leave))
      it is {0} who (leave|have to (go|leave))
      {0} (taxi|cab|ride|lift|uber|bus|train) is (here|waiting|outside|leaving)
      ({0}|i) (step|walk|move) away [from [the] game]|{0} (is not|no longer) playing
  quit:
    near: game whole entire completely altogether good everything early now here thing playing over
    wordings: |
      (end|stop|quit|abandon|abort|cancel|finish|terminate|exit|scrap|kill|close|call off|give up [on]|shut down|ditch|drop|bin|forget|done with|finished with|enough of) (game|whole thing|everything|match|playing|session)
      , quit ,|(we|let us|to) (quit|give up|forfeit|surrender)|, (exit|abort) ,|shut (down|off|it down)|(turn|switch) (yourself|it) off|call (it quits|(it|the game|the whole thing) off)|game over|game is over|pack (it|this) (in|up)|throw in the towel
      (we|everyone) do not want to (play|continue|keep playing|carry on) [any more]|<nobody> wants to (play|continue) [any more]|we is not playing any more
      end it (here|all|there)|stop (here|there) for good
      abandon|forfeit the game|(we|let us) (stop|end it)
  skip_look:
    near: player person one now
    wordings: |
      skip [{player}]|next (player|person)|move on|{player} is (not here|away)|come back to ({player}|him|her|them)
  end_rehearsal:
    near: this that part bit all whole rest of
    wordings: |
      (skip|stop|end|cancel|quit|enough|no|no more) (rehearsal|rehearsing|practice|practising|practicing|tutorial|demo)|skip [this|that|the] (part|bit)|skip
      we (know|already know) (how to play|the rules|the game)|(start|play|get to|on with) [the] real (game|thing)
  redeal:
    near: card deck game again everyone
    wordings: |
      redeal|re deal|reshuffle|misdeal|(deal|shuffle) [cards] (again|afresh|over)|(new|fresh|another) (deal|cards)|start (over|again)
  again:
    near: start begin game round play new again more another one same players people table deal cards go
    wordings: |
      again|rematch|replay|restart|encore|redeal|re deal|reshuffle|run it back|round two|start (over|afresh|fresh)|keep playing
      (another|new|one more|next|fresh|second) (game|round|one|go|match|deal)|one more [time]|once more|another|deal [us|the cards] [in|again]|shuffle|(set|rack) (it|them|us) up
      (do|play) (that|it|this) again
  recap:
    near: each from game whole story night again everything happen through over card role secret
    wordings: |
      recap|summary|summarise|summarize|story|rundown|run down|review|debrief|highlights|play by play|breakdown|post mortem|sum (it|things) up|timeline
      what [really] (happened|went (on|down))|(walk|take|talk|run) (us|me) through|(go|run) (through|over|back over) (game|it|everything|night|what happened)
      who was (who|what|which|<wolf>|{card})|who (had|did) (what|which)|(reveal|show|tell|read) [everyone|all] (roles|cards|everything)|what (was|were) (everyone|everybody|roles)|reveal [all] secrets|how did it [all] (play out|unfold|happen)|how did (<wolf>|village) (win|lose)|who (everyone|everybody) was|how (did|it) (it go|went|game go|we (win|lose))
      what did (everyone|everybody|we all|people) do
      what (went on|happened) (during|in|on|at) [the|each] night
      what did (<wolf>|{card}|{player}) (do|see|choose|pick)
  goodbye:
    near: tonight today night now game playing fun thanks much evening moderating
    wordings: |
      goodbye|good bye|bye [bye]|farewell|good night|night night|cheerio|ciao|adios|so long|see you [later|soon|next time|around|tomorrow]|take care|until next time
      (we|i) is (done|finished|through|off|leaving|going home|good|stopping)|all done|that is (all|it|enough)|that will (be all|do)|(had|played) enough|enough [werewolf|games] for (tonight|today|one night)
      no more [games|rounds]|(do not want|not) (to play|playing) (again|any more|another [game|one|round])|not (again|another [one|game|round])
      finish|quit|exit|stop [playing|here|there]|shut (down|off)|(turn|switch|power) [yourself] (off|down)|close|call it a (night|day)|pack (up|it in)|wrap [it] up|(end|stop) the game
      (thanks|thank you) for (game|playing|moderating|everything|hosting)|you can (go|rest|sleep)
      that is (us|me) (done|finished)|done|finished
      , night ,

# The wordings of every power. <card> is any name of its card, and <deed> is one of its `deeds` in cards.yaml.
powers:
  by_a_player:
    near: card power ability role right authority privilege pull rank step intervene veto time from in special use reveal show play trial once status
    wordings: |
      <holder>
      <holder> [,] [and|so] [i] <deed>
      <holder> [and] [i] [use it] (on|against) {1}
      [{0}] <deed> (as|with|using|because i am|i am) <card>
      <card> [{0}] <deed>
  by_the_card:
    near: card power ability shot last final
    wordings: |
      [[i am|as] <card> [and]] [i] <deed>

# Answers to "who?", "how many?" and the like. The value alone is always one.
answers:
  player: |
    (point [gun|it] at|pick|choose|take|select|name|nominate|accuse|shoot|kill|target|want|go (with|for)|say|vote [for]|aim [at]|fire [at]|take (out|down)|point at|settle on|try|get) {0} [down|out|dead] [with me]
    (choice|pick|target|answer|shot|bullet|victim|vote) (is|goes to|is for) {0}
    (it is|has to be|got to be|must be|make it|how about) {0}|{0} it is|{0} , it is you|{0} (does|did|has|is the one)
  number: "{0} (of them|of us|people|in all|in total|altogether)|(count|make it|got|see) {0}"
  card: "{0} card|(claim|explain) {0}"
  letter: "letter {0}|{0} (for|as in) {any}"
  none: no one|not one|nil|nought|no hands
  go: |
    (ready|done|finished|next|continue|carry on|go ahead|proceed|okay|yes|yeah|yep|go|start|begin|got it|all set|let us go|seen it)
  nobody: |
    <nobody>|none of them|pass|skip [it]|decline|abstain|no thanks|no thank you|not (anyone|anybody|today|this time)|(would|i would) rather not|prefer not [to]|choose not to
    (shoot|pick|choose|take|kill) <nobody>|(not|refuse to|decline to) (shoot|pick|choose|fire|kill|take|use) [<anyone>|shot|gun] [with me]
    hold [my] fire|(lower|put down|holster|drop) (gun|weapon|rifle)|put [the|my] (gun|weapon) (down|away)|(save|keep|waste) [my] (bullet|shot)|(shoot|fire) (in|into) the air|no (shot|shooting)
    spare (everyone|everybody|you all|them all)|(everyone|everybody) (lives|is safe|can live)|go (quietly|in peace|peacefully|alone)
  cancel: cancel [that|it]|never mind|forget (it|that|about it)|leave it|scratch that

# These look like commands, and are none.
lookalikes: |
  (need|is there|any|anyone|anybody|who|who will|waiting for|ask for|(can|could) (i|we) (get|have)|find) [a|to] (second|seconder) [it|that]|(in|for) a second|(said|wait|give (me|us)) (a|one) second|second (time|day|night|trial|guess|chance)
  {player} is [a|the] (wolf|werewolf)
  (think|bet|know|believe|sure|suspect|guess|reckon) [that] {player} is {card}
  (my|your|his|her|their) vote|i (vote|say) (guilty|innocent|not guilty)|{player} is (guilty|innocent)
  (go on|come on) [,] {player}|that is a majority|{player} , you are (lying|suspicious|sus|quiet|a wolf|the wolf)
  (need|needs|takes|require|enough with) [at least] {number} [more] [<hands>] [<guilty>]|{number} [<hands>] [<guilty>] (is enough|would)|(nominate|accuse|vote for|vote against) (myself|yourself|himself|herself)
  what ((am|was) i|i am) (supposed|meant|going|allowed) to|(night|morning) (report|news|result)
  (thanks|thank you) again|no going back
  {number} (of|out of) {number} [<hands>] [vote|say] <innocent>|(the|a) second (one|person|player|vote)|(give|gives) (me|us|him|her) pause|(got|was) nominated for
  get a move on|who (thinks|says|votes) (he|she|they|{player})
  {number} (minutes|times|days|nights|years)
