# What a table asks about a card. docs/dev/questions.md explains an entry.

# Any card, a host's own too. These answers go by what a card does, and never by its name.

explain:
  examples: |
    What does {card} do?
    explain the {card} | how does the {card} work | tell me about the {card} | what's the {card}'s power | what's a {card} | remind me what the {card} does | {card}
    read the {card} card | describe the {card} | what's the point of the {card} | I don't understand the {card} | what ability does the {card} have | what's the deal with the {card}
    I forgot what the {card} does | what can the {card} do | rules for the {card} | what's so special about the {card} | what's the difference between the {card} and the {card}
    what does a villager do | what does the werewolf do | what is a werewolf | do villagers have any powers | explain the villager card | what do the wolves do | how does the werewolf card work
    what does my card do | explain my role | what does that card do | what is my power | explain a card | go over the {card} again | what does the {card} do at night | what's the {card}'s job
    what's the {card} all about | {card}, what's that | what's special about the {card} | what on earth is a {card} | I don't get the {card} | what powers has the {card} got
    what does the {card} do to you | what's the story with the {card} | and the {card}, what does she do | what's the {card}'s thing | what sort of card is the {card} | what's the {card} do again
    aren't the {card} and the {card} the same | run the {card} by me | I've never heard of the {card}
    there's a {card} card, what's that | what does the {card} get | does a plain villager do anything at all | what's the point of being a villager
    tell me about the ordinary werewolf | what's a villager | what does a normal wolf do | {card} rules please | why would anyone want to be the {card} | what's the {card} good for
    how do you play as the {card} | can you remind me about the {card} | what's the {card}'s special ability
    how's the {card} work | what is the {card} supposed to do | the {card}, how does that one go | what's up with the {card} | who's the {card} again, what's the power
    what does the {card} card say | is the {card} any use | what does the {card} do in this game
    what's the {card} get to do | {card} does what | what's the gimmick with the {card} | does the villager have an ability | what do regular werewolves do | what potions does the {card} get
    what is the {card} looking for
    can you go over the {card} once more
  answer:
    named_cards, not in_game: "{card} is not in this game."
    named_cards: "@intro.card"

explain.all:
  examples: |
    What do the cards in this game do?
    explain all the roles | go through every card | tell us what each character does | read out all the powers | what do the special cards do | describe each role in the deck | run through all the abilities
    what does every role in this game do | give us a rundown of all the cards | take us through the characters and their powers
  answer:
    has special: "@intro.card"
    otherwise: "This game has only plain villagers and werewolves."

explain.self:
  examples: |
    Can {card} choose themselves?
    can the {card} pick himself | can the {card} target herself | can the {card} save himself | can the {card} protect themselves | is the {card} allowed to use it on himself | can the {card} check herself
    can the {card} self target | can the {card} guard himself | can the {card} heal herself | does the {card} have to choose someone else | can the {card} be one of the two | can I choose myself at night
    as the {card} can I pick me | can the {card} include himself | can the {card} poison herself | can the {card} put himself on trial | can I use my power on myself | can the {card} make herself sing
    is the {card} allowed to pick herself | can the {card} use it on themselves | does the {card} get to protect himself | {card} on himself, allowed | can the {card} choose his own name
    can the {card} bind himself to someone | can the {card} look at herself | can the {card} pick themself | is self targeting allowed for the {card}
    can the {card} make himself one of the pair | could the {card} be his own enemy | can the {card} enthrall herself | can the {card} try himself
    is the {card} stuck guarding other people only | could the {card} use the heal on her own life | is the {card} allowed to be one of the two | can the {card} send himself to trial
    can the {card} cover their own back
  answer:
    action victim: "{card} may save themselves, if they are the pack's victim."
    action kill others: "{card} cannot use the kill on themselves."
    action anyone, not is cult_leader: "{card} may choose themselves."
    action anyone never: "But each player only once, themselves included."
    action anyone not_next_night: "But not two nights running."
    action others, not action kill others: "{card} must choose somebody else."
    action non_wolves: "{card} must choose somebody who is not a wolf."
    is cult_leader: "{card} is in the cult from the start, and recruits only others."
    is mayor: "{card} may put anyone living on trial, themselves included."
    is aims_by_day, not is mayor: "By day, {card} must choose another living player."
    otherwise: "{card} does not choose a player. {about}"

explain.again:
  examples: |
    Can {card} choose the same player twice?
    can the {card} pick the same person two nights in a row | can the {card} protect the same player again | can the {card} repeat a target | does the {card} have to choose someone different each night
    can the {card} check the same person twice | can the {card} guard one person every night | can the {card} go back to somebody from earlier | can I pick the same player as last night
    can the {card} keep saving the same guy | can the {card} target someone on consecutive nights | what if the {card} has already guarded everyone | can the {card} make the same person sing again
    can the {card} do the same person twice running | could the {card} look at the same player again | can the {card} alternate between two people | same target two nights for the {card}, is that allowed
    does the {card} have to switch every night | can the {card} guard the same person twice | can the {card} save the same one two nights running | can the {card} pick somebody he's picked before
    can the {card} do the same player back to back
    could the {card} choose me again tomorrow | can the {card} look at somebody she already checked
    may the {card} save {player} two nights in a row
    does the {card} have to pick someone new every night
  answer:
    action never: "{card} can choose each player only once in the whole game, and passes if nobody is left."
    action not_next_night: "{card} cannot choose the same player two nights running, but may come back to them later."
    is cult_leader: "{card} must recruit somebody new each time."
    action always repeats, not is cult_leader: "{card} may choose the same player again, on any night."
    otherwise: "That does not come up for {card}. {about}"

