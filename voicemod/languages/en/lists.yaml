# The words by which guest lists and names are read, parted by commas. Letter case, accents and signs do not count.
# Every language's words are used at once, so leave out any that is also a common first name.

# In names
titles: mr, mrs, ms, mx, miss, dr, prof, rev, sir, dame, lady, lord
relatives: aunt, auntie, aunty, uncle, cousin, grandma, grandpa, granny, grandad
particles: the, of, van, von, der, den, ten, ter, da, di, du, dos, le, bin, bint, ibn, zu, st
epithets: big, little, old, young, my
degrees: phd, ph d, md, m d, jr, jnr, sr, snr, esq, ii, iii, iv, mba, obe, mbe
and: and, &, +, plus, with
nobody: me, myself, you, guest, partner, one, family, tba, tbc, tbd, n a, none, unknown, baby, bride, groom

# Over a column. A form's question need only hold the words of a name, and none of `another` or `thing`.
name: name, names, full name, guest name, guest's name, guest names, player name, player's name, your name, nom, naam, 姓名, 名前
first: first name, first names, firstname, given name, forename, first, given, prénom, vorname
last: last name, last names, lastname, family name, surname, surnames, last, nachname
guest: >-
  guest, guests, player, players, attendee, attendees, invitee, invitees, who, who's, person, people, participant, participants,
  member, members
alias: alias, aliases, nickname, nicknames, nick name
say: say, say it, say as, say it as, pronunciation, pronounced
seat: seat, seat number, seat no, seat#
reply: rsvp, rsvps, rsvp'd, attend, attendance, join, joining, come, make it, response, reply, status, confirmation
another: nick, user, plus, partner, partner's, spouse, + 1, date, time, id
thing: team, table, event, company, file, group, party

# Headings between the names
title: guest list, guestlist, list, party, wedding, werewolf, game night, birthday, seating, monday, tuesday, thursday, saturday
group: >-
  table, team, group, row, room, side, family, friends, adults, kids, children, colleagues, coworkers, work, neighbours, neighbors,
  bridesmaids, groomsmen, others, ladies, gents, gentlemen, men, women, boys, girls, cousins, relatives, couples, singles, hosts,
  invited, plus ones, parents, siblings, grandparents, ushers, uni, university, college, school, office, club, classmates, flatmates,
  housemates, roommates, in laws, teens
total: total, totals, subtotal, count, sum
filler: >-
  i, i'm, i'll, we, we're, we'll, am, is, are, will, be, to, it, there, for, our, your, what, so, but, all, top, head, grand, one, two,
  three, four, five, six, please, thanks, thank you, with pleasure, joyfully, happily, gladly, sadly, unfortunately, make, come, attend

# Whether a guest comes. Those of `coming`, `declined` and `maybe` mean it anywhere, and `yes` and `no` only as a reply.
yes: yes, y, yep, yeah, sure, ok, true, 1, definitely, of course, can't wait, be there, will attend, ✓, ✔, ✅, ☑, 👍
no: no, n, nope, not, false, 0, sorry, can't, cant, cannot, won't, unable, ❌, ❎, ✗, ✘, ✖, 🚫, ⛔, 👎, 🔴
coming: coming, going, attending, confirmed, accepted, accept, accepts
declined: >-
  declined, decline, declines, regrets, regretfully, cancelled, canceled, not coming, not going, not attending, can't come,
  cannot come, can't make it, cannot make it, can't go, will not attend, won't be there, absent, apologies, dropped out
maybe: maybe, maybes, tentative, pending, unsure, not sure, no reply, no response, awaiting, waitlist, wait list, waiting list, reserves, ❓, ❔, 🤷
