# In names
titles: sr, sra, srta, señor, señora, señorita, doña, dña, dr, dra, doctor, doctora, lic, ing, tía
relatives: tío, primo, prima, abuelo, abuela
particles: de, del, la, las, el, los, y, e, i, san
epithets: mi