explain.uses:
  examples: |
    How often can {card} act?
    how many times can the {card} use the power | can the {card} do it twice | is the {card} once per game | does the {card} act every night | can the {card} use it again | is the {card} a one time thing
    does the {card}'s ability run out | how many uses does the {card} get | can the {card} do that every day | does the {card} get the power back | how many people can the {card} pick each night
    how many times can I use my power | how many potions does the {card} have | does the {card} only work on the first night | how many lives does the {card} have
    can the {card} check two people in one night | how many times can the {card} survive | is the {card} one use only | can the {card} pull that more than once | how many goes does the {card} get
    does the {card} get it back each night | how often does the {card} get to do it | how many people can the {card} convert | how many shots does the {card} have | does the {card} have a second life
    is there a limit on the {card} | is the {card} once only | does the {card} go every night | can the {card} do it again tomorrow
    can the {card} cry more than once | can the {card} feed them twice | how many pardons does the {card} get | does the {card} survive more than once
    once the {card} has done it is it gone for good | is the {card}'s poison single use | does the {card} get to guard every single night
    is the {card} a one-off | does the {card} get her potions back | how many times can the {card} pardon
    how many bullets has the {card} got
    is the {card}'s kill once per game
  answer:
    action single unlimited all, not is baker: "{card} acts every night, once a night."
    action single unlimited later: "{card} acts once a night, from the second night on."
    action single first, not is spy: "{card} acts on the first night only."
    action single limited, one: "{card} can do it once a game."
    action single limited, not one: "{card} can do it {n} times a game, once a night."
    is baker: "{card} can feed the wolves once a game."
    is cryptographer: "{card} gives one letter each day, once out."
    power_uses, one: "{card} can use the power once a game."
    power_uses, not one: "{card} can use the power {n} times a game."
    survivals, one: "{card} survives only once."
    survivals, not one: "{card} survives {n} times."
    is auditor: "{card} can survive every conviction, with the right numbers each time."
    otherwise: "@intro.card"

explain.when:
  examples: |
    When does {card} act?
    when can the {card} use the power | does the {card} wake up at night | when does the {card} wake | can the {card} act during a trial | is the {card} a day or a night role
    can the {card} do it at any time | can the {card} use it at night | at what point does the {card} play | does the {card} get called at night
    when should the {card} speak up | can the {card} use it on the first day | does the {card} act on the first night | can the {card} reveal in the middle of a trial | does the {card} open their eyes
    is it too late for the {card} after the vote | can the {card} do it in the daytime | when is the {card} allowed to step in | can the {card} act whenever | what time does the {card} get to go
    can the {card} poison someone by day | does the {card} have to wait for a trial | can the {card} do that right now | when does the {card} get to use it | can the {card} use it in a trial
    does the {card} do anything at night | can the {card} go at any point | when can the {card} reveal | can the {card} swap during a trial
    does the {card} wake on night one | is the {card} a day thing or a night thing | can the {card} jump in during somebody's trial | is it too late for the {card} after the hands go up
    does the {card} strike by day or night
  answer:
    action all, not is werewolf: "{card} is called at night, from the first night on."
    action first, not action all, not is spy: "{card} is called on the first night only."
    is spy: "{card} may peek on any night, while the wolves are awake."
    action later, not action all: "{card} is called at night, from the second night on."
    is wolf: "{card} wakes with the pack each night."
    is heir: "{card} wakes at the Seer's call, from the night after the Seer goes out."
    power day: "{card} acts on any day, but not during a trial."
    power trial: "{card} acts during a trial, before the vote is counted."
    power any: "{card} can act at any time of day, in a trial too, until the vote is counted."
    power dawn: "{card} acts only when out, at the very start of a day."
    power defence: "{card} acts only when out, in a trial, before the vote."
    power night: "{card} can act at any moment of the night."
    power shot: "{card} acts on going out, before anything else happens."
    otherwise: "{card} is never called at night. {about}"

explain.how:
  examples: |
    How does {card} use the power?
    what does the {card} have to say to use it | how do I play the {card} | how does the {card} activate | how does the {card} tell you | what does the {card} press | how would the {card} reveal
    how does the {card} make the choice | how do I use the {card} card | how does the {card} get the answer | how does the {card} trigger the ability
  answer:
    is day_power: "Tell me your name, and that you are {card}. Then confirm in secret, and your card is shown."
    power shot: "When {card} goes out I ask for a name, and the answer is said aloud."
    power night: "{card} presses the plus key or the space bar at night, or the button on a phone."
    action picks: "When I call {card} at night, key or tap the choice, in silence. Any answer comes to you alone."
    otherwise: "{card} has nothing to tell me. {about}"

explain.side:
  examples: |
    Which side is {card} on?
    is the {card} a wolf | is the {card} good or bad | what team is the {card} on | is the {card} with the village | is the {card} evil | is the {card} on our side
    does the {card} wake up with the wolves | does the {card} know who the wolves are | is the {card} part of the pack | is the {card} a villager
    does the {card} hunt with the others | who does the {card} play for | which team am I on | do we need to kill the {card} to win | is the {card} a bad guy | is the {card} good or evil
    is the {card} one of the wolves | is the {card} one of us | is the {card} a goodie
    does the {card} go with the wolves | is the {card} wolf side | is the {card} a werewolf | is the {card} a good guy | is the {card} on the wolf team
    does the {card} count as a wolf | does the {card} wake with the pack | is the {card} village or wolf
  answer:
    is wolf: "{card} is on the wolves' side, and wakes with the pack."
    not is wolf: "{card} is not a wolf, and does not wake with the pack."
    is ally: "But that card wins with the wolves."
    is finds_wolves: "It learns who they are, and they do not learn of it."
    is own_ending: "That card has a way of its own to win."
    is turns: "It can end up on the wolves' side, though."

