# What people say around a command, and how English is spelt. docs/dev/wordings.md explains the notation.

spelling:
  # Letters that are taken for a plainer one, as in `a: á à`, and the words in which they are not.
  alike: {}
  distinct: ""
  # Words that are replaced before anything is matched.
  same:
    going to: gonna
    want to: wanna
    got to: gotta
    let us: let's lets
    let me: lemme
    give me: gimme
    kind of: kinda
    sort of: sorta
    out of: outta
    come on: c'mon cmon
    do not know: dunno
    can not: can't cant cannot
    will not: won't wont
    shall not: shan't
    is not: ain't aint isnt
    are not: arent
    do not: dont
    does not: doesnt
    did not: didnt
    i am: im
    afraid: fraid
    i have: ive
    who is: whos
    what is: whats
    that is: thats
    he is: hes
    she is: shes
    you all: y'all yall
    never mind: nevermind
    no one: noone
    good night: goodnight
    night time: nighttime nightime
    bed time: bedtime
    time out: timeout
    all right: alright alrighty
    any more: anymore
    okay: ok okey kay okie
    because: cause cos coz cuz
    until: till til
    please: pls plz
    you: u
    defence: defense
    favour: favor
    honour: honor
    werewolf: wherewolf warewolf
    wolves: walls # as Whisper writes it
    um: umm uhm erm er err ehm em
    uh: uhh
    hmm: hm hmmm
    mm: mmm
    oh: ohh ooh
    ah: ahh
    oops: whoops woops oopsie
  # Endings that stand for a word of their own. "'s" may also be "has" or a possessive, and is then passed over.
  clitics: {"n't": not, "'s": is, "'m": am, "'re": are, "'ll": will, "'ve": have, "'d": would}
  # A template's word also takes its forms: "nominate" takes "nominating". "ing>e" puts an e in the place of "ing".
  suffixes: s es ed d ing ing>e in in>e ies>y ied>y
  forms:
    is: am are
    was: were
    have: has had having
    do: does did doing
    go: goes going gone went
    use: using
    note: noted noting notes
    stand: stood
    speak: spoke spoken
    find: found
    hold: held
    throw: threw thrown
    draw: drew drawn
    show: shown
    come: came
    stick: stuck
    say: said
    tell: told
    get: got gotten getting
    give: gave given
    take: took taken
    make: made
    put: putting
    bring: brought
    send: sent
    choose: chose chosen
    think: thought
    see: saw seen
    hear: heard
    mean: meant
    forget: forgot forgotten forgetting
    lose: lost
    die: dying
    hang: hung
    shoot: shot
    strike: struck
    catch: caught
    begin: began beginning
    stop: stopped stopping
    skip: skipped skipping
    drop: dropped dropping
    swap: swapped swapping
    quit: quitting
    cancel: cancelled cancelling
    withdraw: withdrew withdrawn
    wolf: wolves
    werewolf: werewolves

seats: [seats, players, numbers, chair, seat number, player number]
# What an engine writes for a number after "seat".
misheard: {won: 1, to: 2, too: 2, for: 4, fore: 4, ate: 8}
letters: {B: bee, C: sea, J: jay, P: pee pea, Q: cue queue, T: tee tea, X: ex, Z: zed zee}

