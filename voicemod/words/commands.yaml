# The table's commands, in no language. Their words are in each language's plain.yaml and everyday.yaml.
#   key       on the number pad
#   slots     what fills {0}, {1} and so on in its wordings
#   needs     how many of those make it whole, if not all
#   after     the command that it follows in one breath
#   harmless  it changes nothing
#   asks      it is answered by the subject of its name, or by the one that is chosen in its slot
#   mild      it is put right in a word
#   set_up    it is for the time before the deal
#   tally     it counts votes, so no unknown word may follow in its clause
nominate: {key: "1", slots: [player, player]} # who, whom
second: {key: "2", slots: [player, player], needs: 1, after: nominate} # who, and whose trial
try: {slots: [player, player, player]} # who nominates, who seconds, whom
call_vote: {key: "3"}
hands: {key: "4", slots: [number], tally: true}
vote: {slots: [players], tally: true}
ballot: {}
power: {key: "5"}
claim: {key: "6", slots: [player, card]}
dusk: {key: "7"}
undo: {key: "8", mild: true}
menu: {key: "9"}
help: {key: "0", harmless: true}
repeat: {key: "*", harmless: true}
pause: {key: "/", mild: true}
resume: {key: "/", mild: true}
more_time: {key: "+", mild: true}
alive: {harmless: true, asks: true}
time: {harmless: true, asks: true}
out: {harmless: true, asks: true}
last_night: {harmless: true, asks: true}
accused: {harmless: true, asks: true}
majority: {harmless: true, asks: true}
deck: {harmless: true, asks: true}
wolves: {harmless: true, asks: true}
explain: {slots: [card], harmless: true, asks: true}
record: {slots: [item], harmless: true, asks: true}
room: {slots: [item], harmless: true, asks: true}
look: {slots: [player]}
leave: {slots: [player]}
quit: {}
skip_look: {key: "+"}
redeal: {}
again: {key: "1", mild: true}
recap: {key: "2", harmless: true}
goodbye: {key: "3", mild: true}
skip: {mild: true}
end_rehearsal: {key: "+", set_up: true}
deal: {key: "1", set_up: true}
players: {key: "2", slots: [number], set_up: true}
style: {key: "3", set_up: true}
table: {key: "4", set_up: true}
address: {key: "5", set_up: true}
change: {key: "6", set_up: true}
length: {key: "7", slots: [number], set_up: true}
quick: {key: "8", set_up: true}
hands_free: {key: "9", set_up: true}