explain.knows:
  examples: |
    Whom does {card} know?
    do the {card} and the {card} know who each other are | does the {card} know who the {card} is | does the {card} start with any information | is the {card} told who anyone is | do the {card} and {card} wake together
  answer:
    is wolf: "{card} knows who is in the pack, but not their cards."
    is couple: "The Bride and the Groom learn who the other is, on the first night."
    is meet: "@intro.card"
    otherwise: "{card} starts out knowing nobody's card or side."

explain.win:
  examples: |
    How does {card} win?
    what does the {card} need to win | what's the {card}'s goal | does the {card} win with the village | does the {card} win with the wolves | can the {card} win alone | what is the {card}'s win condition
    when does the {card} win | can the {card} still win | who does the {card} win with | what is the {card} trying to do
    does the {card} have to be the last one standing | can the {card} win when dead | what's the {card} after | what does the {card} want
    does the {card} share the village's win | what's the aim for the {card} | can the {card} win with the pack
    what's the {card} trying to achieve
  answer:
    is couple: "The Bride and the Groom win only together, as the last two living. They share no other win."
    is cult_leader: "{card} wins alone, even when out, once everyone living is in the cult, and shares no other win."
    is first_out: "{card} wins alone by being the very first player out."
    is convicted: "{card} wins alone by being convicted."
    is last_living: "{card} wins alone as the last one living."
    is wins_with_village: "{card} wins with the village, living or out."
    is wins_with_wolves: "{card} wins with the wolves, living or out."
    is wins_with_nobody, not is couple, not is cult_leader: "That card shares no side's win."
    is turns: "A player who has joined the wolves wins with them instead."

explain.seen:
  examples: |
    What does the Seer learn of {card}?
    does the {card} show up as a wolf | what does the {card} see when checking the {card} | how does the {card} appear to the {card}
    does the {card} look innocent to the {card} | can the {card} detect the {card} | what happens if the {card} inspects the {card} | does the {card} read as a villager
    would the {card} come up as evil when checked | how does the {card} come up if checked | would the {card} fool the {card} | does the {card} look like a wolf to the {card}
    what does the {card} get if she checks the {card} | does the {card} show as good
    if the {card} looks at the {card} what does she get
    what does the {card} get for the {card}
  answer:
    inspected, is seen_as_wolf: "To the Seer, {card} shows as a wolf."
    inspected, not is seen_as_wolf: "To the Seer, {card} does not look like a wolf."
    inspected, is turns: "After joining the wolves, that player shows as one."

explain.pass:
  examples: |
    Must {card} use the power?
    can the {card} pass | does the {card} have to pick someone | can the {card} choose nobody | is the {card} forced to act | can the {card} skip a night | can the {card} decline
    is the {card}'s power optional | does the {card} have to shoot | can the {card} save it for later | what if the {card} doesn't choose | can the {card} refuse | does the {card} have to reveal
    can the {card} stay hidden and do nothing | is the {card} obliged to use it | can the {card} hold fire | can the {card} keep the bullet | can the {card} opt out | must the {card} choose someone
    does the {card} have to use it | can the {card} decide not to | can the {card} shoot nobody | is the {card} forced to pick every night | does the {card} have to take somebody with him
    is the {card} forced to fire | can the {card} sit a night out | can the {card} just not shoot anyone
    Does the {card} have to fire
  answer:
    power shot: "{card} may shoot nobody, but cannot keep the shot for later."
    is chooses, not power shot: "{card} never has to act. With no choice made, nothing happens and nothing is used up."
    otherwise: "{card} has no choice to make. {about}"

explain.shown:
  examples: |
    Is {card} shown by using the power?
    does the {card} get revealed | does everyone find out who the {card} is | does using it expose the {card} | can the {card} act in secret | does the {card} stay anonymous
    will we know who the {card} is afterwards | does the {card} have to show the card | is the {card} announced | can the {card} do it without revealing | is the {card} public
    does the {card}'s card get flipped | does the {card} get outed for using it | do we see who the {card} was when it happens | does the {card} have to reveal himself
    is the {card} revealed when he survives | do people learn who the {card} is
    does the {card} have to out himself | can the Influencer stay hidden and still get the votes
    does using the {card} give you away
  answer:
    is day_power: "Using the power shows {card} to everyone."
    power shot: "{card} is always shown on going out."
    is shown_at_daybreak: "{card} is shown as the first day begins."
    is survives, not hidden_survivors: "{card} is shown on surviving by day."
    is survives, hidden_survivors: "If {card} survives, I say only that the player survives, and not by which card."
    is auditor: "{card} is shown on surviving a conviction."
    is copycat: "{card} is shown on going out for a missed claim."
    is wins_by_falling: "{card} is shown on winning."
    otherwise: "Nothing that {card} does shows who holds the card."

explain.told:
  examples: |
    Is a player told when {card} chooses them?
    do you know if the {card} picked you | does the target find out about the {card} | would I know if the {card} checked me | does the person know the {card} protected them
    are you notified when the {card} visits | do people know that the {card} recruited them | do the two know that the {card} chose them | how do I know if the {card} got me | does the {card} tell the person
    do the chosen find out who the {card} is | do you find out when the {card} picks you | will I be told if the {card} targets me | does the person feel it when the {card} chooses them
    do you know when the {card} has guarded you | are people told that the {card} picked them | does the recruit know | does the convert get told
    do you know it when the {card} guards you
  answer:
    action news: "Whoever {card} chooses is told in secret, or tapped on the shoulder. The table is not told."
    is siren: "At dawn I tell everyone who must sing, but not who {card} is."
    is aims_by_day: "{card} chooses in front of everyone."
    action picks, not action news, not is siren, not is baker: "A player whom {card} chooses at night is not told."
    otherwise: "{card} does not choose a player. {about}"

