# What all the questions share. The English file says what each part is for.

periods:
  today: "hoy|esta ronda|esta mañana"
  yesterday: "ayer|(ronda|día) (anterior|pasada|pasado)"
  two_ago: "anteayer|antier|anteanoche|antenoche|antes de (ayer|anoche)|hace dos (días|noches|rondas)"
  latest: "(última|último) (vez|juicio|votación)|lo último|vez pasada|acaba de pasar"
  numbered: "(día|noche|ronda) [número] {number}"
  first: "(primer|primera) (día|noche|ronda)"
  second: "(segundo|segunda) (día|noche|ronda)"
  third: "(tercer|tercera) (día|noche|ronda)"
  fourth: "(cuarto|cuarta) (día|noche|ronda)"
  every: "hasta ahora|toda la partida|cada noche|alguna (vez|noche)|historial"

nicknames:
  influencer: "(el|la) de (instagram|tiktok|las redes)|youtuber|tiktoker"
  hunter: "el de (la escopeta|el rifle|la pistola)"
  cub: "cachorro|lobito"
  seer: "pitonisa|oráculo|clarividente|profeta"
  sentinel: "(el|un) (guardián|guardia|vigilante|protector|guardaespaldas|escolta)"
  doctor: "doctor|curandero|curandera|enfermero|enfermera"
  advocate: "defensor"
  auditor: "contador|contadora|contable"
  cryptographer: "el de (la letra|las letras|los códigos)"
  ring_bearer: "el de los anillos|portador (de los anillos|de el anillo|de anillos)|casamentero"
  tanner: "bufón"
  siren: "sirenita"
  preacher: "(el|un) (cura|pastor|sacerdote)"
  preachers_wife: "(mujer|esposa) de el (cura|pastor|sacerdote)"
  twinkle_toes: "bailarina|bailarín"
  spy: "niña [que espía]"
  mayor: "intendente|intendenta|presidente municipal"
  redshirt: "(camisa|camiseta|remera) roja"

implied:
  witch: "veneno|venenos|poción|pociones|envenenar|envenenado"
  hunter: "disparar|disparo|tiro|bala"
  siren: "cantar"
  cult_leader: "secta|reclutar"
  preacher: "convertir|convertido"
  governor: "indulto|indultar"

