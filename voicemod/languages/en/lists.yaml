# The words by which guest lists and names are read, parted by commas. Letter case, accents and signs do not count.
# Every language's words are used at once, so leave out any that is also a common first name.

# In names
titles: mr, mrs, ms, mx, miss, dr, prof, rev, sir, dame, lady, lord
relatives: aunt, auntie, aunty, uncle, cousin, grandma, grandpa, granny, grandad
particles: the, of, van, von, der, den, ten, ter, da, di, du, dos, le, bin, bint, ibn, zu, st
epithets: big, little, old, young, my