explain.out:
  examples: |
    What happens when {card} goes out?
    what if the {card} dies | what happens if we vote out the {card} | what if the wolves kill the {card} | can the {card} still use the power when dead | does the {card} work after dying
    can the {card} be killed | is the {card} immune to the wolves | what happens if the {card} is convicted | does the {card} survive an attack | can the {card} be lynched
    what if the {card} gets eaten at night | does anything happen when the {card} is eliminated | does somebody take over if the {card} dies | is the {card} safe at night | does the {card} survive a vote
    can I use my power after I die | what happens if the {card} gets killed | and if we lynch the {card} | does the {card}'s effect last after death
    if the {card} dies does it still hold
  answer:
    power shot: "However {card} goes out, the card is shown, and may shoot one player at once."
    is speaks_when_out: "The power of {card} begins only on going out. {about}"
    is first_out: "If {card} is the very first player out, the game ends and that player wins alone. Later, it is a death like any other."
    is convicted: "If {card} is convicted, the game ends and that player wins alone. Any other way out is a loss."
    is survives: "@intro.card"
    is auditor: "{card} can survive a conviction by calling the four right numbers, but nothing else."
    is couple: "If the Bride or the Groom goes out, the other plays on, but neither can win any more."
    is cult_leader: "Once {card} is out nobody more is recruited, but the cult can still win it for its leader."
    otherwise: "{card} can go out like anyone else, and then does nothing more. What was already done stands."
    is seer, has heir: "{card} then takes over."

explain.targets:
  examples: |
    Whom can {card} choose?
    can the {card} pick anyone | can the {card} target a wolf | who is the {card} allowed to choose | can the {card} protect a werewolf | are there limits on who the {card} picks
    can the {card} use it on the {card} | can the {card} shoot anybody | can the {card} kill another wolf | can the {card} recruit werewolves | can the {card} choose a teammate
    does the {card} work on wolves | can the {card} go for anyone she likes | does the {card}'s power work on a werewolf | could the {card} choose {player} | could the {card} shoot {player}
    is anybody off limits for the {card} | can the {card} poison a wolf | can the {card} bind a wolf | can the {card} convert anyone
    is the {card} able to protect a wolf by accident
  answer:
    action victim: "{card} can save only the pack's victim of that night."
    action kill: "The kill can fall on any other living player, wolves too."
    action non_wolves: "{card} can choose any living player who is not on the wolves' side."
    action anyone, not action kill: "{card} can choose any living player, of either side."
    action others, not action kill: "{card} can choose any other living player, of either side."
    action never: "But each player only once."
    action not_next_night: "But not the same one two nights running."
    is mayor: "{card} can put any living player on trial."
    is aims_by_day, not is mayor: "{card} can choose any other living player, of either side."
    otherwise: "{card} does not choose a player. {about}"

explain.vote:
  examples: |
    How does {card} vote?
    does the {card}'s vote count double | how many votes does the {card} get | can the {card} vote | does the {card} get an extra vote | how much is the {card}'s vote worth | does the {card} break ties
    does the {card} count as three before revealing | does the {card} keep the triple vote | does the {card} change the majority | is the {card}'s vote worth more for the whole game | can the {card} nominate
    is the {card}'s vote worth two | does the {card} keep three votes all game | how much does the {card}'s vote weigh | does the {card} get the deciding vote
    does the {card} count for three | does the {card} get two votes | is the {card}'s triple vote permanent
    is the {card} banned from condemning people
  answer:
    is heavy: "Once {card} is shown, that vote counts as {n}, in the total too, for as long as the player lives. Until then it counts as one."
    is duty: "{card} has one vote, and a duty. {about}"
    otherwise: "{card} nominates and votes like anyone else, with one vote."

# What a card does. The middle of an id is the trait that the card must have.

explain.inspect.learns:
  examples: |
    What exactly does {card} learn?
    does the {card} see the exact role | does the {card} find out the card or just the team | is the {card} always right | can the {card} be fooled | can the {card} get a wrong answer
    what does the {card} see | does the {card} only get yes or no | is the {card}'s information reliable | does the {card} learn my character | does the {card} see a converted player as a wolf
    can the {card}'s result change later | does the {card} get the answer right away | does the {card} get the whole card or only good or bad | what does the {card} find out | what answer does the {card} get
    would a convert show as a wolf to the {card} | is the {card} ever wrong | how much does the {card} get to know | does the {card} learn the role or only the side
    what's the {card} told | can the {card} be lied to | does the {card} find out if you're a wolf or what you are
  answer:
    action finds_card: "{card} learns at once whether that player is now acting as {other}, and nothing more."
    action finds_wolf: "{card} learns at once whether that player is on the wolves' side at that moment, and never their card."
    action finds_wolf, all disguised: "These cards give the wrong answer: {cards}."
    action finds_wolf, not has disguised: "The answer is always true."

explain.inspect.sharing:
  examples: |
    May {card} tell us what they saw?
    can the {card} share the results | is the {card} allowed to say who is a wolf | does the {card} have to tell us | do you announce what the {card} found | can the {card} reveal the checks | will you confirm what the {card} says
  answer: "{card} may tell, lie or keep quiet by day, like anyone living. I never confirm it."