# The senses are English words, so the English examples and the English sentence model serve Spanish too.
senses:
  "-": che, oye, oiga, pues, bueno, porfa, por favor, órale, ándale, venga, eh, a ver, o sea, nomás, güey, wey, tío, loco, entonces, se, le, les, lo, qué onda, o qué, a poco, una duda, una pregunta, de verdad, exactamente, tantito, un poco, un poquito
  the: el, la, los, las
  a: un, una, unos, unas
  this: este, esta, esto, estos, estas
  that: ese, esa, eso, esos, esas, aquel, aquello
  to: a, hacia
  of: de
  in: en, dentro
  with: con
  without: sin
  for: para, por
  about: sobre, acerca de
  and: y, e
  or: o, u
  but: pero, sino
  if: si, aunque, en caso de
  what if: y si
  not: no, ni, tampoco
  never: nunca, jamás
  "yes": sí
  what: qué, que, cuál, cuáles, lo que
  what for: para qué
  why: por qué, porqué, cómo es que, cómo puede ser
  because: porque
  who: quién, quiénes, a quién, a quiénes, quién fue el que
  whose: de quién
  how: cómo, como
  when: cuándo, en qué momento
  where: dónde, adónde
  how many: cuántos, cuántas
  how much: cuánto, cuánta
  how long: cuánto tiempo, cuánto dura, cuánto duran, cuánto falta, cuánto queda, falta mucho, cuánto tarda
  i: yo
  me: me, mí, a mí, conmigo
  my: mi, mis, mío, mía
  we: nosotros, nosotras
  us: nos
  our: nuestro, nuestra, nuestros
  you: tú, te, ti, vos, usted, ustedes, tuya, tuyo
  his: su, sus, suyo
  she: ella
  they: ellos, ellas
  himself: sí mismo, sí misma, si mismo, si misma, él mismo se, ella misma, uno mismo, consigo mismo
  myself: mí mismo, mí misma, yo mismo, yo misma
  save himself: autosalvar, salvarse, curarse, protegerse, cuidarse, autoproteger*
  nominate myself: acusarme, nominarme, autonomin*
  own: propio, propia
  equal: iguales, parejos
  same: mismo, misma, mismos, mismas, lo mismo, igual
  different: distint*, diferente*
  another: otro, otra, otros, otras, demás
  everyone: todos, todas, todo el mundo, cada uno, cada quien, cada cual, la gente
  people: gente
  how many people: cuánta gente
  everything: todo, toda
  each: cada
  someone: alguien, uno, alguno, alguna persona
  any: algún, alguna
  anyone: cualquiera, quien sea
  nobody: nadie, ninguno, ninguna, ningún
  nothing: nada
  something: algo, cosa, cosas
  more: más
  less: menos
  too: muy, demasiado, tan, tanto
  also: también
  only: solo, sólo, solamente, únicamente
  alone: en solitario, sola, solito, solita, por su cuenta
  together: juntos, juntas, a la vez, al mismo tiempo
  still: todavía, aún, sigue, siguen, sigo, sigues
  already: ya
  now: ahora, ahorita, ahora mismo
  so far: hasta ahora, de momento
  again: otra vez, de nuevo, nuevamente, volver a, vuelve a, una vez más
  ever: alguna vez
  always: siempre
  times: veces, vez
  twice: dos veces
  two: dos, ambos, ambas
  five: tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
  several: varios, varias
  many: mucho, mucha, muchos, muchas, montón
  few: poco, pocos, pocas
  almost: casi
  double: doble
  third: tercer, tercero, tercera
  in a row: seguidas, seguidos, consecutiv*
  before: antes, antes de, antes de que
  after: después, luego, tras, después de
  during: durante, en medio de, a mitad de, en mitad de, a media
  while: mientras
  until: hasta
  first: primero, primera, primer
  last: último, última, anterior, pasada
  start: empez*, empiez*, empec*, empiec*, comenz*, comienz*, arranc*, principio, inicio
  end: termin*, acab*, final, fin, cerrar el, cerramos el
  today: hoy
  yesterday: ayer
  tomorrow: mañana
  this morning: esta mañana
  last night: anoche
  tonight: esta noche
  night: noche, noches, anochec*, anochezca, nocturn*
  at night: de noche, por la noche, en la noche, a la noche
  day: día, días
  during the day: de día, por el día, en el día
  dawn: amanec*, amanezc*, alba
  round: ronda, rondas, vuelta
  time: tiempo
  clock: reloj, cronómetro, temporizador
  minutes: minuto, minutos
  seconds: segundos
  turn: turno, turnos, toca, le toca
  is: es, está, sea, esté, ser, estar, siendo, estando, sería
  are: son, están, sean, eres, sos, estás
  i am: soy, estoy
  we are: somos, estamos, vamos
  was: era, fue, estaba, estuvo, sido, eran, fueron, éramos, resultó, resultó ser
  is there: hay, haya, haber, existe
  was there: hubo, había, ha habido
  has: tiene, tienen, tener, tenga, tenía, ha, han, lleva, llevan
  i have: tengo, he
  we have: tenemos, hemos, llevamos
  you have: tienes, tenés, has
  can: puede, pueden, podría, podrían, se puede, se vale, vale, está permitido, es posible, pueda, es legal
  can i: puedo, podría yo, me puedo, me dejas
  can we: podemos, podríamos
  can you: puedes, podés, podrías, podéis
  must: tiene que, tienen que, hay que, debe, deben, obligatorio, obligad*, obligación, a fuerza, a fuerzas, es a fuerzas, sí o sí, a huevo
  do i have to: tengo que, debo
  do we have to: tenemos que, debemos
  should: deber*, conviene
  need: necesit*, hace falta, hacen falta, se ocupan, ocup*, requier*, precis*
  enough: basta, bastan, alcanz*, suficiente*
  want: quier*, quer*, quis*
  look for: busc*
  find: encontr*, encuentr*, hall*
  try: intent*, tratar de
  does: hace, hacen, hacer, hizo, hecho, haga, pinta
  do i do: hago
  do we do: hacemos
  happens: pasa, ocurre, sucede, pasaría, pasando
  happened: pasó, pasado, ocurrió, sucedió
  works: funcion*, sirve, sirven
  means: signific*, quiere decir
  explain: explic*, expliq*, de qué va, de qué se trata, en qué consiste
  tell me: dime, decime, dígame, dinos, decinos, díganos, cuéntame, contame, cuéntanos, cuéntenos, contanos, háblame
  tell: cuéntale, contale
  tell them: diles, dile, deciles, decile
  say: decir, dice, dicen, digo, diga, digan, dices, decís, diciendo, di
  said: decía, dijera, dijo, dicho, dijiste, dijeron, dije, jura
  claim: declar*, reclam*, proclam*
  claimed: dijo ser, dicho ser, dice ser, digan ser, dijo que era, dice que es, diciendo que es, dicho que es
  story: versión, historia, historial
  recap: resum*, recapitul*, repas*, ponme a el día, ponnos a el día
  talk: habl*, charl*, platic*, convers*, discut*, debat*
  whisper: susurr*, cuchich*
  repeat: repet*, repit*
  not hear: no se oye, no oye, no se te oye
  hear: oye bien, oyó, oyen, oyendo, oír, oigo, oí, oímos, oyes, escuch*
  understand: entiend*, entend*, pillo, cacho, comprend*
  know: sab*, conoc*, conozc*
  find out: enter*, averigu*, descubr*
  announce: avis*, anunci*
  remember: acuerdo de, recuerd*, record*
  forgot: olvid*
  agree: de acuerdo, ponen de acuerdo, coincid*
  record: anot*, apunt*, registr*
  count: cuent*, contar, contaste, contamos, recuento, conteo
  worth: valen, pesa, pesan, vale por, cuánto vale
  see: ver, ve, ven, veo, vio, vi, visto
  look: mirar, mira, miró, miran, mirando, mirado, miro, investig*, revis*
  peek: espiar, espiando, espió, fisg*, mirón
  show: mostr*, muestr*, enseñ*
  reveal: revel*, destap*, volte*, boca arriba
  hide: escond*, ocult*
  eyes: ojos, ojo
  open: abr*, abiert*
  close: cerr*, cierr*
  sleep: dorm*, duerm*
  wake: despiert*, despert*, levantan de noche
  call: llam*
  choose: eleg*, elij*, elig*, escog*, escoj*, elección
  point: señal*
  use: usar, usa, uso, usó, usado, usan, usarlo, usarla, gast*, utiliz*, activ*
  act: actú*, actuar, interven*
  power: poder, poderes, habilidad*
  card: carta, rol, personaje, papel
  cards: cartas, roles, personajes, papeles
  deck: mazo, baraja
  deal: repart*
  leftover: sobra*, reserva
  special: especial*
  plain: común, comunes, normal, normales, corriente, simple, raso
  game: juego, partida, partidas
  play: jug*, jueg*
  player: jugador*, persona, personas, participante*
  list: lista de, listado
  read: lee, leer, léeme, léenos
  rules: regla, reglas, reglamento, norma, normas
  wolf: lobo, loba, licántropo, werewolf, hombre lobo
  wolves: lobos, hombres lobo, malos, licántropos
  pack: manada
  villager: aldean*, campesin*, pueblerin*, ciudadan*
  village: pueblo, aldea
  good: buen*
  evil: malo, mala, malas, malvad*
  team: bando, bandos, equipo, equipos
  win: gan*, victoria, venc*
  lose: perd*, pierd*
  goal: objetivo, meta, finalidad
  points: punto, puntos, puntaje, puntuación, marcador
  die: morir, muere, mueren, muero, muera, morimos, morirse, palm*, caer, cae, caiga
  died: murió, murieron, morí, cayó, cayeron, caído, falleci*
  dead: muert*, difunt*
  ghosts: fantasma*
  out: fuera, afuera, eliminad*
  alive: vivo, viva, vivos, vivas, con vida, vive
  life: vida, vidas
  survive: sobreviv*
  got off: zaf*, se libró, se libra, se salvó
  safe: a salvo, inmun*
  revive: reviv*, resucit*
  left: quedado, queda, quedan, quedamos, faltan, falta, restante*
  kill: matar, mata, matan, mate, maten, matamos, matarnos, matarlo, matarme, asesin*, eliminar, eliminamos
  killed: mató, mataron, matado, cargaron
  eat: comer, come, comen, comió, comieron, devor*, muerd*, mord*
  attack: atac*, ataq*
  victim: víctima*, presa
  catch: pill*, cach*, atrap*, cazar, caza, cazan, cazamos, cazado, agarr*
  protect: proteg*, protej*, protecc*, cuid*
  save: salv*
  heal: curar, cura, curó, curado, curan, curarlo, sanar, sana
  poison: venen*, envenen*
  potion: poción, pociones, pócima*
  shoot: dispar*, tiro, tirar, tira, balazo
  bullet: bala
  stop: parar, pararlo, paro, paran, paró, parado, deten*, fren*, impid*, imped*, evit*, bloque*
  convert: convert*, conviert*, convirt*, conversión, transform*
  cult: secta, culto
  recruit: reclut*
  lovers: enamorad*, amantes, tortolitos
  partner: pareja
  newlyweds: novios, recién casados
  bound: unid*, atad*, vincul*, enlaz*, ligad*, lazo
  enemy: enemig*, rival*
  sing: cantar, canta, canto, cantan, cantando, cante
  cry: llor*, llanto, chill*, berre*
  feed: aliment*, dar de comer, da de comer, dieron de comer
  letter: letra, letras
  copy: copi*, imit*
  inherit: hered*, relevo
  swap: intercambi*, cambiazo
  change: cambi*
  pardon: indult*
  nominate: acusar, acusa, acuso, acusan, acusamos, acusarlo, acusarla, acuse, acusando, nomin*, postul*
  nominated: acusó, acusé, nominó, ha acusado
  was accused: acusaron, nominaron, han acusado
  nomination: acusación, acusaciones, nominación, nominaciones
  accused: acusado, acusada, acusados, nominado, nominada, reo
  second: secund*, apoy*, respald*
  trial: juicio, juicios, banquillo, estrado
  put on trial: juzg*, enjuici*
  failed: fall*, fracas*
  defence: defens*
  defend: defend*, defiend*
  vote: vot*
  voted: votó, votaron, votado, voté
  votes: votos
  guilty: culpable*
  innocent: inocente*
  spare: perdon*, absol*, absuel*
  convict: conden*, linch*, echar, echamos, echarlo, echan, echado, echarías, echaron, expuls*, ahorc*, colgar, colgamos, ejecut*, sacar, sacamos, quemar
  verdict: veredicto, sentencia
  majority: mayoría
  half: mitad
  tie: empat*, tablas
  break a tie: desempat*
  unanimous: unánim*, unanim*
  abstain: absten*, en blanco
  hand: mano, manos
  raise: levant*, alz*
  lie: mentir*, mient*, mint*, miento, engañ*, farol*, chamuy*
  truth: verdad, sincer*, cierto
  pretend: fing*, hacerme pasar
  prove: demostr*, demuestr*, prob*, prueba*
  check: comprob*, comprueb*, verific*
  suspect: sospech*
  think: crees, creés, cree, piens*, pens*, opin*, parece
  trust: confi*, fío, fiar
  hint: pista, pistas, pistita, sopl*, chiv*
  advice: consej*, truco*, tip, estrategia, recomiend*
  cheat: tramp*
  secret: secret*, anónim*
  private: privado
  penalty: castig*, penaliz*, sanción
  limit: límite, máximo, tope
  allowed: permit*, derecho a, dejan
  forbidden: prohib*
  minimum: mínimo
  withdraw: retir*, arrepi*, arrep*, retract*
  undo: deshac*, deshaz*, anul*
  mistake: error, equivoc*, equivoq*
  wrong: mal
  by accident: sin querer, por accidente, accidentalmente
  skip: pasar, salt*
  go: ir, va, van, vas, voy, vaya
  went: fui, se fue
  went out: salió, salieron, salí
  go out: salir, sale, salgo, salen
  what did i miss: qué me perdí, me perdí algo, qué me he perdido
  how does: cómo va lo de
  give me: dame, dadme, tírame, pásame
  give: dar, da, dale, darle, danos
  put: poner, pon, pone, pongo
  well: bien
  leave: irse, irme, ir antes, abandon*, march*, largar*
  join: unirse, entrar, sumar*, sumamos, meter, agregar, añadir, incorpor*
  arrived: lleg*, vino
  late: tarde
  friend: amig*, cuate, prima, primo, colega, compa, herman*
  seat: asiento*, silla, sitio, lugar, puesto
  sit: sentar*, sentad*, sentab*, sentem*, sentamos, sient*
  next to: a el lado, a el lado de, junto a, a los lados, a la par
  neighbours: vecin*
  right: derecha
  to the left: a la izquierda, a su izquierda, a mi izquierda
  number: número, números
  name: nombre, nombres
  pronounce: pronunci*
  order: orden
  quiet: silencio, call*
  shout: grit*
  noise: ruido, bulla, jaleo, quilombo, gallinero, relajo, escándalo, alboroto, desmadre, caos, lío
  one by one: de uno en uno, uno por uno, uno a uno, de a uno, por turnos
  floor: piso, suelo
  word: palabra, palabras
  music: músic*, musiq*, canción, cancioncita
  turn off: apag*, quit*, saca, sacá, corta, cortar
  turn on: encend*, enciend*, prend*
  turn up: sube, subí, suba, súbele, subile, subir, aument*
  turn down: baja, bajá, baje, bájale, bajale, bajar, disminu*
  volume: volumen
  voice: voz
  louder: más alto, más fuerte, más recio, más duro
  loud: alto, fuerte
  quieter: más bajo, más bajito, más suave, más quedito
  softly: bajo, bajito
  slower: más calma, más despacio, más lento, más despacito, más pausado
  too slowly: lentísimo
  slowly: despacio, lento, lenta, despacito, con calma
  faster: más rápido, más rapidito, más deprisa, más ligero, más ligerito, más ritmo
  fast: rápid*, deprisa, acelerado, acelerada
  speed: velocidad, aceler*
  hurry: prisa, apur*
  pause: paus*, descanso
  did you pause: pausaste, has pausado
  wait: esper*
  continue: seguir, contin*, reanud*, sigamos, seguimos
  next: siguiente, próxim*
  what next: qué sigue, qué toca
  thanks: gracias, agradec*, agradezc*
  help: ayud*
  hello: hola, buenas
  frozen: trabaste, trabado, colgado, congel*, tild*
  there: ahí, allí, allá
  here: aquí, acá
  phone: móvil, celular, celu, teléfono
  toilet: baño
  new: nuev*, novat*
  difference: diferencia*
  between: entre
  against: contra
  except: excepto
  like this: así
  way: forma, formas, manera, modo
  better: mejor
  reason: motivo, razón
  lasts: dura, durar, duran, tarda, tardar
  long: largo, larga, largas
  hour: hora, horas
  a while: rato, ratito, momento
  usually: suele, suelen, normalmente
  table: mesa
  back: atrás
  come back: volver, vuelve, vuelven, vuelvo, regres*
  stay: quedarse, quedarme, me quedo, se queda
  let: deja, dejar, deje, déjame, dejas
  ask: pregunt*, pedir, pide, pido
  answer: contest*, respond*
  believe: creer, creo, crean, creen, le crees
  make up: invent*
  achieve: lograr, conseguir, consig*
  take: llevar, llevarse, tomar, toma
  draw: roba, robar
  escape: escap*, esquiv*, librarse
  cancel: cancel*
  fix: correg*, corrig*, arregl*
  decide: decid*
  matter: importa
  write: escrib*
  notes: notas, apuntes
  alliance: alianza*, pacto*
  random: azar, aleatori*
  official: oficial*
  key: tecla*, botón
  screen: pantalla
  knees: rodilla*
  bread: pan
  spell: hechiz*
  bad: fatal, malísim*
  deaf: sordo*, sorda*
  children: niño, niños
  cousin: cuñad*, sobrin*, abuel*, suegr*
  drink: copa, cerveza, chela, birra, trago, bebida
  dinner: cena, cenar, comida

