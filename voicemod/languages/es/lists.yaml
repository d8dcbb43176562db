# In names
titles: sr, sra, srta, señor, señora, señorita, doña, dña, dr, dra, doctor, doctora, lic, ing, tía
relatives: tío, primo, prima, abuelo, abuela
particles: de, del, la, las, el, los, y, e, i, san
epithets: mi
degrees: hijo, hija, jr
and: y, e, con, más
nobody: yo, invitado, invitada, pareja, acompañante, bebé, familia, nadie, novia, novio

# Over a column
name: nombre, nombres, nombre completo, nombre y apellido, nombre y apellidos, nombres y apellidos, tu nombre, te llamas
first: nombre de pila, primer nombre
last: apellido, apellidos, segundo nombre
guest: >-
  invitado, invitada, invitados, invitadas, invitado a, jugador, jugadora, jugadores, jugadoras, quién, quiénes, persona, personas,
  asistente, asistentes, participante, participantes
alias: apodo, apodos, mote, sobrenombre
say: pronunciación, se pronuncia, se dice
seat: asiento, silla, puesto, número de asiento
reply: asistencia, asistir, asistirás, asistes, vienes, vendrás, venir, respuesta, confirmación, confirmas, estado
another: acompañante, acompañantes, pareja, usuario, fecha, hora, civil
thing: equipo, mesa, evento, empresa, grupo

# Headings between the names
title: lista, boda, fiesta, cumpleaños, hombres lobo, partida, lunes, martes, miércoles, jueves, viernes, sábado
group: >-
  mesa, equipo, grupo, fila, lado, parte, familia, familiares, amigos, amigas, adultos, niños, niñas, compañeros, compañeras, trabajo,
  vecinos, damas, caballeros, señoras, señores, hombres, mujeres, chicos, chicas, primos, primas, tíos, padrinos, testigos, otros, parejas,
  novios, padres, hermanos, abuelos, sobrinos, universidad, facultad, colegio, cole, instituto, oficina, suegros, cuñados
total: total, totales, suma
filler: novio, novia, principal, presidencial, honor, uno, dos, tres, cuatro, cinco, seis, que, por, gracias, puedo, puede, podré, ir, lo, allí, ahí

# Whether a guest comes
yes: sí, s, claro, vale, verdadero, por supuesto, estaré
no: no, falso, lo siento
coming: confirmado, confirmada, confirmados, confirmadas, confirmo, asiste, asisten, asistirá, asistiré, viene, vienen, voy, iré, acepta
declined: >-
  no viene, no vienen, no va, no asiste, no asisten, no asistirá, no asistirán, no asistiré, no puede, no pueden, no puedo, no voy, no confirmado,
  no confirmada, no confirmados, rechazado, rechazada, cancelado, cancelada, canceló, declinó, baja, bajas, ausente, ausentes
maybe: quizá, quizás, tal vez, pendiente, pendientes, por confirmar, sin confirmar, sin respuesta, no sé, no sabe, en duda, dudosos, lista de espera, suplentes