explain.guard.stops:
  examples: |
    What does a guard by {card} stop?
    does the {card} protect against the {card} | can the {card} stop a lynching | does the {card}'s protection work during the day | how long does the {card}'s protection last | can the {card} block poison
    what happens if the {card} guards the wolves' target | does the {card} save you from a shot | can the {card} save someone from a broken heart | what if the wolves attack a protected player
    does protection last more than one night | does the {card} die when guarding the victim | can a guarded player still be converted | what if the {card} and the {card} protect the same person
    does a guard stop everything | can the {card} stop a bullet | does the {card} take the hit instead | what does the {card} protect you from | what if two protectors pick one person
    does being guarded save you from poison | does the {card} stop the witch's poison | does the {card}'s guard work against the {card}
    does protection last through the day | can the {card} save the {card} from being caught
    does a guard last through the next day
    does the {card} block the {card}'s shot
  answer:
    always: "A guard by {card} stops the pack's attack on that player, that night, and nothing else."
    action dies_instead: "{card} then goes out in their place."

explain.guard.knows:
  examples: |
    Does {card} learn of a save?
    does the {card} know if the protection worked | is the {card} told who was attacked | does the {card} find out who the wolves picked | does the {card} see the victim
    does the {card} learn who the attacker was | does the {card} still see the victim after using the potion | does the {card} find out if he blocked an attack | is the {card} told whether he got it right
    does the {card} know who's about to die
  answer:
    action victim: "Each night {card} is told whom the pack attacks, and may then decide. Nobody else hears of a save."
    otherwise: "{card} is never told whom the pack attacked, or whether the guard was needed."

explain.guard.self:
  examples: |
    Can a guard protect themselves?
    can I guard myself | can I protect myself | can I heal myself | is self protection allowed | can the healer save himself | can the bodyguard protect herself
  answer:
    has guard, action guard anyone: "{card} may guard themselves."
    has guard, action guard victim: "{card} may save themselves, as the pack's victim."
    has guard, action guard others: "{card} must guard somebody else."
    otherwise: "No card in this game guards anyone."

explain.kill.night:
  examples: |
    How does the kill of {card} work?
    can the {card} use both potions in one night | can the {card} heal and poison on the same night | can the {card}'s poison be blocked | when does the poisoned player die | can anybody survive the poison
    do we find out that it was poison | can the {card} save and kill at once | does the {card}'s poison kill the {card} | can the {card} use both in one go | does the poison work at once or at dawn
    can protection stop the poison | does poison kill a werewolf | can the {card} heal and kill on one night | can the poison be healed | when does the poison take effect
    can the {card} spend both on the same night
  answer:
    always: "Whoever {card} picks to kill goes out at dawn, with no cause given, and nothing prevents it."
    action several: "All of that card's actions may be used in the same night."

explain.bind.bond:
  examples: |
    What happens to the two whom {card} binds?
    if one lover dies does the other die too | what does being bound mean | can the bound partner be saved | what happens if my partner is voted out | do the linked players die together
    can the bond be broken | why did {player} die of a broken heart | does the bond last if the {card} dies | what do the rings do | can a guard save a bound partner | how do the lovers work
    what if one of the {card}'s pair is killed | if one of the pair dies what happens to the other | can anything stop a lover dying of grief | do lovers die together
    can protection save someone whose partner died | what happens when one lover dies | if my partner is lynched do I die too | what's a broken heart
    can you save the second one of the linked pair | what happens to my partner if I get eaten
  answer: "When one of the two whom {card} binds goes out, in any way, the other follows at once. Nothing prevents it, and the bond lasts all game."

explain.bind.sides:
  examples: |
    Do the two whom {card} binds win together?
    can a wolf be bound to a villager | do the lovers become a team | do bound players know each other | do the linked pair learn each other's roles | what if the lovers are on opposite sides
    does being bound change my team | do the {card}'s two know who the other is | can I vote against my bound partner | how do I know if I'm bound to someone | do the lovers know about each other
    are the two told they're linked | can the lovers win together
    what if one of the linked two is a wolf
  answer: "The two whom {card} binds learn who the other is, but not the card. Each keeps their own side, and wins with it."

explain.convert.converts:
  examples: |
    What happens to a player whom {card} converts?
    does a converted player keep their power | if I'm converted do I win with the wolves | does the convert wake up with the pack | what if the {card} converts the {card}
    how do I know if I've been converted | does the conversion happen immediately | do converts lose their card | can conversion be blocked | does the convert turn back if the {card} dies
    can the new wolf kill on the same night | is a conversion announced | can the {card} convert and the wolves kill on the same night | what does converted mean
    what does the {card} do to the person he picks | can the {card} convert the {card} | if I get converted do I keep my ability | does the converted person know | do converted people keep their powers
    does a convert join the wolves at once | can a converted {card} still use the power | who does a convert win with | if I get turned do I keep my power
    do you keep your power after the {card} turns you
  answer: "A player whom {card} converts is told in secret, and is a wolf at once and for good, waking with the pack. They keep their card and its powers, and nothing prevents it."

explain.meet.meets:
  examples: |
    Whom does {card} meet?
    do the {card} know each other | can a {card} be a wolf | can the {card} trust one another | do the {card} wake up together | do the {card} meet every night | can the {card} talk at night
  answer:
    always: "@intro.card"
    has convert: "A player may still be converted later."

explain.survives_attack.escape:
  examples: |
    What does {card} escape?
    does the {card} survive the {card} | does the {card} survive being voted out | can the {card} dodge a bullet | what happens the second time the {card} is attacked
    does the {card} know the escape was used | does the {card} use up the escape if guarded | is the {card} safe from poison | do we find out that the {card} escaped
    what if the {card} is protected and attacked on the same night | can the {card} dodge the strike | would the {card} survive a lynching | what does the {card} get away from
    does the {card} escape the vote as well | how many times does the {card} dodge | can {card} escape twice | does {card} survive the poison | does {card} dodge the {card} | is {card} safe from a vote
    can {card} be killed at night
  answer:
    survivals, one: "{card} survives one attack, by the pack or the Deadliest Werewolf, but no conviction, shot, poison or bond."
    survivals, not one: "{card} survives {n} attacks, by the pack or the Deadliest Werewolf, but no conviction, shot, poison or bond."
    is plain_survivor: "An escape at night is told to nobody, and is not spent if a guard held."
    not is plain_survivor: "{about}"