rules:
  very: too|quite|very|absolutely|totally|completely|entirely|exactly|perfectly|definitely|certainly|really|all|so|dead|just
  that: that|this|it
  that_is: <that> (is|was|sound|seem|look|will be|would be|(seem|appear) to be|should be|must be)|sound|seem|look|feel
  they: he|she|they
  right: |
    right|correct|accurate|true|fine|good|great|okay|perfect|all right|lovely|brilliant|excellent|wonderful|splendid
    close enough|near enough|good enough|grand|spot on|bang on|cool|awesome|super|fantastic|fair enough|fair
  move: nominate|accuse|second|claim|vote|end the day
  moved: |
    (nominated|accused|seconded|voted) [{player}|it|that|me|him|her|guilty|innocent]
    claimed [[to be] [the|a|an] {card}]|said (he|she|they|i) (was|were) [the|a|an] {card}
  hesitation: (oh|ah|um|uh|hmm|well|okay|ugh|no) [,]
  i_mean: ", a mean" # as Whisper writes it after a pause
  halt: wait|hang on|hold on|hold up|hang about|stop|whoa
  # What can hardly be anything but a retraction.
  taking_back: |
    no wait|wait no|oops|never mind|(forget|scratch|scrap|strike|cancel|ignore|disregard|delete|erase|belay|nix) (it|that|this|all that|about it)|, (disregard|cancel) ,|ignore me|abort
    forget (i|what i) (said|asked|spoke) [that|it|anything]|pretend (you did not hear|i (did not|never) (say|said))|[i|<they>] [have to|has] (take|taking) (it|that) back
    i meant to say|i mean to say|i should (say|have said)|correction|let me (rephrase|correct that|change that|reconsider)|(that|it) came out wrong
    or rather|better (yet|still)|on (second|2 nd) (thought|thoughts)|second thoughts|on reflection|reconsider|thought better|having doubts|what (am|was) i (saying|thinking|doing|talking about)|(talked|convinced) me (out|otherwise)
    [i|we|<they>] [have|is] change (my|his|her|their|our) mind|change of (plan|plans|heart|mind)|backs out|backed out|backing out|chickened out|shaking (his|her) head
    my (bad|mistake|fault|error)|[a] slip of the tongue|[i] (misspoke|miscounted|miscount)|i tell a lie|silly me|false alarm|i (got|have got|had|counted) [it|that] wrong|(get|got) (it|them|the names) (mixed up|muddled|confused)
    [let me] (recount|count again)|count is (off|wrong)|that can not be right|(those|these|they) (are|were) (for|the) (innocent|not guilty|spare)|that (is|was) the (innocent|not guilty) (ones|hands|votes)
    (put|took|lowered) (his|her|their|my|a) hand down|put (his|hers|theirs|mine) down|(lowered|dropped|lowering) [his|her|their|a] hand
    (just|only) (kidding|joking|teasing|messing|testing)|jk|psych|sike|gotcha|just a thought|said no one|(is|was) (being (silly|funny|sarcastic)|pulling your leg|having (a laugh|you on)|winding you up)
  # Kinds of `condition`.
  example: |
    for (example|instance)|as an example|let us (say|pretend|assume) (i am|i <move>|{player} (is|<move>)|you|someone|somebody|we get|it is)|you (have to|need to|must|should|got to) say|to <move> , [you] [just] say
    the (command|phrase|wording|word) is|tell it (i|we|let us|to|you)|, {player} , say|, just say i|all you (say|do) is|picture this|my question is
  guess: |
    (everyone|everybody|people|they|you) [all] (think|suspect|reckon|believe) i am|(i heard|maybe|perhaps|apparently|supposedly) [that] {player} is [the|a] {card}|{player} is (probably|maybe|possibly|supposedly) [the|a] {card}
    (should|could|would|will|might) [probably] (get|have) [about|around] {number} (votes|guilty|hands)|(we|i) want {number} (votes|guilty|hands)
    (feel like|wonder if|wondering if) {player} (is|was) [the|a] {card}|{card} [for real] or (what|not)|{player} (is about to|will probably|is likely to|is bound to) <move>
    (i|we) (think|thought|heard|saw|believe|guess|am glad|wonder if|am sure|assume|knew) [that] ({player}|he|she|they|you) [has|had] (nominated|accused|seconded|claimed)|i (heard|saw|watched) {player} (<move>)
    or (is|was|did|does|are) (that|it|he|she|they|{player})|(considering|contemplating) (nominating|accusing|seconding|claiming|voting)
  possibility: |
    , {player} (should|could|would) (nominate|accuse|claim|vote|have)|, {player} can (nominate|accuse)|and {player} (will|would|could|should) vote|, i could (nominate|accuse)
    , (the|a) {card} (can|could|may|would) (put|stop|pardon|halt|send|strike|kill|end|draw|save)|(can|could|may) (i|we|you) <move> (a dead|two|twice|your own|my own|our own|both|ourselves|themselves|people|from)|can you (nominate|accuse) (someone|somebody|anyone)|can you (vote|second) [too] (,|?)
    , would you (nominate|accuse|second)|, will you second|should (i|we) (nominate|accuse|try) {player} or|(name|support|back|try) (two|both|several) (suspects|people|players|nominations)
    (nominating|accusing|seconding|voting|claiming) [{player}|{card}] (is|was) (risky|silly|hard|dangerous|pointless|stupid|a mistake|a bad idea)|{number} [guilty] [votes|hands] convicts|, with {number} [guilty] [votes|hands] (he|she|they|{player})
  advice: |
    {card} (should|would|must|needs to|has to|ought to) claim|you (should|could) (nominate|accuse|second|claim)|(would|do) you (like|want) to (nominate|accuse|second|claim)|claim your|you are [the|a|an] {card}
    (nominating|accusing|voting|claiming|ending) [{player}|{card}|the day] (helps|hurts|gives|means)
  report: |
    had (nominated|accused|seconded|claimed)|{player} (wanted|meant|planned|intended|hoped) to (nominate|accuse|second|claim)|(nominated|accused|seconded|claimed) [{player}|{card}|it] once ,|, remember ,
    (we|they) (paused|took a break|had a break) (for|earlier)|[the|that] vote was (close|tight|tied|a|so|too)|it was a (good|long|bad|great) night|there were {number} [guilty] (votes|hands) against|, i love voting
    (killed|hanged|hung|lynched|executed|eliminated|convicted|banished|burned|evicted|exiled|tried) {player}|(voted|kicked|threw|took) ({player} (out|off)|(out|off) {player})|got {player} (killed|hanged|lynched|convicted)|got (nominated|accused) and|{player} was on trial|on trial right ,|(nominated|accused) (a lot|me of)
    (everyone|everybody|{player}) voted (guilty|innocent) on|backed {player} on|seconded {player} is trial|, i [have] [already|just] voted ,|we already (ended|paused|voted)|said (<they>|i) (would|might|could) <move>|(nominated|seconded|claimed) [{player}|{card}] (did|has) <they>
    <move> [{player}|{card}] every (game|time|day|round)|(accuses|nominates|seconds) (everybody|everyone|anything)|(loves|likes) to <move>|(votes|hands|vote) short|counts as a (second|nomination|claim|vote)|good night for
    , (has|was) {player} [already] been|(saw|seen|glimpsed) {player} [is] (card|role)|{card} , what is (that|it)|(has|have) to go (first|next|last)|, (good|nice|bad) (second|nomination|claim)|a break from {player}
    (i am|{player} is|i sit|{player} sits) in (seat|{player})|we are {number} players|there are {number} of us ,|(it is|is it) night already ?|we are voting [already] ?|(day|game) is (over|paused) ?
    <moved> [,] (before|after|when|while|whilst|until|because|since|as soon as|as (he|she|they)|right (before|after)|just (before|after)|back (when|on|in|at)|which|during|first thing|this (morning|afternoon)|at (the (start|beginning)|first|dawn)|once|all (game|along)|the moment|too late|that (one|time))
    already (nominated|accused|claimed)|(was|were|had been) (nominating|accusing|seconding|claiming)|been (nominating|accusing|seconding|claiming) [{player}|[to be] [the|a] {card}] (all|since|for)|was the one (who|that) (nominated|accused|seconded|claimed|voted)
    , [so|but|and] you [have|just] (nominated|accused|seconded|claimed|voted|paused|ended|resumed|undid)
  quotation: |
    ({player}|<they>|someone|somebody) [just|literally|actually] ((kept|keeps) (on|going|saying|repeating|shouting|yelling|insisting)|was (going|like|all)|is (all|like) i|(goes|went|told (me|us)|wrote|texted [me]|screamed|muttered) [,] i)
  not_yet: |
    , (once|when|after|until|as soon as|as long as) ({player}|everyone|everybody|he|she|they|it)|one more (lie|trick|peep|joke) and|keep (talking|lying|going) and|, or i [will] (nominate|accuse)
    (leave|go|leaving) (soon|shortly|at {number}|after (this|the))
    once (i|we|you|<they>|{player})|so long as|, (maybe|perhaps) {player} (nominates|accuses|claims)|(will|would|shall) only <move>|(again|a reason|convince me|persuade me|prove it) and (i|we) [will] <move>
    (will|would) <move> [{player}|{card}|it|that|guilty] (before|while|as soon as|the (moment|minute|second))

