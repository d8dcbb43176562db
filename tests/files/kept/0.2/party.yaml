players: {Ana: alpha, Ben: witch, Cleo: Detective, Dev: bodyguard, Eli: elder, Fay: mason, Gus: mason}
cards: cards.yaml
rules: {parity: true, start: day, failed_trials: 1}