explain.survives_trial.escape:
  examples: |
    What happens when {card} is convicted?
    do we have to convict the {card} twice | does the {card} survive the second conviction | does the day end if the {card} survives | does the {card} survive a shot too
    when does the {card} turn into a wolf | does the {card} become evil if attacked at night | does the {card} survive the {card} | do the wolves get an extra kill if the {card} dies
    does the {card} join the pack after the vote | is the {card} safe the first time | does the {card} live through a guilty vote | what if we vote out the {card} | does the {card} get a second chance
    when does the {card} switch sides | does the {card} survive being eaten
  answer:
    survivals, one: "{card} survives the first conviction, and nothing else. The day still ends."
    survivals, not one: "{card} survives {n} convictions, and nothing else. The day still ends."
    is turns: "From that moment the player is on the wolves' side, and wakes with the pack."
    is wounded: "The player then goes out at the next dawn."

explain.first_out.wins:
  examples: |
    When does {card} win by going out?
    does the game end if the {card} dies first | what if the {card} is killed on the first night | does the {card} win if voted out first | what if the {card} dies second | does the {card} want to die
    does the {card} win by leaving | does everyone else lose if the {card} goes first | what does the {card} do once someone else has died | what if the {card} and another player die together
    why does the {card} want to get killed | so the {card} wins by dying first | what if the {card} isn't the first to die | does the {card} win if eaten on night one
    what happens if the {card} goes out first
  answer:
    always: "If {card} is the very first player out, by night or by day, the game ends and that player wins alone. Leaving the table does not count."
    is wins_with_village: "Once anyone else is out first, the card plays for the village."

explain.convicted.wins:
  examples: |
    When does {card} win by being convicted?
    does the {card} win if the wolves kill him | does the game end when the {card} is lynched | does the {card} want to be voted out | does the {card} win if shot | do we all lose if we hang the {card}
    does the {card} win by getting hanged | why would the {card} want to be convicted
  answer: "{card} wins only by being convicted, which ends the game, and everyone else loses. Going out any other way is no win."

# The printed cards' own fine print

explain.actress.draws:
  examples: |
    What happens when {card} draws?
    can the {card} become a wolf | do we see the {card}'s new card | does the {card} choose the new role | can the {card} swap back | does the {card} change teams
    can the {card} use the new power straight away | where does the {card} get the new card from | does the {card} stay bound after swapping | can the {card} trade with another player
    what if a converted {card} draws | does the {card} escape the trial by swapping | could the {card} turn out a wolf | what does the {card} swap with | which card does the {card} get
    does the {card} have to say what she drew
    could the {card} end up a wolf | does the {card} get to see the spares first
  answer: "{card} takes the top spare card, unseen by others and for good, with its power and its side, wolf or not. A bond, an enemy or a trial stays with the player."

explain.advocate.defends:
  examples: |
    What may {card} say?
    can the {card} accuse someone else | does the {card} have to be dead | can the {card} defend while alive | can the {card} name the wolves | does the {card} get a vote in that trial
    does the accused still speak if the {card} does | can the {card} give hints | who can the {card} defend | does the {card} speak instead of the defendant | does the {card} only work when dead
    what is the {card} allowed to say in the defence
  answer: "Only when out, and only once, {card} gives the final defence in the place of the accused. It may be about nobody else, not even by a hint, and brings no vote."

explain.heir.inherits:
  examples: |
    When does {card} take over?
    does the {card} know who the {card} is | does the {card} get the old results | can the {card} check people while the {card} is alive | how does the {card} know that the {card} died
    when does the {card} become the {card} | does the {card} do anything before that | does the {card} inherit the power | what if the {card} dies before the {card} | when does the {card} start seeing things
    does the {card} get visions from the start | if the seer dies does anyone inherit the power | does the {card} know when to take over | what happens to the {card} when the {card} dies
  answer: "{card} does nothing and learns nothing while the Seer lives. From the night after the Seer goes out, that player answers the Seer's call, without the earlier answers."

explain.auditor.numbers:
  examples: |
    Which numbers must {card} call?
    what are the four numbers | what if the {card} gets one number wrong | does the {card} count herself | why do you ask the convicted for numbers | can anyone else give the numbers
    what order do the numbers go in | does the {card} work if converted | how does the {card} survive | what does the {card} have to guess | does the {card} count by side or by card
    can the {card} still save herself once converted | does the {card} count as living or dead in the numbers | what numbers does the {card} have to say
  answer: "When convicted, {card} calls non-wolves out, wolves out, non-wolves living and wolves living, by side, counting herself as living. Only four right numbers save her, and only if she is not a wolf."

explain.baby.cries:
  examples: |
    What happens when {card} cries?
    does the {card} stop the wolves' kill | does the kill still count if the {card} cries | what if the {card} cries before the wolves wake | do the other roles lose their turn | why did the night end early
    does crying cancel what already happened | what was that crying | does the {card} have to cry out loud | what if the {card} cries on the first night | does the cry save the victim
    do I lose my turn if the {card} cries first | so the {card} cries and then what | what happens to the night when the {card} cries | does the attack still happen if the {card} cries
    when can the {card} cry | what does crying do
  answer: "When {card} cries, by a key or a tap, the night ends and nobody learns who cried. Calls that were over still count, the pack's attack too, and all the others are lost."