phrases:
  wake: ", (a|i am) <wake> ," # as Whisper writes "Hey moderator," and "Um, moderator,"
  # The wake word in these is the moderator spoken of, and not to.
  about: |
    (the|a|an|our|your|their|his|its|some|any|every|which|whose|as|be|is|was|of|human|real) <wake>
    (the|a|an|our|your) ({any}|good|new|old|bad|stupid|dumb|little|whole|same|other|last|next|best) <wake>
    , (this|that|my) <wake>
    (ask|tell|blame|play|call|hear|say|said|word|with|from|than|like|about|hate this|love this|good old) <wake>|(say|said|go like|goes|just go) , <wake>|moderators
    <wake> (said|says|told|tells|knows|thinks|asked|asks|called|calls|hears|heard|wants|needs|keeps|sounds|seems|likes|hates|gave|gives)
    <wake> is [not|so|too|just|really|still|always|very] (talking|speaking|listening|broken|wrong|right|slow|loud|quiet|going|voice|fault|job|asking|waiting|deaf|stupid|biased|cheating|lying|off|on|a|an|being|useless|great|good|rubbish)
    <wake> (does|did|can|will|would|has|is|was) not

  # Courtesies and hesitations. They may stand anywhere, in a yes too.
  filler: |
    um|uh|ah|oh|eh|hmm|mm|well|so|now|then|like|you know|you see|please|kindly|pretty please|just|already
    thanks|thank you [very much|so much|kindly]|thanks a lot|many thanks|cheers|ta
    hey|hi|hiya|hello|hello there|hey there|yo|oi|oy|psst|ahem|excuse (me|us)|pardon me|good (evening|morning|afternoon)
    okay|all right|right|righto|yes|yeah|yep|yup|sure|fine|good|great|cool|anyway|anyhow|go on|come on|go ahead|of course
    sir|madam|maam|ma'am|mister|mr|mrs|miss|dear|darling|love|mate|buddy|pal|dude|man|bro|boss|chief|mod|sweetie|honey|babe|yaar|ji|lah|la|na|innit
    my (dear|friend|love|good man)|old (chap|boy|friend)|your honour|guys|folks|ladies and gentlemen
    (oh|my|oh my) (god|gosh|goodness|dear|lord)|for (god|goodness|heaven|pity) [is] sake|ugh|phew|wow|gosh|haha|ha
    honestly|frankly|obviously|clearly|basically|literally|seriously|sadly|unfortunately|regrettably|reluctantly|naturally
    to be (honest|fair|clear)|for the record|by the way|in that case|for sure|once and for all|at last|at this point
    if (you|we) could|if (you|we|i) (please|may|can|would|will|like|must)|if possible|if you (do not|would not) mind|would you mind|do you mind [if]
    if (that|it) is (okay|all right|allowed|possible|not too late) [with (you|everyone|everybody)]|if you would be so kind
    (is it|would it be) (okay|all right|possible|allowed) [if]|is there any (way|chance)|any chance [of]|i (was wondering|wonder) if
    when you (are ready|can|get a chance|have a moment)|whenever you are ready|as soon as possible|asap|be a dear
    i (am|am so|am very|am really) sorry [to (interrupt|bother you)] but|sorry to (interrupt|bother you|say)|sorry but|i am afraid|i hate to (say|do) (it|this) [but]
    no (offence|offense|hard feelings)|nothing personal|with (all due|the greatest|all) respect|with (regret|a heavy heart|great regret|pleasure)
    why not|why do not (we|you|i)|here (goes|we go)|might (i|we)|for what it is worth|for the love of (god|all that is holy)|believe it or not|would you believe [it]|in my (opinion|view)|if you ask me|at the end of the day|all things considered|after all that|on balance|as a matter of fact|truth be told|just so you know|for your information|fyi
    if (nobody|no one) [else] (will|does|is going to|wants to|minds|objects)|if (everyone|everybody) (agrees|is (happy|ready))|apparently|evidently
    , (no|yes|right|okay|yeah|eh) ?
    , (shall|can|could|will|would|should|do|does|is|are|have) [not] (we|you|it|i|that) ?
    , (do not you think|is not (that|it) right|is that (okay|all right|allowed)) ?
    [and] i am not (sorry|joking|kidding)|no (doubt|question) about it|without (a doubt|further ado|delay)|no (joke|kidding|lie)|not going to lie|for real|no more messing (about|around)|(and|so) that is that|is all|and all|or (something|whatever)|you guys|you lot
    sorry [,] (everyone|everybody|all|about (that|this))

  # Words that change no command's meaning. A word that is in no list and no template spoils a move in its clause.
  light: |
    huh|or|the|a|an|this|that|these|those|some|our|your|his|her|their|its|my|mine|own
    i|me|myself|we|us|you|he|she|they|him|them|it|himself|herself|ourselves|everyone|everybody|all|both|there|here
    is|was|be|been|being|have|do|will|would|shall|should|can|could|may|must|ought|need|let|get|go|make|put|give|come
    to|of|for|on|in|into|onto|at|with|as|up|about|upon|ahead|along|forward
    want|wish|like|love|prefer|choose|decide|intend|plan|ask|request|propose|suggest|move|insist|demand|agree|try to|hope to
    think|guess|reckon|suppose|believe|feel|figure|say|tell|know|mean to|seem|look like|sound like|see|hear|announce|declare|state|confirm
    note|record|register|log|enter|mark|write down|put down|note down|mark down|take down|count me|take a note
    how about|what about|how is about|time to|it is time|about time|high time|might as well|may as well|had better|would better|would rather|better|best
    maybe|perhaps|probably|possibly|really|definitely|certainly|absolutely|totally|truly|surely|simply|only|also|too|as well|still|even|quite|very|pretty
    officially|formally|hereby|herewith|publicly|openly|personally|humbly|respectfully|proudly|happily|gladly|strongly|fully|wholeheartedly|solemnly|firmly|duly
    official|formal|quick|quickly|little|bit|kind of|sort of|whole|actual|real|proper|old|good old|lovely|bloody|damn|freaking|fucking|poor|dear
    immediately|straight|straight away|right away|right now|at once|directly|finally|first|next|again|today|currently|exactly|for now|this time|this round|for today
    happy|glad|ready|willing|keen|eager|able|allowed|possible|prepared|pleased|delighted
    speaking|name|one more thing|over here|over there|thing|stuff|way|game
    uncle|aunt|auntie|aunty|cousin|grandma|grandpa|granny|friend|brother|sister|husband|wife
    (i|we|you|it|he|she|they|that) will|will (you|we|i)|may (i|we)|(this|that) one
    happen to|set to|all set|consider|according to|let it be known|on record|village|town|group|table|gang|court|kindly|just now|for me|for us|at this (time|stage)|once more|real quick|rapidly|promptly|swiftly|instantly|urgently|desperately|actively|directly|specifically|explicitly|plainly|sincerely|genuinely
    fancy|feel like|vote that|motion that|beg|urge|recommend|advise|order|command|call for|ask for|opt|elect|determined|resolved|forced|obliged|compelled|inclined|bound|supposed|got to|dare|shout|report|inform|mention|add|point out|reveal|admit|promise|swear
    sneaky|shifty|dodgy|sus|suspicious|sketchy|guilty looking|quiet|lying|young|beloved|favourite|darling|sweet|big|nice|wee|mum|mom|dad|son|daughter|nephew|niece|neighbour|boyfriend|girlfriend|partner
    end up|turn out|hit|press|click|set up|work out|manage|carry out|perform|run|use|try and|go and|gotten|offer|present|submit|lodge|file|provide|deliver|issue|grant|allow|permit|wanting|needing|loud|clear|out loud|aloud|once|around|round|over to|through to|together|altogether|overall|in total|in the end|for good|for certain|for the moment|at the moment|so far|from now on|this (evening|morning|afternoon)|this game|each|every|such|same|fellow|boys|girls|ladies|kids|lads|chaps|team|crew|friends
    completely|entirely|utterly|fairly|at long last|once again|yet again|the one to|the one who|the one|the first to|the person who|grand|record shows|let the record show|gives us|leaves us with|brings us to|lay|place|table|level|launch|call myself|call himself|call herself|very much|so much|a lot|itself
  # These begin a question about the game, which is no move: "Did Ana nominate Ben?"
  inverted: is|was|did|does|has|have|had
  # At the start of a clause these ask about a move, and do not make it. But a `request` is a move.
  question: |
    who|whom|whose|what|when|where|why|which|how|whether
    (is|are|am|was|were|does|did|has|must|should|would|will|can|could|may|need) (i|we|you|he|she|they|it|that|this|there|not|the|a|an|my|our|anyone|anybody|someone|somebody|everyone|everybody|{player}|{number}|{card})
    (do|have) (i|we|you|they|not (i|we|you)|the {card})|(can|could|may) i (vote|change|still|even|ever)|shall i
  request: |
    (can|could|may|shall|will|would) (we|you)|(can|could|may) i (nominate|accuse|second|claim|put|call|use|play|see|check|have|get|make|take|be|look|undo|end|try|go|leave|back|just|please|quickly|formally|officially)
    (can|could|may) i (point|bring|send|name|suggest|propose|charge|pick|support|ask|request|declare|reveal|pause|unpause|resume|view|peek|hear|draw|swap|stop|halt|pardon|strike|shoot|pass|state|announce|confess|admit|come out|drop out|withdraw my (nomination|second))
    (can|could|may) {player} (peek|view)|, (okay|all right|got it|got that) ?
    (how|what) about|how is about|what do you say|should we (vote|nominate|accuse|try|put|end|go|call|just|start|pause|take|move)|can (everyone|everybody|the village)|(can|could|may) {player} (see|have|check|look|get|be (put|tried|nominated))|(can|could) it be|why (not|do not (we|you))|please|is it time|are we ready|when you
  joiner: and|plus|and then|and also|after that|&
  # A new clause begins here, though no comma says so.
  clause: but|so|because|since|then|and (i|we|he|she|it is|let us|now|that is)|while
  # The rest of the clause explains the command, and may hold any words.
  reason: |
    because|since|seeing as|given that|on the grounds|on account of|due to|in order to|so that|so (he|she|they|you|everyone) (can|will)
    for what <they> (said|did) (yesterday|last (time|round))|because <they> (voted|nominated|accused|lied) [for|against|to] [me|us|{player}] yesterday
    for (being|acting|lying|looking|not|the murder|murder|killing|talking|smiling|laughing|what|obvious|his|her|their|suspicious|a laugh|fun)
    as (he|she|they|we|i|nobody|no one|it is|there is|everyone)|before (we|he|she|they|it|time|the|anyone|someone|i)|on suspicion|on (charges|a charge) of
    while (we|i|he|she|they|the|everyone|people|someone)|who (is|has|keeps|was) [been] (clearly|obviously|definitely|so|too|very|acting|being)
    i do not (trust|believe|buy|like the)|i never (trusted|liked)|<they> (is|has|have) not [even] (said|spoken|talked|stopped|looked|been|fooling)
    <they> can not (stop|look|keep|even)|<they> will not (stop|look|shut)|(nobody|no one) is that|we have no (suspect|suspects|idea|clue|evidence|leads)
    we (do not|have not) [got|have] (a clue|any idea|any evidence|know who|a suspect|any suspects)|we can not (agree|decide|hear)|we (have|have got|got) nothing
    no (second|seconder) (needed|required|necessary)|(no need for|(do not|does not) need|without) a second|without [a|any] (vote|voting|trial|lynch|lynching|conviction|nomination|killing)|(nobody|no one) (else|wants to (nominate|accuse)|has (a clue|any|anything)|knows|can (agree|decide))|no (more|further) questions|nothing (more|else) to (say|add)
    (nobody|no one) is (on trial|nominated|accused|guilty|talking|sure)|there is (nobody|no one|nothing) [left] to|(no|without) (suspects|ideas|clues|evidence|leads|nominations)

  # A clause after a move may hold unknown words only beside one of these. Any other might take the move back.
  remark: |
    wolf|werewolf|wolfish|sus|suspicious|suspect|shifty|dodgy|sketchy|fishy|sneaky|weird|strange|odd|nervous|twitchy|quiet|silent|defensive|guilty|evil|lying|liar|lie|bluffing|acting|hiding|smirk|grin|giggle|blush|sweat|fidget|rustle|peek
    scoundrel|villain|traitor|killer|murderer|hunch|gut|feeling|vibe|proof|evidence|obvious|face|eyes|story|alibi|did it|it is (him|her)|is the one|deserves|revenge|had it coming|justice|voted (for|against) me|accused me|(something|is) (off|up) (about|with)
    (saw|heard|caught|checked|looked at) (him|her|them|{player})|(hear|see) (him|her|them|what)|(explain|defend) (himself|herself|themselves)|have (the|a) trial|good (call|idea|shout)|makes sense|has a point|is right
    taxi|cab|uber|train|bus|ride|lift|babysitter|kids|baby|work|early (start|morning)|late|tired|sleepy|knackered|exhausted|bored|hungry|headache|unwell|sick|home|bed|dinner|food|cake|speeches|dance|dancing|bar|closing|phone call|emergency
    (heard|talked|said|had|waited|argued) enough|long enough|going (round|around|nowhere)|in circles|stuck|(we|everyone|everybody) (is|are) [all] (ready|agreed|done|set)|decided|made up|[all] agree|time is up|all day|all night|get (on with it|it over with|this over with)|call it
    who is with me|who (will|wants to) (second|back)|anyone|anybody|any (takers|seconds)|can i get|do i (have|hear)|get (him|her|them)|off with|good luck|have fun|enjoy|see you|bye|goodbye|good night|carry on|been (fun|great|lovely)|great game|good game
    trust me|believe me|believe it|swear|promise|truth|mark my words|end of story|period|full stop|final|i am (sure|certain|positive|convinced|serious|telling you)|i mean it|here is (my|the) card|here it is|there you (go|are|have it)|i said it|prove it|that is (all|it|everyone|that|a majority|enough|more than half|the lot|my (claim|vote|choice))
    including|counting|includes|included|out of|make a note|make it (quick|snappy|official)|hurry|chop chop|(write|put|note|mark|jot|get) (it|that) (down|on|in)|(record|note|log) (it|that)|you (get|got|catch) that|(that|it) noted|love you|forgive me|it pains me|has to be done|someone (has|had) to|(three|3) (votes|times)|triple
    (new|another|different|spare) (card|role|part)|pardon|(my|the) (power|right)|(is|are) (free|spared|safe)|(have|need|got) to (go|run|dash)|gone home|count (me|it|mine) as
    (too|so|very|awfully|oddly|suspiciously|strangely) {any}|<they> (keeps|looks|seems|sounds|smells)|<they> (is|has|have) been|all (game|evening|along)|last night|something|the way (he|she|they)|look at (him|her|them)|sure of it|had enough
  # The same, for the rest of a move's own clause.
  tail: for|with|of|from|off the|and (see|find|hear|get|let|be done|make|have|show|i)|to (see|find|hear|get|answer|explain|defend|face|stand|decide|settle|prove)|who
  # After a pause, more time or the like, the rest of the clause may then hold any words.
  purpose: for|to (get|fetch|refill|eat|drink|discuss|talk|think|decide|finish|find|answer|sort)|where we|from (before|where)
  # The number in these is no seat.
  no_seat: (the|this|that|which|no|any|each|every|another|last|next|other|only|wrong|right) one|one (more|of|nomination|accusation)|two (people|players|suspects|at once|together)
  # These leave a count in doubt, unless its own wording works them out.
  inexact: |
    (about|around|roughly|approximately|maybe|perhaps|up to|at (least|most)) {number} (guilty|hands|votes)|{number} [guilty] [hands|votes] (or so|or thereabouts|ish|give or take)
    (and|plus) [also|then] (me|mine|myself|my (own|hand|vote)|so do i|i (do|vote|make|too)|another|one (more|other)|(his|her|their|my) (husband|wife|partner|mum|mom|dad|brother|sister|friend|son|daughter))|, (me|mine) (too|as well)
    {number} [guilty] [hands|votes] [over|in|on] (here|there) [,] [and] {number}
  # Who "I" is, and words for a player who was named earlier: one who acts, and one who is acted on.
  me: i|me|my|myself|mine|we
  actor: he|she|they|his|their|her (card|role)
  target: him|her|them|nominating you|accusing you|nominate you|accuse you
  introduction: |
    (this is|it is|i am|my name is|name is|it is me|it is me ,|me ,|i ,) {player}
    {player} (here|speaking)
    , {player} , (i|and i)

  # A command in the same clause is not meant, and one before it is taken back.
  negation: |
    not|never|nobody|no one|none|neither|nor|nothing|no longer|no need|no way|no point|no reason|without|hardly|barely
    refuse|decline|oppose|object|reject|deny|doubt|avoid|hate|regret|disagree|against (it|that|this|the)|instead of|rather than
    withdraw|retract|revoke|rescind|cancel|stop|forget|ignore|disregard|scrap|drop|skip|delay|postpone|hold off|wait (to|with|on|for)
    too (early|soon|late)|fake|pretend
    almost|nearly|(was|were) (going|about|thinking|tempted|planning)|(would|should|could) have (nominated|accused|voted|seconded|ended|said|claimed)|thinking (about|of)|tempted|wish i (was|had|could)|why would|against (putting|ending|voting|nominating|trying)
    (put|call) off|(vote|trial|nomination) off|(joking|kidding|lying|teasing) about|(done|finished|through|stop) (accusing|nominating|seconding)|talked (me|him|her|us) out
    in (his|her|their) favour
    (anyone|anybody|anything|someone|somebody|whoever) [else|at all|you like] (but|except|apart from|other than|besides|bar)
    (all|everyone|everybody) (but|except|apart from|other than|bar)|plus (me|mine|myself)|(me|myself) and|(more|less|fewer) than
  # It negates the words that follow at once, and else takes back those before.
  denial: no
  # Nothing in the sentence is meant now.
  condition: |
    if|unless|whether|provided|providing|on condition|suppose we|supposing|imagine|hypothetically|in case|in theory|otherwise|might|what if
    tomorrow|yesterday|later|eventually|afterwards|someday|next (time|round|day)|last (time|game|round)|in (a|an|{number}|a few) (bit|while|minute|hour|moment)|at some point|one day|sooner or later
    (first|other|previous|earlier) game|, earlier|(nominated|accused|seconded|claimed|voted|paused|ended|called) [{player}|{card}|it|that|guilty] earlier|ago|the other (day|night|time)|last (week|year|month)|on day {number}|before (we|they) (killed|convicted|voted)|used to|wishes (the|that|he|she|we)|hopes|threatened|promised|bet|claimed before|{number} (to|against|versus) {number} (to|for|in favour of) (spare|acquit|innocent|not guilty|let|save)|depending|depends|suppose (i|you|he|she|they|someone|{player}) (nominate|accuse|vote|claim|second|end|put)|(i|we) may (nominate|accuse|second|claim|vote)|would (only|mean|hurt|give)|(nominating|accusing|seconding|voting|claiming|ending) [{player}|{card}|it|the day] would|(a|any|no|every) {card} would|, once (we|you|i)|i voted (guilty|innocent|to|against|for)|, [do|so] (i|we|you) just say|{number} of (them|those|these|which) [is|was|were] [for|to] (spare|innocent|not|against|down)|(first|last|previous) vote was|({player}|he|she|they|someone|somebody) (said (,|i|we|to)|was saying|kept saying|keeps saying|yelled|shouted|was yelling|was shouting|joked|whispered)
    , (say|suppose|assume|assuming|once|until|as long as|as soon as|even with|should) (it is|it ends|it was|we get|there is|{number}|he|she|they|someone|somebody)|one more word|and [then] (maybe|perhaps)|only (nominate|accuse|second|vote) [{player}|it|that] if|i (seconded|voted|claimed|nominated|accused) (because|since|when|last)
    <example>
    <guess>
    <possibility>
    <advice>
    <report>
    <quotation>
    <not_yet>
  # What was said falls, unless it is put right.
  retraction: |
    <taking_back>
    nope|nah|naw|no no|wait|hang on|hold on|hold up|hold (it|that)|hold (your|the) (horses|phone)|hang about|whoa|woah|uh oh|uh uh
    (wait|hang on|hold on|just) (a|one) (second|sec|moment|minute)|one (sec|moment)
    (skip|drop|leave) (it|that|this|all that|about it)|do not bother|it does not matter|i (mean|meant)|<they> (means|meant)|(make|change) (it|that) [to]|(change|switch) to
    or (maybe|perhaps|better|actually|no|not)|(thinking|come to think) (about|of) it|then again|mistake|[i] misheard|i (lied|was wrong|am wrong)
    wrong [name|person|one|number|guy|card|player|count|way]|incorrect|false|that is (wrong|not right|not it|a lie)
    [just|only] (kidding|joking|teasing|messing|testing)|joke|as if|not really|not yet|not now|(is|am) staying|(can|will) stay|stays
    let me (think|see|check)|(leave|let) (him|her|them|it) (be|alone|go)|keep (it|that) to|(found|has|got) a (lift|ride)|after all|or (do|am|did|should|will) i
    i do not know|or ,|<i_mean>
  # After a pause, only these go back on a command. Leave out what the accused says too: "no way", "oh no", "not me".
  afterthought: |
    <taking_back>|<i_mean> ({player}|{number}|the {card}|who|what|how)
    , [<hesitation>] (sorry|apologies|[i] beg your pardon|actually|i (mean|meant)|<they> (means|meant)|make (it|that)|change (it|that) to|rather|instead) [,] [not] [it is|it was|the|a] ({player}|{number}|{card})
    , [<hesitation>] (sorry|actually|<halt>) [,] (no|not|do not|sorry|actually|wrong|let|leave|make|i (mean|meant|do not|will not|can not)|we|{player} (is|has)|(it|that) is (fine|okay|wrong|not)|<they> (is|has|does|says|wants|did))
    , (hmm|um|uh|ah|well|ha|or) [,] (no|nah|maybe not|better not|perhaps not|maybe (i|we|tomorrow|later))|, (oh|okay) [,] no [,] (<they>|{player}|actually|sorry|<halt>|i (mean|meant))|, oh [,] <halt>|, or [maybe] not|not {player} [,] {player} ,|not yet (,|?)|on (second|2 nd) {any}|, i (mean|meant) [,] (who|how many|what is)
    , [<hesitation>] (actually|<halt>) , (i|we|<they>|{player}|it|that|there|is|was|can|just|maybe|someone|somebody)|, (stop|not) ,|leave (him|her|them) ,|(is|are) already (out|dead)|answer is no|only going to the
    , (no|nope|nah) [,] [no [,]] [no [,]] (<halt>|sorry|actually|{number}|[the] {card}|[not] {player} ,|let|keep|leave|do not ,|not (yet|now|today)|we (do|are) not|i (mean|meant|do not ,|will|can not do)|<they> (is (too|all|fine|not (leaving|going))|does not)|that (is|was) (wrong|not right)|one more)
    , [<hesitation>] [let us|we can|just] (skip|drop|leave) (it|that) ,|do not bother|it does not matter|, not (yet|now|really) ,|, (kidding|joking|joke) ,|(that|it) (is|was) a (joke|lie|mistake)|(i|<they>) (am|is|was) [just|only] (kidding|joking)|i (lied|was wrong)
    wrong (name|person|one|number|guy|card|player|count|way)|(is|am) staying|(can|will) stay|(found|got) a (lift|ride)|let me think|(leave|let) (him|her|them|it) (be|alone|go)|or (do|am|did) i|, (uh|um) [,] {number}|, not {number}|, plus {number}
    (i|<they>) [is|has] (withdraw|retract) (it|that|[the|my] nomination)|(i|we|<they>) did not mean (it|that)|(that|it) was an accident
    , [<hesitation>] do not (count|record|end|start|call|nominate|put|do (it|that))|but i am not (using|stopping|playing)|<they> (is|has) (not [even] (spoken|finished|back|done)|still talking|something to say)|(need|want) to hear from {player} first|let (him|her|them|{player}) (speak|finish)
  # What was said stands, unless something else follows.
  amendment: |
    oh|ah|hmm|well|listen [up]|look|what the (hell|heck)|you know what|tell you what|guess what|(quick|one) question|i have a question|[i] beg your pardon|that is to say
    what are we waiting for|sorry|i am sorry|apologies|my apologies|pardon|actually|rather|instead|in fact|although|though|however|but|except|damn|shit|crap|dang|argh
    i do not know
  exclusion: (not|instead of|rather than|forget|forget about) [the|a|an|by|from] ({player}|{card}|{number}|{letter})
  # A correction of who acts: "Ana nominates Ben, sorry, Cleo does".
  other_actor: "{player} (does|is|did|has|will) ,|(by|from) {player}"
  swap: |
    [the] (other|wrong) way (round|around|about)|vice versa|[the] (reverse|opposite)|backwards|back to front
    (swap|switch|flip|reverse) (that|those|them|it|the names) [round|around]

  yes: |
    yes|yeah|ya|yea|yeh|yep|yup|yah|yas|yass|yessir|aye|aye aye|ay|uh huh|mm hmm|mhm|mhmm|um hmm|mm mm hmm|okay|okay dokey|okay doke|righto|righty oh|oui|si|ja
    sure|sure thing|for sure|[most] (certainly|definitely|assuredly)|absolutely|totally|exactly [so]|precisely [so]|indeed|indeedy|of course|obviously|naturally|quite [so]|just so
    affirmative|positive|confirm|agreed|approved|accepted|roger [that]|copy that|ten four|bingo|amen|hear hear|word|check|deal|done|thumbs up|very well|by all means|gladly
    [<that_is>] [<very>|about|pretty much|indeed|more or less] <right> [to me|by me|with me|by us|with us|to us|enough]
    (that|this) is [<very>] (it|the one|so|the case|the count|the number|the plan|the idea|the (right|correct) (one|count|number|name|person)|a yes|an affirmative|about it|about the size of it|him|her|me|us)
    (that|it) is [exactly|just|precisely] what (i|we|he|she|they|{player}) (said|meant|want|asked for|counted|got|have|am saying)
    [exactly] (as|what|like) (i|you|we) (said|say)
    it [<very>|sure|most certainly] (is|was|does) [indeed|so]|that it is|so it is|(sure|certainly) is|(i|we) [<very>] (do|did|am|are|will)|<they> (is|did|does|has)
    you [have] (got|heard|understood|had|have|nailed) [it|that|me|us] [<very>] [right|correctly|in one|perfectly|well]|(got|nailed) it [right|in one]
    you are [<very>] (right|correct|spot on|good|on the money)|right you are|right on|too right|damn (right|straight)|you bet|you betcha|you know it|you said it|on the (money|nose|button|dot)
    (hell|heck|fuck) (yes|yeah)|[a|one] hundred (percent|per cent)|100 [percent]|all good|[we are] good to go|we are (good|sure|agreed|happy|certain)|well done|good job|nice [one]|there you go
    [you can|you may] (go ahead|go on|go for it|go right ahead|carry on|proceed|continue|keep going|move on)|[let us] (do it|do that|do this|go|roll|go with that|get on with it)|please do|do so|get on with it
    make it (so|happen|official)|lock (it|that) in|(confirm|send|book|record|take|count|ship) (it|that)|so be it|final answer|(that|it) (works|will do|checks out|adds up|matches|stands|tallies) [for (me|us)]|works for (me|us)
    (i|we) [all|do] (confirm|agree|accept|approve|concur) [it|that]|(everyone|everybody) agrees|i am (sure|certain|positive|happy with that)|(i|we) can confirm [it|that]
    [i] (think|guess|believe|suppose|reckon|would say|would think|expect|am afraid|fear) (so|yes|it is|that is (right|correct|it))|afraid so|(looks|seems|sounds) (like it|so|that way|like a plan)|it (looks|seems|would seem|appears) (like it|so|that way)|apparently so|pretty much
    (i|we) (said|say) yes|the answer is yes|[a] big yes|yes from (me|us)|it is a yes
    [there is|i have|we have] no (doubt|doubts|question|objection|objections|problem|problems|issue|issues|complaints|argument|arguments|changes|corrections|mistake|mistakes|errors) [about (it|that)|here|there|from (me|us)|at all]
    without [a] (doubt|question)|undoubtedly|why not|[i] (do not|can not) see why not|[i] can not (argue|disagree|complain|fault it|deny it) [with (that|it)|there]|[i] could not (agree more|have (said|put) it better [myself])
    (you are|that is) not wrong|nothing (wrong|to change|to add|to correct) [with (that|it)|there]|(nobody|no one) [is] (objects|objecting|arguing|disagrees|complaining)
    no [,] [no] [,] you (had|have got|got|were) [it] right [the first time]
    (no|nope) , [wait ,|sorry ,] i (mean|meant) [,] yes
    [that is] (affirmative|confirmed|agreed|settled|decided|a fact|the truth|the way|the ticket|the stuff|my answer)|correctamundo|correcto|absolutely positively|yuppers|yeppers|yessiree|you are on|right as rain|dead on|just right|that will do nicely|as ever
    not a (doubt|problem)|beyond (doubt|question)|no two ways about it|could not be (more (right|correct|accurate|sure|certain)|better|clearer)|(is|was) it ever|and how|why , yes|you are not mistaken|i (would not|can not) (disagree|say no|change a thing)|no worries|not half bad
    (i|we) (stand by|stick with|am sticking with|mean|meant) (it|that)|(i|we) (am|are) (ready|good|okay with (that|it)|fine with (that|it)|on board|in)|you have (my|our) (yes|blessing|approval|permission|word)|green light|go go|send (him|her|them) (off|away|home|packing)|bring it [on]|hit it|fire away|pull the trigger
    why would (not it|it not) be|what else
    not wrong|(that|it) is [exactly] (what (i|we) (decided|agreed|voted [for]|chose)|how (it went|it is|it was|we voted))
    indubitably|unquestionably|assuredly|(regrettably|sadly|unfortunately|very much|it would seem|i should (think|hope|say)) so|you can say that again|bet|facts|no cap|never been (more (sure|certain)|surer)|(that|it) (tracks|figures|is the (gist|size of it|long and short of it))
    crack on|push on|press on|(send|put|push) (it|that) through|(keep|save|file|submit) (it|that)|leave (it|that) (as it is|as is|like that)|let it stand|get (it|this) (over with|done)|make it (quick|snappy)
    nothing is wrong|[i] can not (fault|knock|argue with) (it|that|you)|(i|we) would not change (it|that|anything)|why would (it|that) be wrong|(i|we) have not changed (my|our) mind|no (change|correction|fix) (needed|required|necessary)|no (need|reason) to (change|doubt) [it|that|anything]
  no: |
    no|nope|nah|naw|nay|negative|negatory|nein|non|nuh uh|uh uh|mm mm|no way|no chance|not at all|by no means|hell no|heck no|no sir|no thanks|no thank you|thumbs down
    wrong|incorrect|false|untrue|inaccurate|mistaken|mistake|error|nonsense|rubbish|bullshit|objection|denied|rejected|far from it|way off|[is|are] off|hardly|as if|you wish|in your dreams|dream on
    (absolutely|definitely|certainly|of course|obviously|surely|totally|clearly|probably|afraid|i am afraid|i think|i guess|i hope|better|please|sadly|apparently|maybe|perhaps) not
    not (quite|really|exactly|yet|even close|close|remotely|so fast|so|now|this time|a chance|in the slightest|on your life|entirely|necessarily) [right|correct]
    (almost|nearly|close but no cigar|half right|partly|halfway)|(i|we) (disagree|object|refuse|doubt (it|that))|i beg to differ|(i|we) do not (think|believe) so|i would not say (so|that)
    [you] [have] (misheard|misunderstood|miscounted|missed) [me|us|that|it|one|someone|somebody]|you (heard|got|have got|have) [it|that|me|them] [all] (wrong|backwards|mixed up|muddled)
    [you] [have] (mixed|messed|muddled|screwed) [it|that|them|the names|things] up|[you] [have] (swapped|switched|confused|reversed|flipped) (it|them|the names|the numbers)
    [the] wrong (name|person|one|number|guy|card|player|count|man|woman|answer|command|thing|names|total)
    (try|start|count|listen|check|do it|do that) (again|over)|redo [it|that]|undo [it|that]|go back|back up|abort|stop [it|that]|cancel [it|that]|(change|fix|correct) (it|that)
    (i|we|he|she|they|{player}|nobody|no one) (never|did not) (said|say|ask|asked|mean|meant) [that|it|so|anything|for (that|it)]|(nobody|no one) (said|asked for) (that|anything|it)
    (that|it|this) is not (what (i|we|he|she|they|{player}) [just] (said|meant|want|wanted|asked for|counted)|what happened|it|the one|him|her|me|the case|how it went)
    (that|it) is [exactly|just] (what i did not (say|mean|want)|the opposite [of what i said])|(i|we) (was|am) not (talking|speaking) to you|(nobody|no one) (asked|was talking to) you
    (i|we) said no|the answer is no|(that|it) is a (no|negative)|(i|we) (need|want) more time|(i|we) (am|is) not (ready|done|finished|sure)
    (yeah|yes) [,] right [,] (as if|sure)|, yeah [,] right ,|(yes|yeah|okay|right|sure) [,] (but|except)|not {player}
    not (in a million years|for a (second|minute|moment)|one bit|a bit|on your nelly|likely|true|it|that|that one|like that|what (i|we) said)|nothing (like it|of the (sort|kind))|think again|guess again|get real|get lost|over my dead body|you (must|have got to) be (joking|kidding)|are you (deaf|kidding|joking|mad|crazy)|wash your ears|miles off|nowhere near
    no good|not (any more|good|okay)|except|apart from|other than
    mix up|muddle|misunderstanding|accident|(you|it) is (confused|mixed up|muddled|(one|two|way) (short|over|off|out))|miles (out|away)|not even (slightly|a (bit|little)|nearly)|i wish [it (was|is)]|if only|too (many|few|high|low)|i meant {player}
  # What may go with a yes, and is none by itself. A number must be the one that was read back.
  echo: |
    is (that|it|this) (right|correct)|that is all|i (think|guess|suppose|believe|reckon)|i am afraid|we are (done|ready|finished)|all of (it|that|us)|this time|at last|finally
    [i am] sorry [,] ,|[i am] sorry [,] {player}|(bye|bye bye|goodbye|farewell|so long|see you|off you go|rest in peace) [,] [{player}]|good riddance|poor {player}|sorry
    ({player}|<they>) (is|goes|are) (guilty|out|convicted|leaving|going|done for|going home)|guilty [as charged]|off with (his|her|their) head|(hang|kill|shoot|convict|get) (him|her|them)|take (him|her|them) (out|away)|bang|fire [away]
    end (the day|it|the game)|go to (sleep|night|bed)|good night|time for bed|bring on the night|(i|we) (want|would like) (to|that)
    [it is|it was|that is] {number} [guilty|hands|votes|guilty votes|it is|of us]
    no (more|less)|no more [,] no less|no need to (ask|check|repeat) [again|twice|it|that]|for the last time|i (already|just) (said|told you) [so|that]|hurry up
    that|this|it|is|was|i|we|us|all|you|have|do|will|would|let us|go|got|the|a|to|on|with|of|for|here|there|very|really|quite|indeed|only|as always|as usual|everyone|may|can|said|say|heard|understood|count|number|total|result|answer|plan|decision|final|confirm|happy|ready|done|move on|get going|thing|everything|one hundred
    what (i|we|he|she|they) (said|want|meant|asked for|decided|agreed|counted|got)|(for|poor|sorry for|bad luck|hard luck|tough luck|unlucky) [,] {player}|(get rid of|lynch|banish|execute|eliminate|burn|finish) (him|her|them|{player})|({player}|<they>) (is [definitely] (a|the) (wolf|werewolf|one)|deserves it|had it coming|has to go|must go|is toast|can go)
    i (counted|checked) [it|them] (twice|myself)|i double checked|(you are|what) a (star|genius|legend)|clever (thing|machine|girl|boy)|good (listening|ears|work|girl|boy|bot|robot)|well heard|word for word|to the letter|loud and clear|first time|for once|about time|sad to say|more is the pity|with regret|like i said|how many [more] times
    do mean|how it (went|was|is|happened)|what happened|decided|agreed|wanted|[a] (thousand|million|hundred) times|the (way|case|one|person|name)|my|our|your|vote|right now|so far|be|been
    do not (change (anything|a thing|it)|worry|ask again)|nothing (else|more)|no (regrets|takebacks|going back)|(could not|can not) be (clearer|surer)|i have never been (surer|more sure)
    be quick [about it]|quickly|same|get rid|sorry about that [,] [{player}]