pronounced: "se (pronuncia|dice) [como]|(di|pronuncia) {player} como|suena como|llama a {player}"

lines:
  answer.unsure: "¿Quieres decir esto? {text}"
  answer.unknown: "Con eso no puedo ayudar. Pregúntenme por las reglas, una carta, o lo que ha pasado hasta ahora."
  answer.absent: "{card} no está en esta partida."
  answer.which_card: "Depende de la carta. Pregúntame otra vez, con su nombre."
  answer.more: "Antes de eso hay más. Pregúntenme por un día, o por una persona."
  answer.floor: "{a}, tienes la palabra."
  answer.floor.done: "Ya han hablado todos."
  answer.passed_on: "Ya lo he transmitido."
  when.today: "hoy"
  when.day: "el día {n}"
  when.day.zero: "el día inicial"
  when.night: "en la noche {n}"
  span.minute: "un minuto"
  span.minutes: "{n} minutos"
  span.seconds: "{n} segundos"

unrelated:
  examples: |
    qué tiempo hace mañana | va a llover el sábado | cuál es la capital de Perú | cuéntame un chiste | pide una pizza | dónde están los servicios | queda vino | a qué hora es la cena | hay más cerveza
    pásame la sal | cuál es la contraseña de internet | dónde dejé las llaves | llama a un taxi | a qué hora sale el último tren | pon una alarma | quién ganó el partido de fútbol | cómo quedó el Barça
    cuánto cuesta el euro | cómo se hace la tortilla | esto lleva nueces | me duele la cabeza | cuántos años tienes | cuál es tu color favorito | recomiéndame una película | existen los hombres lobo
    cuándo hay luna llena | dónde es la luna de miel | cuánto costó la boda | de quién es este abrigo | {player} está soltero | en qué trabaja {player} | qué frío hace | qué rico está el pastel
    alguien tiene un cargador | han visto mi bolso | enciende la luz | sí, eso es | no, para nada | no sé | quizá | bla bla bla | {player} tiene pareja | cómo va el Madrid | dónde queda el baño
    hay más hielo | a cuánto está el dólar | alguien vio mis llaves
    le gusto a {player} | cuánto mide {player} | cómo se apellida {player} | es el cumple de {player} | quién tiene el sacacorchos | {player} vino en coche | quién se comió mis papas
    qué lleva este cóctel
    {player} tiene novia | quedan empanadas