explain.baker.feeds:
  examples: |
    What happens when {card} feeds the wolves?
    does the {card} stop the kill | do we know when the wolves have been fed | can anyone die on the night the {card} bakes | what does the bread do | do other roles still act when the wolves are fed
    do the wolves wake up if they are fed | what does it mean that the wolves are fed | can the {card} still convert when the wolves were fed | does the {card} find out who the wolves are
    what happens on the night of the feeding | does feeding the wolves mean nobody dies | what happens if the wolves are fed | is it announced when the {card} feeds them
    does the {card} stop the wolves for a night
  answer: "When {card} feeds the wolves, I announce it at once, without a name, and the pack neither wakes nor attacks that night. The other cards act as usual."

explain.couple.wins:
  examples: |
    How do the Bride and the Groom play?
    do the {card} and {card} know each other | if the {card} dies does the {card} die too | are the {card} and {card} on the same team | does the {card} know that the {card} is a wolf
    how does the couple win | can the wolves kill the {card} even though the {card} is one of them | do the other wolves know who the {card} is | how do the {card} and {card} win
    do the newlyweds die together | can the {card} win without the {card} | what's the story with the {card} and {card} | how do the newlyweds win | how does the {card} and {card} thing work
  answer: "The Bride is not a wolf and the Groom is one, and they meet on the first night. They do not die together, but they win only as the last two living."

explain.copycat.owes:
  examples: |
    What must {card} copy?
    how long does the {card} have to claim | what if the {card} forgets to copy | does the {card} have to copy a villager claim | does using a power count as a claim for the {card}
    does the {card} get the power too | why do you ask for any more claims | what if two different roles are claimed | does the {card} have to repeat every claim | what happens if the {card} stays silent
    does the {card} copy a werewolf claim | what does it mean that claims are closed | does a power set off the {card} | what does the {card} have to do when someone claims | what triggers the {card}
    what if the {card} doesn't copy in time | how long has the {card} got to copy a claim | what happens if the {card} misses a claim | does the {card} have to copy villager
    does the {card} have to claim everything
  answer: "{card} must claim every special card that somebody else claims, within a minute of the latest claim, or is shown and goes out. It gains no power by it. Villager and Werewolf need no copy, and using a power is no claim."

explain.cryptographer.letter:
  examples: |
    How does the letter of {card} work?
    can the {card} say a whole word | can the {card} give a number | does the {card} get a letter every day | can the {card} speak while alive | what was the letter | repeat the {card}'s letter
    what does the letter mean | can the {card} give an initial | which letter did the {card} say | can the {card} repeat the letter | why is there a silence in the morning
    does the {card} get a letter on the day he dies | does the {card} know who the wolves are | can the {card} say a digit instead | what's the {card} allowed to say | how does the letter thing work
    can the {card} spell a name
  answer: "From the dawn when {card} is out, he may say one letter, A to Z, at the very start of each day. Nobody repeats or explains it, not even I."

explain.cult_leader.cult:
  examples: |
    How does the cult work?
    do I know if I'm in the cult | do cult members win with the {card} | does joining the cult change my team | can wolves be in the cult | can the cult win if the {card} is dead | can you leave the cult
    do the cult members know each other | does the {card} count as a member | what happens when everyone is recruited | do recruits lose their powers | what does being recruited do
    do you get told when you join the cult | what's the cult | is being in the cult bad for me | does a cult member know they're in | do recruits win with the leader | what does joining the cult do
    can a wolf be recruited
  answer: "Recruits of either side are not told, and keep their card and side. Once everyone living is in the cult, {card} wins alone, even when out."

explain.deadliest.strikes:
  examples: |
    What happens when {card} strikes?
    does the {card} die too | can the {card} strike while on trial | does the day end after the {card} strikes | can the strike be blocked | can the {card} kill during the day
    does the {card} also kill at night | what if the {card} strikes the {card} | does the {card} die if the target survives | does the trial go on after the strike
    what if the {card} is the last wolf and strikes | does the {card} go down with the victim | what happens to the {card} after attacking | does the {card} die when he strikes
    can anyone survive the {card}
    can the suicide wolf go off in the middle of his own trial
    what does the daytime strike cost him
  answer: "At any time of day, even on trial, {card} may strike another player out, and then always goes out too. No guard stops it, only a card that survives attacks, and the day goes on."

explain.governor.halts:
  examples: |
    What happens when {card} halts a trial?
    can the {card} stop his own trial | does the {card}'s pardon count as a failed trial | can the {card} pardon after the vote | can we try the same person again after the {card} steps in
    can the {card} save himself from a trial | does the day end when the {card} pardons | can the {card} overturn a conviction | can the {card} veto the vote
    can anyone pardon the accused | can the {card} pardon himself | does a pardon use up a trial | can the {card} save someone already convicted
    when can the {card} pardon
    after a pardon can we try the same guy again
    what if the {card} lets {player} off | can the {card} step in after the hands are counted | What if the {card} pardons {player}
  answer:
    always: "{card} can halt any one trial before its vote is counted, his own too. It counts as a failed trial, and the accused can be tried again."
    failed_trials, one: "At this table that ends the day."

explain.hunter.shoots:
  examples: |
    When does {card} shoot?
    does the {card} shoot if killed at night | does the {card} get a shot when voted out | can the {card} shoot while alive | does the {card} still fire if poisoned
    does the {card} shoot after dying of a broken heart | can the {card}'s shot be blocked | what if the {card} shoots the last wolf | does the {card} shoot before the game ends
    can we talk before the {card} shoots | can the {card} take someone with him | can the {card} shoot a protected player | what if the {card} shoots the {card}
    does the {card} shoot if the {card} kills him | does the {card} shoot right away | can anybody survive the shot | can anything stop the {card}'s bullet | does the {card} get his shot if he's eaten
    if the {card} kills the last wolf do we win | does the {card} have to be dead to fire | how long does the {card} have to decide | which card takes someone down with them when they die
    does the {card} shoot if the wolves eat him | when does the {card} take his shot | does the {card} fire if he's lynched | can the {card}'s target be protected
    can you dodge the {card}'s shot
    can the {card} take his time picking
  answer: "{card} shoots only on going out, however that happens, and at dawn if it was by night. Nothing prevents the shot, and it comes before anything else, even before I check who has won."

explain.last_living.alone:
  examples: |
    How does {card} stand to the others?
    do the other wolves know that the {card} is the lone one | does the {card} have to kill the other wolves | how can the {card} get rid of the pack | what if the {card} and another wolf are the last two | can the {card} betray the pack
  answer:
    always: "{card} wins only as the very last one living, and nobody is told who holds that card."
    is wolf: "The pack cannot attack its own, so the other wolves must go out in some other way. If only wolves are left, they win without her."

explain.duty.duty:
  examples: |
    What is the voting duty of {card}?
    can the {card} ever vote guilty | what if the {card} votes the wrong way | does the {card} always have to vote the same | can the {card} change sides in a later vote | do you enforce the {card}'s vote
    what happens if the {card} breaks the rule | which vote binds the {card} | does the {card} have to spare a known wolf | can the {card} nominate or second someone
    is the {card} punished for forgetting | how does the {card} have to vote | must the {card} always vote innocent | is the {card} locked into the first vote
    does the {card} have to spare everyone | what happens if the {card} votes guilty
  answer:
    is optimist: "{card} must vote to spare in every trial, but may still nominate and second."
    is loyalist: "{card} must vote in every trial as in his first, guilty or spare, whoever is accused."
    then: "I count hands as they are raised, and tell of any breach only after the game."

explain.mayor.tries:
  examples: |
    How does a trial by {card} work?
    does the {card} need a second | does the {card}'s trial still have a vote | can the {card} convict someone on his own | what happens to other nominations when the {card} acts
    does the {card}'s trial count towards the limit | can the {card} interrupt a trial | can the {card} force a trial | do we elect a {card} | does the {card} skip the nomination
    if the {card} puts {player} on trial is a second needed | can the {card} send someone to trial alone | can the {card} try {player} without support
    is there still a vote when the {card} picks someone | does the {card} need anybody to back him
    Can the {card} skip the whole seconding thing
  answer: "Once, outside a trial, {card} puts anyone on trial with no second, and open nominations are dropped. It is then a trial like any other, with a defence and a vote."

explain.nemesis.enemies:
  examples: |
    How do the enemies of {card} work?
    do the enemies know each other | can I win if my enemy is alive | what if both enemies survive | can two enemies be on the same team | do I die if my enemy dies
    what does having an enemy mean | do I have to kill my enemy myself | do the rivals still count if the {card} is dead | does the {card} win if one of the enemies dies
    why didn't {player} win with the rest | what's an enemy | do I lose if my rival survives | what happens if both enemies live | do enemies know who the other is
    does my enemy have to die for me to win
    what happens to the two rivals | What does being somebody's {card} mean
  answer: "The two whom {card} makes enemies learn who the other is. Each keeps their side, but shares its win only if the other is out by then, in any way."

explain.preachers_wife.moves:
  examples: |
    How does {card} move the attack?
    can the {card} redirect the kill onto a wolf | does the {card} know the victim | what if the wolves didn't pick anyone for the {card} to move | do the wolves know that the {card} changed the target
    does the {card} get an extra kill | does the original victim survive when the {card} redirects | can the redirected attack be guarded | does the {card} need the {card} to be alive
    can the {card} cancel the attack | can the {card} send the attack at a wolf | how does the {card} change the victim
  answer: "Once a game, if the pack chose a victim, {card} may move that attack to any other player but herself, even a wolf. Nobody is told, and a guard on the new victim still holds."

explain.siren.sings:
  examples: |
    How does the singing work?
    do I really have to sing | why does {player} have to sing | how long do I have to sing for | what happens if I don't sing | can the enthralled player still vote | what does enthralled mean
    does singing mean that I'm not a wolf | {player} isn't singing | what if the {card}'s victim refuses to sing | does the {card}'s song kill you | can I stay quiet instead of singing
    do I have to sing everything | which card makes you sing | what's the singing about | do I have to sing all day
  answer: "Whoever {card} enthralls must sing all they say for that one day, on their honour. They vote as usual, and it proves nothing about their side."

explain.spy.peeks:
  examples: |
    When may {card} peek?
    can the {card} open their eyes at night | can the {card} peek every night | can the {card} watch the {card} | is the {card} allowed to look at the wolves | does the {card} have to peek
    can the {card} tell us what he saw | can the {card} look during other calls | does the {card} get told who the wolves are | is the {card} really allowed to open his eyes | when can the {card} look
  answer: "{card} may peek on any night, but only while the wolves are awake, and may tell the village anything. If the wolves catch it, that player is out at dawn."

explain.spy.caught:
  examples: |
    What if the wolves catch {card}?
    how do the wolves report a peeker | what if the wolves accuse the wrong person of peeking | do the wolves still get a kill after catching the {card} | can a caught {card} be protected
    what happens if the {card} is seen | can the wolves just guess who the {card} is | how many peekers can the wolves report | does the {card} die if caught | how do you catch the {card}
    what if the wolves guess wrong about the {card} | what if the wolves spot the {card} looking | what if they point at someone who wasn't the {card} | what happens when the {card} gets caught
    what if the wolves report the wrong one | how do the wolves catch the {card}
  answer: "Before choosing a victim, the wolves may report one peeker a night. If it is {card}, that player is out at dawn, whatever the guards, and the pack still attacks. If not, that night's attack fails."
